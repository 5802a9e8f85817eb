#include <fmt/format.h>
#include <fmt/ranges.h>

#include "generator/sets/random.hpp"
#include "pipeline/rows/row_reader.hpp"
#include "pipeline/text/escaping.hpp"
#include "tests/support/shell.hpp"

namespace wordladder {
namespace {

// A random table whose words are the names of columns, and the cells that must come back from it.
struct RandomTable {
  explicit RandomTable(Random& random) {
    Cells others{"name", "team", "note", "word", "id", "", "week 3", "to do", "#"};
    random.shuffle(others);
    const auto add_others = [&] {
      for (std::size_t left = random.below(4); left > 0; --left, others.pop_back()) header.push_back(others.back());
    };
    add_others();
    first = header.size();
    for (const Cells& names :
         {Cells{"begin", "from", "Start Word"}, {"target", "stop", "goal"}, {"words", "list", "bank"}}) {
      header.push_back(random.pick(names));
    }
    add_others();
    if (header.back().empty()) header.back() = "last";
    const Cells words{"from", "stop", "word", "list", "goal", "bank", "path", "frog"};
    const Cells notes{
        "",   "from",       "stop",         "from,stop",          "from;to", "a|b", "begin\ttarget", "~~~ x",
        "#3", "say \"to\"", "one\nfrom,to", "from here to there", "[x"};
    const std::string between = random.pick(Cells{" ", ",", ";", ", ", "|"});
    for (std::size_t left = 1 + random.below(6); left > 0; --left) {
      Cells& row = rows.emplace_back(header.size());
      for (std::string& cell : row) cell = random.pick(notes);
      for (std::size_t part = 0; part < 3; ++part) row[first + part] = random.pick(words);
      for (std::size_t more = random.below(5); more > 0; --more) row[first + 2] += between + random.pick(words);
    }
  }

  std::string delimited(char delimiter, std::string_view line_end) const {
    std::string text;
    const auto append = [&](const Cells& row) {
      for (const std::string& cell : row) {
        append_cell(cell, delimiter, false, text);
        text += delimiter;
      }
      text.replace(text.size() - 1, 1, line_end);
    };
    append(header);
    std::ranges::for_each(rows, append);
    return text;
  }

  // Markdown has no line ends in a cell, and trims it.
  std::string markdown() {
    std::string text = fmt::format("| {} |\n|---|\n", fmt::join(header, " | "));
    for (Cells& row : rows) {
      for (std::string& cell : row) {
        std::ranges::replace(cell, '\n', ' ');
        text += "| ";
        for (const char byte : cell) text += byte == '|' ? "\\|" : std::string(1, byte);
      }
      text += " |\n";
    }
    return text;
  }

  std::string json(bool as_array) {
    for (std::size_t place = 0; place < header.size(); ++place) {
      if (place < first || place > first + 2) header[place] += " no. " + std::to_string(place);
    }
    Cells objects;
    for (const Cells& row : rows) {
      std::string& object = objects.emplace_back();
      for (std::size_t place = 0; place < row.size(); ++place) {
        append_json({header[place], Value::Kind::text}, object += place == 0 ? '{' : ',');
        append_json({row[place], Value::Kind::text}, object += ':');
      }
      object += '}';
    }
    return as_array ? fmt::format("[{}]", fmt::join(objects, ",")) : fmt::format("{}", fmt::join(objects, "\n"));
  }

  Cells header;
  std::size_t first = 0;
  std::vector<Cells> rows;
};

TEST_CASE("random tables in every dialect are read back whole", "[reading]") {
  Reporter ignore({});
  const WordSource words({}, {});
  for (std::uint64_t seed = 0; seed < 1200; ++seed) {
    Random random(seed);
    RandomTable table(random);
    const std::size_t dialect = seed % 8;
    const std::string_view line_end = random.pick(std::array{"\n", "\r\n", "\r"});
    const std::string title = random.pick(Cells{"", "", "From cold to warm\n", "Week 3\n\n", "# from, to\n"});
    const std::string text = dialect < 4   ? title + table.delimited(",\t;|"[dialect], line_end)
                             : dialect < 6 ? title + table.markdown()
                                           : table.json(dialect == 6);
    INFO("seed " << seed << ":\n" << text);
    RowSource file({"table", text}, {}, words, ignore);
    REQUIRE(file.layout().header.cells == table.header);
    REQUIRE(file.layout().place(Column::words) == table.first + 2);
    RowReader reader(file);
    std::vector<Cells> rows;
    file.for_each_batch(ignore, [&](Batch& batch) {
      reader.for_each_puzzle(batch, [&](const Record& record, const PuzzleView* puzzle) {
        REQUIRE(puzzle != nullptr);
        Cells& row = rows.emplace_back();
        for (const Value cell : std::span(record.cells).first(file.layout().shown)) row.emplace_back(cell.text);
      });
    });
    REQUIRE(rows == table.rows);
  }
}

TEST_CASE("the batches that were once misread give their answers", "[reading]") {
  const Shell shell;
  const auto steps = [&](const std::string& file) {
    return shell.output("wordladder solve $DATA/reported/" + file + " --columns steps | xargs");
  };
  CHECK(steps("header-words-in-list.tsv") == "steps 1 2\n");
  CHECK(steps("header-equal-lengths.csv") == "steps 3 3\n");
  CHECK(steps("tildes.csv") == "steps 1 1\n");
  CHECK(steps("pairs-comments.txt") == "steps 4 5\n");
  CHECK(steps("wrapped.json") == "steps 4 5\n");
  const std::string solve = "cd $DATA/reported; wordladder solve ";
  CHECK(mentions(shell.fails(1, solve + "stray-cell.csv", {"more cells"}).output, "\"eats oats,easy\",,error"));
  shell.fails(2, "wordladder grade $DATA/reported/own-score.csv", {"85.3", "--prefix"});
  shell.fails(1, solve + "nulls.jsonl", {"line 1: begin", "line 2: list entry"});
  shell.fails(2, solve + "list-then-pairs.txt", {"list of words", "--dict"});
  shell.succeeds(solve + "ladder-a-row.csv", {"looks like a ladder"});

  const std::string verify = "cd $DATA/reported; wordladder verify ";
  const std::string map = "--map begin=input.beginWord,target=input.endWord,words=input.wordList";
  shell.fails(2, verify + "nested.jsonl", {map});
  shell.succeeds(verify + "nested.jsonl --convention leetcode127 " + map, {"1 claim", "0 wrong"});
  shell.succeeds(verify + "answer-ladder.csv", {"1 claim", "0 wrong"});
  shell.succeeds(verify + "path-separators.csv", {"2 claims", "0 wrong"});
  CHECK(mentions(shell.fails(1, verify + "one-line.json", {}).output, "\n1,record 2,steps,6,5\n"));
}

TEST_CASE("an answer that is a ladder, or all of them, is checked as such", "[reading]") {
  const Shell shell;
  const auto row = [](const std::string& expected) {
    return R"({"begin":"aa","target":"bb","words":["ab","ba","bb"],"expected":)" + expected + "}\n";
  };
  const std::string rows = row(R"([["aa","ab","bb"],["aa","ba","bb"]])") + row(R"([["aa","ab","bb"]])") +
                           row(R"("aa => ba => bb")") + row(R"("aa-bb")");
  CHECK(shell.fails(1, "wordladder verify --columns line", {}, rows).output == "line\n2\n4\n");
}

TEST_CASE("with no header, a row of column names is a puzzle like the rest", "[reading]") {
  const Shell shell;
  CHECK(shell.output("wordladder solve --columns steps | xargs",
                     "cold\tcord\tcord,card\nfrog\tprom\tfrog,from,prom,stop\n") == "steps 1 2\n");
  CHECK(shell.output("wordladder solve --columns begin | xargs", "cold,warm\nfrom,stop\n") == "begin cold from\n");
  CHECK(shell.output("wordladder solve --columns steps | xargs", "frog,prom,frog,from,prom,stop\n") == "steps 2\n");
  CHECK(shell.output("wordladder solve --columns steps | xargs", "From cold to warm\ncold warm\nhead tail\n") ==
        "steps 4 5\n");
  CHECK(shell.output("wordladder solve --columns steps | xargs", "# begin,target\ncold,warm\n") == "steps 4\n");
  shell.fails(2, "wordladder solve", {"list of words"}, "hit cog\n4\nhot\ndot\ndog\ncog\n");
}

TEST_CASE("a bad row keeps all its cells, and a stray quote names its lines", "[reading]") {
  const Shell shell;
  CHECK(shell.fails(1, "wordladder solve", {"more cells"}, "begin,target,words,steps,status\na,b,b,c,1,solved\n")
            .output == "begin,target,words,steps,status\na,b,b,\"c,1,solved\",error\n");
  shell.fails(1, "wordladder solve", {"line 2", "lines 2-4"}, "begin,target,note\na,b,\"x\na,b,y\na,b,\"z\"\na,b,w\n");
  shell.fails(2, "wordladder solve", {"lines 3-4"}, "begin,target\na,b\na,\"b\na,b\n");
  shell.fails(1, "wordladder solve", {"line 2", "#N/A"}, "begin,target\n#N/A,warm\n");
  shell.fails(1, "wordladder solve", {"2: list entry 'NaN'", "3: list entry 'None'"},
              "begin,target,words\nhit,cog,NaN\nnine,none,[None]\n");
  shell.fails(1, "wordladder solve", {"line 1, record 2"},
              R"([{"begin":"a","target":"b"},{"begin":"a","target":"bb"}])");
}

TEST_CASE("our own score is recomputed, alone or beside its grade", "[reading]") {
  const Shell shell;
  const std::string graded = shell.output("wordladder generate --seed 1 --count 40 --columns begin,target,words,score");
  CHECK(shell.output("wordladder grade --columns begin,target,words,score", graded) == graded);
  shell.succeeds("wordladder grade", {"recomputing"}, "begin,target,words,difficulty,score\na,b,b,expert,85.3\n");
  shell.fails(2, "wordladder grade", {"85.3"}, "begin,target,words,difficulty,score\na,b,b,easy,85.3\n");
}

TEST_CASE("advice is given only where it can help", "[reading]") {
  const Shell shell;
  shell.write("old.csv", "alpha,beta\nhit,cog\n");
  CHECK_FALSE(mentions(shell.fails(2, "wordladder generate --exclude old.csv", {"header"}).errors, "--map"));
  CHECK_FALSE(mentions(shell.fails(2, "wordladder solve", {"no begin"}, "cat\ncot\ndot\n").errors, "--"));
  CHECK_FALSE(
      mentions(shell.fails(2, "wordladder verify", {"nothing to check"}, "begin,target\ncat,cot\n").errors, "--map"));
  CHECK_FALSE(mentions(shell.fails(2, "wordladder solve", {"UTF-8"}, "\xef\xbb\xbf\xe9,x\n").errors, "--encoding"));
  shell.fails(2, "wordladder solve", {"'words' stands outside"},
              R"({"words":["b"],"puzzles":[{"begin":"a","target":"b"}]})");
  shell.fails(2, "wordladder solve", {"both 'one' and 'two'"}, R"({"one":[{"begin":"a"}],"two":[{"begin":"a"}]})");
}

TEST_CASE("too many keys or columns are refused by name", "[reading]") {
  const Shell shell;
  const auto keys = [](int count) {
    return fmt::format(R"(printf '{{"begin":"a","target":"b"%s}}' $(printf ',"k%d":10' $(seq {})))", count - 2);
  };
  const auto columns = [](int count) {
    return fmt::format("(seq -f 'c%g' {} | tr '\\n' ,; echo begin,target)", count - 2);
  };
  shell.succeeds(keys(1000) + " | wordladder solve", {});
  shell.fails(2, keys(1001) + " | wordladder solve", {"1,000 keys"});
  shell.succeeds(columns(16'384) + " | wordladder solve --columns steps", {});
  shell.fails(2, columns(16'390) + " | wordladder solve", {"16,384 columns"});
}

}  // namespace
}  // namespace wordladder
