#include <fmt/format.h>

#include "generator/sets/random.hpp"
#include "tests/pipeline/reported.hpp"

namespace wordladder {
namespace {

TEST_CASE("in place, solve only appends its columns", "[faults]") {
  const ReportedFiles files;
  CHECK(files.output("wordladder solve semicolons.csv -o semicolons.csv; cat semicolons.csv") ==
        "\xef\xbb\xbfname;phone;start;end;sum;steps;status;dictionary\r\n"
        "José;+49 170 1234;cold;warm;=A2&B2;4;solved;english@b45a634bac1369f3\r\n");
  files.write("pairs.csv", "# mine\r\nCAT;cot;cot\r\n");
  CHECK(files.output("wordladder solve pairs.csv -o pairs.csv; cat pairs.csv") ==
        "# mine\r\nbegin;target;words;steps;status\r\nCAT;cot;cot;1;solved\r\n");
  files.write("set.json", R"({"by": "me", "all": [ {"from": "A", "to": "b", "words": ["b"], "steps": null } ]})");
  CHECK(files.output("wordladder solve set.json -o set.json; cat set.json") ==
        R"({"by": "me", "all": [ {"from": "A", "to": "b", "words": ["b"], "steps": 1,"status":"solved" } ]})");
}

TEST_CASE("in place, a typed cell is never replaced", "[faults]") {
  const ReportedFiles files;
  files.leaves("own-steps.csv", 2, "check own-steps.csv -o own-steps.csv", {"line 2", "'7'", "--prefix"});
  files.leaves("longer-path.csv", 2, "grade longer-path.csv -o longer-path.csv", {"line 2", "'cat bat bag bog dog'"});
  files.leaves("pair-like-header.csv", 2, "solve pair-like-header.csv -o pair-like-header.csv", {"--no-header"});
  for (const std::string text : {"cat -> dog\n", "begin,target,words\na,b,c,b\n", "begin,target,note\na,b,c,d\n"}) {
    files.write("x.csv", text);
    files.leaves("x.csv", 2, "solve x.csv -o x.csv", {"write to another file"});
  }
  files.leaves("set.csv", 2, "solve set.csv --format jsonl -o set.csv", {"--format"});
}

TEST_CASE("in place, our own results follow a change of ends", "[faults]") {
  const ReportedFiles files;
  files.output(
      "wordladder grade set.csv -o set.csv; sed -i 's/^cat,dog/cat,cog/' set.csv; wordladder grade set.csv -o set.csv");
  CHECK(files.text_of("set.csv") == files.output("wordladder grade", "begin,target\ncold,warm\ncat,cog\n"));
  files.output("sed -i 's/cat cot cog/cat cot dot dog cog/' set.csv");
  files.leaves("set.csv", 2, "grade set.csv -o set.csv", {"was typed"});
}

// The list comes through a pipe, so the run waits for it after it has read the set.
TEST_CASE("a file that changes during the run is left as it is", "[faults]") {
  const ReportedFiles files;
  files.fails(2,
              "mkfifo list; (exec >list; echo four,five >>set.csv; echo boat) & wordladder compose set.csv --include "
              "list -o set.csv",
              {"changed while"});
  CHECK(files.text_of("set.csv") == "begin,target\ncold,warm\ncat,dog\nfour,five\n");
}

// A table as people save it, with the pieces that it was made of.
struct MessyFile {
  explicit MessyFile(Random& random)
      : delimiter(random.pick(std::array{',', ';', '\t', '|'})),
        line_end(random.pick(std::array{"\n", "\r\n"})),
        encoding(random.pick(std::array{"UTF-8", "UTF-8", "UTF-16LE", "CP1252"})) {
    const auto any = [&](const Lines& choices) { return random.pick(choices); };
    if (encoding == "UTF-16LE" || (encoding == "UTF-8" && random.below(2) == 0)) above = "\xef\xbb\xbf";
    above += any({"", "Week 3" + line_end + line_end, "# from Ann" + line_end});
    const auto line = [&](const Lines& cells) {
      return fmt::format("{}", fmt::join(cells, std::string(1, delimiter)));
    };
    rows.push_back(
        line({"Phone", any({"begin", "Start Word", "\"FROM\""}), any({"target", " End"}), "Attempt", "Note"}));
    for (std::size_t left = 1 + random.below(5); left > 0; --left) {
      const auto [begin, target] = random.pick(std::vector<std::pair<std::string, std::string>>{
          {"cat", "dog"}, {" COLD ", "\"warm\""}, {"Head", "tail"}, {"cat", "horse"}});
      rows.push_back(
          line({any({"+49 170 1234", "007", "=A2&B2", "'-1", ""}), begin, target, any({"cot dot dog", "", "Cord!"}),
                any({"José", "\"a \"\"b\"\"\"", "\"two" + line_end + "lines\"", "@home", "1/2/30", ""})}));
    }
    for (std::size_t row = 0; row < rows.size(); ++row)
      gaps.push_back(line_end + any({"", "", line_end, "# later" + line_end}));
    if (random.below(3) == 0) gaps.back().clear();
  }

  std::string text() const {
    std::string all = above;
    for (std::size_t row = 0; row < rows.size(); ++row) all += rows[row] + gaps[row];
    return all;
  }

  // Whether the text is ours, with nothing but cells added to the ends of its rows.
  bool has_only_grown(std::string_view after) const {
    const auto take = [&](const std::string& piece) {
      const bool is_next = after.starts_with(piece);
      if (is_next) after.remove_prefix(piece.size());
      return is_next;
    };
    if (!take(above)) return false;
    for (std::size_t row = 0; row < rows.size(); ++row) {
      if (!take(rows[row])) return false;
      if (after.starts_with(delimiter)) after.remove_prefix(std::min(after.find(line_end), after.size()));
      if (!take(gaps[row])) return false;
    }
    return after.empty();
  }

  using Lines = std::vector<std::string>;
  char delimiter;
  std::string line_end;
  std::string encoding;
  std::string above;
  Lines rows;
  Lines gaps;  // after each row
};

TEST_CASE("in place, no command changes a byte outside the cells that it fills", "[faults]") {
  const Shell shell;
  for (std::uint64_t seed = 0; seed < 60; ++seed) {
    Random random(seed);
    const MessyFile file(random);
    const std::string command = std::array{"solve", "solve --path", "grade", "check", "compose --seed 1"}[seed % 5];
    const std::string options = " --encoding " + file.encoding + " --columns steps";
    const std::string in_place = fmt::format("wordladder {} x.csv --encoding {} -o x.csv", command, file.encoding);
    INFO("seed " << seed << ": " << command << '\n' << file.text());
    shell.output("iconv -f UTF-8 -t " + file.encoding + " >x.csv", file.text());
    const std::string steps = shell.run("wordladder solve x.csv" + options).output;
    REQUIRE(shell.run(in_place).exit_code == (mentions(file.text(), "horse") ? 1 : 0));
    const std::string after = shell.output("iconv -t UTF-8 -f " + file.encoding + " x.csv");
    INFO(after);
    CHECK(file.has_only_grown(after));
    if (steps.find_first_of("123456789") != std::string::npos)
      CHECK(shell.run("wordladder solve x.csv --prefix wl_" + options).output == steps);
    CHECK(shell.run("cp x.csv once.csv; " + in_place + " || true; cmp x.csv once.csv").exit_code == 0);
  }
}

}  // namespace
}  // namespace wordladder
