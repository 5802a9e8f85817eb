#include "pipeline/text/cell_values.hpp"

#include "pipeline/text/escaping.hpp"
#include "tests/support/shell.hpp"

namespace wordladder {
namespace {

TEST_CASE("a month is named by the start of its name, and by no longer word", "[reading]") {
  CHECK(date_text(read_date("Mar 5 2030").value()) == "2030-03-05");
  CHECK(date_text(read_date("5 Sept. 2030").value()) == "2030-09-05");
  CHECK_FALSE(read_date("summary 5 2030"));
  CHECK_FALSE(read_date("decimal 5 2030"));
}

TEST_CASE("a number that a spreadsheet has rounded is the same number", "[reading]") {
  const std::string_view exact = "18446744073709551616";
  for (const char* kept : {"1.84467E+19", "1,84467E+19", "1.8446744073709552e+19", "18446744073709500000"})
    CHECK(is_same_number(kept, exact));
  for (const char* other : {"1.84469E+19", "1.84467E+18", "18446744073709551615"})
    CHECK_FALSE(is_same_number(other, exact));
  CHECK_FALSE(is_same_number("1E+1", "12"));
}

TEST_CASE("a rounded count of ladders is ours, and no wrong claim", "[reading]") {
  const Shell shell;
  // Sixteen letters that change in any order make 16! ladders.
  shell.output(
      "printf '%s\\n' {a,b}{a,b}{a,b}{a,b}{a,b}{a,b}{a,b}{a,b}{a,b}{a,b}{a,b}{a,b}{a,b}{a,b}{a,b}{a,b} >cube.txt");
  const std::string row = "begin,target,ladders\n" + std::string(16, 'a') + ',' + std::string(16, 'b');
  shell.succeeds("wordladder verify --dict cube.txt", {"0 wrong"}, row + ",2.09228E+13\n");
  shell.fails(1, "wordladder verify --dict cube.txt", {"1 wrong"}, row + ",2.09328E+13\n");
  CHECK(shell.output("wordladder grade --dict cube.txt --columns ladders", row + ",2.09228E+13\n") ==
        "ladders\n20922789888000\n");
}

TEST_CASE("no part of a cell is a formula, whatever separator a spreadsheet splits on", "[reading]") {
  for (const auto& [cell, guarded] : {std::pair("x;=1+2;.py", "x;'=1+2;.py"), {"a\t@b", "a\t'@b"}, {"a;-5", "a;-5"}}) {
    std::string written;
    append_cell(cell, ',', true, written);
    CHECK(written == guarded);
    CHECK(unguarded(written) == cell);
  }
}

TEST_CASE("control characters in a cell do not reach a terminal", "[reading]") {
  const Shell shell;
  shell.write("in.csv", "begin,target,note\ncat,cot,\x1b]0;title\x07\n");
  const std::string seen = shell.output("script -qec 'wordladder solve in.csv --quiet' /dev/null");
  CHECK(mentions(seen, "\\x1b]0;title\\x07"));
  CHECK_FALSE(mentions(seen, "\x1b]"));
  CHECK(mentions(shell.output("wordladder solve in.csv"), "\x1b]0;title\x07"));
}

TEST_CASE("every cell that a spreadsheet would run is guarded", "[faults]") {
  const Shell shell;
  for (const std::string start : {"=", "+", "-", "@", "\t", "\r", "\n", "＝", "＋", "－", "＠"}) {
    CHECK(mentions(shell.output("wordladder solve --columns note", "begin,target,note\na,b,\"" + start + "x\"\n"),
                   "'" + start + "x"));
  }
}

}  // namespace
}  // namespace wordladder
