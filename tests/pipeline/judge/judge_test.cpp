#include "tests/support/shell.hpp"

namespace wordladder {
namespace {

// The wrong solution is the right one with -1 for no ladder.
void check_language(const std::string& ending, const std::string& programs) {
  const Shell shell;
  if (!shell.has(programs)) return;
  shell.output("wordladder testset --seed 1 -o tests.csv; cp $DATA/solutions/right." + ending + " right." + ending);
  shell.output("sed 's/return 0/return -1/' right." + ending + " >wrong." + ending + "; echo 'not ( code' >broken." +
               ending);
  const std::string judge = "wordladder judge tests.csv --time-limit 20 --solution ";
  CHECK(mentions(shell.output(judge + "right." + ending), "30 cases: 30 passed"));
  const std::string report = shell.fails(1, judge + "wrong." + ending, {}).output;
  for (const char* part :
       {"23 passed, 7 wrong", "expected  0", "actual    -1", "ladder    none", "Mistake: unreachable"})
    CHECK(mentions(report, part));
  shell.fails(2, judge + "broken." + ending, {"compile error"});
}

TEST_CASE("Python solutions are judged", "[python]") { check_language("py", "python3"); }
TEST_CASE("JavaScript solutions are judged", "[javascript]") { check_language("js", "node"); }
TEST_CASE("Java solutions are judged", "[java]") { check_language("java", "javac java"); }
TEST_CASE("C++ solutions are judged", "[cpp]") { check_language("cpp", "c++"); }

TEST_CASE("a solution neither writes to nor imports from the instructor's folder", "[python]") {
  const Shell shell;
  if (!shell.has("python3")) return;
  shell.write("one.csv", "begin,target,words\nhit,hot,hot\n");
  shell.write("output.txt", "mine");
  shell.write("random.py", "raise SystemExit(9)");
  shell.write("helper.py", "one = 1");
  shell.write("a.py",
              "# coding: cp949\n# \xb0\xa1\nimport random, helper\ndef solution(b, t, w):\n    open('output.txt', "
              "'w')\n    return helper.one\n");
  CHECK(shell.output("wordladder judge one.csv --solution a.py --results r.json >&2; cat output.txt") == "mine");
  shell.write("broken.py", "def solution(:");
  shell.fails(2, "wordladder judge one.csv --solution broken.py --results broken.json", {"SyntaxError"});
  CHECK(
      shell.output(
          R"(for file in r broken; do python3 -c 'import json, sys; r = json.load(sys.stdin); print(r["score"], r["tests"][0]["status"])' <$file.json; done)") ==
      "100 passed\n0 failed\n");
  shell.fails(2, "ulimit -f 1; wordladder judge one.csv --solution a.py", {"cannot write"});
}

}  // namespace
}  // namespace wordladder
