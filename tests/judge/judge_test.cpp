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
  const std::string judge = "wordladder judge tests.csv --time-limit 20" + shell.walls() + " --solution ";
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
  if (!shell.has("python3") || !shell.has_sandbox()) return;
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

TEST_CASE("Java is called wherever its method is, in any encoding, and through a version manager's shim", "[java]") {
  const Shell shell;
  if (!shell.has("javac java")) return;
  shell.write("class/Inner.java",
              "public class Inner { class Solution { int solution(String b, String t, String[] w) { return 1; } } }");
  shell.write("class/OldSet.java",
              "class Solution { int ladderLength(String b, String e, Set<String> w) { return 2; } }");
  shell.write("class/cp949.java",
              "public class \xc7\xae\xc0\xcc { int solution(String b, String t, String[] w) { return 1; } }");
  shell.write("class/utf8.java",
              "public class 풀이 { static int solution(String b, String t, java.util.Queue<String> w) { return 1; } }");
  CHECK(shell.output(R"sh(mkdir -p manager/shims real; for tool in java javac; do
      ln -s "$(command -v $tool)" real/$tool; printf '#!/bin/sh\nexec %s "$@"\n' "$PWD/real/$tool" >manager/shims/$tool; done
    chmod +x manager/shims/*; echo a,b,b | LC_ALL=C PATH=$PWD/manager/shims:$PATH wordladder judge --time-limit 20 --submissions class --columns verdict)sh" +
                     shell.walls()) == "verdict\npassed\npassed\npassed\npassed\n");
}

TEST_CASE("a compiler that cannot work is nobody's compile error", "[cpp]") {
  const Shell shell;
  shell.write("bin/c++", "#!/bin/sh\necho no version is set >&2; exit 126\n");
  const std::string judge =
      "chmod +x bin/*; echo a,b,b | PATH=$PWD/bin:$PATH wordladder judge -o grades.csv" + shell.walls();
  shell.output("mkdir class; cp $DATA/solutions/right.cpp class");
  shell.fails(2, judge + " --submissions class", {"not even a one-line C++ program", "no version is set"});
  shell.fails(2, judge + " --solution class --results results.json", {"not even a one-line C++ program"});
  shell.output("test ! -e grades.csv -a ! -e results.json");
}

TEST_CASE("any shortest ladder is right, from a function or a program in any language", "[class]") {
  const Shell shell;
  if (!shell.has("python3 node javac java c++")) return;
  shell.write("cases.csv", "begin,target,words\naa,bb,ab ba bb ca cb\naa,zz,ab zz\n");
  shell.write("class/a.py", "def solution(b, t, w): return [b, 'ab', t] if t == 'bb' else None");
  shell.write("class/b.js", "const solution = (b, t) => (t === 'bb' ? [b, 'ba', t] : []);");
  shell.write(
      "class/c.java",
      R"(class C { String[] solution(String b, String t, String[] w) { return w.length > 2 ? new String[] {b, "ba", t} : null; } })");
  shell.write("class/d.cpp", R"(#include <deque>
using std::string;
std::deque<string> solution(string b, string t, std::vector<string>) { if (t == "bb") return {b, "ab", t}; return {}; })");
  shell.write("class/e.py", "print('aa -> ab → bb' if 'bb' in input() else '')");
  shell.write("class/long.py", "def solution(b, t, w): return 'aa ca cb bb' if t == 'bb' else ''");
  shell.write("class/number.py", "def solution(b, t, w): return 2 if t == 'bb' else 0");
  shell.write("class/unlisted.py", "def solution(b, t, w): return [b, t[0] + b[1], t]");
  CHECK(shell.output(
            "wordladder judge cases.csv --convention ladder --time-limit 20 --submissions class --columns passed" +
            shell.walls() + " | xargs") == "passed 2 2 2 2 2 1 0 1\n");
}

TEST_CASE("comparing all pairs is too slow at LeetCode's size, and is told why in a few lines", "[class]") {
  const Shell shell;
  if (!shell.has("python3")) return;
  shell.output("$SOURCE/tests/judge/make-class; mkdir class; cp canvas/student{02,34}_* class");
  CHECK(shell.output("wordladder judge --seed 1 --size large --submissions class --reports reports -o grades.csv" +
                     shell.walls() +
                     "; cut -d, -f3,6,7 grades.csv; find grades.csv reports -type f -size +1000c; grep -c '(5000 "
                     "words)' reports/student34.txt") ==
        "passed,verdict,mistake\n33,passed,\n30,too-slow,all-pairs\n1\n");
}

TEST_CASE("a report shows a wrong answer if it counts one, and Gradescope shows one failure and no other case",
          "[python]") {
  const Shell shell;
  if (!shell.has("python3")) return;
  shell.write("cases.csv", "begin,target,words\naa,ab,ab\ncc,cd,cd ce\nee,ef,ef eg eh\n");
  shell.write("a.py", "def solution(b, t, w): return 7 // (len(w) - 1)");
  const std::string judge = "wordladder judge cases.csv --solution a.py" + shell.walls();
  const std::string report = shell.fails(1, judge, {}).output;
  for (const char* part : {"First failure: case 1, crashed", "A wrong answer: case 2, wrong"})
    CHECK(mentions(report, part));
  const std::string count =
      R"( || true; python3 -c 'import json; r = json.load(open("r.json")); print(len(r["tests"]), str(r).count("expected "))')";
  CHECK(shell.output(judge + " --results r.json >&2" + count) == "1 1\n");
  CHECK(shell.output(judge + " --results r.json --show-cases >&2" + count) == "3 5\n");
}

TEST_CASE("Gradescope's score is in points, by the share of the cases or for all of them", "[python]") {
  const Shell shell;
  if (!shell.has("python3")) return;
  shell.write("cases.csv", "begin,target,words\na,b,b\na,c,c\na,d,e\n");
  shell.write("a.py", "def solution(b, t, w): return 1");
  const auto scores = [&](const std::string& options) {
    return shell.output(
        "wordladder judge cases.csv --solution a.py --results r.json " + options + shell.walls() +
        R"( >&2 || python3 -c 'import json; r = json.load(open("r.json")); print(r["score"], *(sum(t.get(k, 0) for t in r["tests"]) for k in ("score", "max_score")))')");
  };
  CHECK(scores("") == "66.67 66.67 100\n");
  CHECK(scores("--points 7.5 --show-cases") == "5 5.0 7.5\n");
  CHECK(scores("--points 10 --scoring all") == "0 0 10\n");
  CHECK(scores("--points 10 --scoring all --show-cases") == "0 0 10\n");
}

TEST_CASE("a learner at a terminal needs no file of cases", "[python]") {
  const Shell shell;
  if (!shell.has("python3 script")) return;
  CHECK(mentions(
      shell.output("script -qec 'wordladder judge --solution $DATA/solutions/right.py" + shell.walls() + "' /dev/null"),
      "30 cases: 30 passed"));
  shell.fails(2, "wordladder judge --solution $DATA/solutions/right.py", {"--seed"});
  shell.fails(2, "wordladder judge tests.csv --seed 1 --solution a.py", {"no FILE"});
}

}  // namespace
}  // namespace wordladder
