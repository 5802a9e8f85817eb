#include "tests/support/shell.hpp"

namespace wordladder {
namespace {

TEST_CASE("the encoding is the byte-order mark's, else the option's, else UTF-8", "[reading]") {
  const Shell shell;
  const std::string batch = "begin,target,words\npâte,pâle,pâle\n";
  const auto steps = [&](const std::string& encoding, const std::string& option) {
    return shell.output("iconv -f UTF-8 -t " + encoding + " | wordladder solve --columns steps " + option, batch);
  };
  CHECK(steps("UTF-16", "") == "steps\n1\n");
  CHECK(steps("UTF-32", "") == "steps\n1\n");
  CHECK(steps("UTF-16", "--encoding latin1") == "steps\n1\n");
  CHECK(steps("UTF-16BE", "--encoding utf-16be") == "steps\n1\n");
  CHECK(steps("latin1", "--encoding latin1") == "steps\n1\n");
  shell.fails(2, "iconv -f UTF-8 -t UTF-16BE | wordladder solve", {"line 1", "--encoding"}, batch);
  shell.fails(2, "iconv -f UTF-8 -t latin1 | wordladder solve", {"line 2", "--encoding"}, batch);
  shell.fails(2, "wordladder solve --encoding ascii", {"line 2", "not valid ascii"}, batch);
  shell.fails(
      2, "(echo begin,target; seq 50000 | sed s/.*/cat,cot/; printf 'a,\\xe9\\n') >late.csv; wordladder solve late.csv",
      {"line 50002", "--encoding"});
}

TEST_CASE("the option --encoding is for the command's FILE, and --list-encoding for its lists", "[reading]") {
  const Shell shell;
  shell.write("ascii.txt", "cat\ncot\ndot\ndog\n");
  CHECK(shell.output("iconv -t UTF-16LE >utf16.csv; wordladder solve utf16.csv --encoding utf-16le --dict ascii.txt "
                     "--columns steps",
                     "begin,target\ncat,dog\n") == "steps\n3\n");
  const std::string solve = "wordladder solve --columns steps --dict $DATA/inputs/french-latin1.txt";
  const std::string pair = "begin,target\npâte,mêle\n";
  CHECK(shell.output(solve + " --list-encoding latin1", pair) == "steps\n3\n");
  CHECK(shell.output(solve + " - --list-encoding latin1", pair) == "steps\n3\n");
  shell.fails(2, solve + " --encoding latin1", {"french-latin1.txt: line 1", "--list-encoding"}, pair);
}

TEST_CASE("the option --case tr gives I and İ their Turkish small letters", "[reading]") {
  const Shell shell;
  const std::string check = "wordladder check --dict $DATA/reported/turkish.txt --columns verdict";
  const std::string attempt = "begin,target,attempt\nkış,bir,KIŞ KIR KİR BİR\n";
  CHECK(shell.output(check + " --case tr", attempt) == "verdict\nshortest\n");
  shell.succeeds(check + " --quiet", {"--case tr"}, attempt);
  CHECK(
      mentions(shell.output("wordladder worksheet --dict $DATA/reported/turkish.txt --case tr --uppercase | grep rung",
                            "begin,target\nkış,bir\n"),
               "İ"));
}

}  // namespace
}  // namespace wordladder
