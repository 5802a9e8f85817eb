#include "tests/support/shell.hpp"

namespace wordladder {
namespace {

TEST_CASE("a class in four languages, with three cheats, is graded from Moodle's zip", "[class]") {
  const Shell shell;
  if (!shell.has("python3 node javac java c++") || !shell.has_sandbox()) return;
  shell.output(
      "$SOURCE/tests/judge/make-class; python3 -m zipfile -c class.zip moodle; wordladder testset --seed 1 -o "
      "tests.csv");
  shell.output(
      "wordladder judge tests.csv --submissions class.zip --time-limit 1 --columns verdict,mistake | tail -n +2 | diff "
      "- expected");
}

// Each name is a file with a program that answers 1, in a zip. A name that starts with an encoding is written in that.
Ran rows_for(const Shell& shell, const std::string& names) {
  shell.write("make.py", R"(import sys, zipfile
class Entry(zipfile.ZipInfo):
    def _encodeFilenameFlags(self):
        encoding, _, name = self.filename.rpartition(":")
        return name.encode(encoding or "utf-8"), 0
with zipfile.ZipFile("class.zip", "w") as zipped:
    for name in sys.argv[1:]:
        zipped.writestr(Entry(name), "one = 1" if "helper" in name else "import helper\n" * ("main" in name) + "def solution(b, t, w): return 1")
)");
  return shell.succeeds("python3 make.py " + names +
                            "; echo a,b,b | wordladder judge --no-sandbox --submissions class.zip --columns "
                            "student,student_id,verdict | tail -n +2",
                        {});
}

TEST_CASE("a folder is taken for Canvas's or Moodle's only if all of it fits", "[python]") {
  const Shell shell;
  if (!shell.has("python3")) return;
  const auto check = [&](const std::string& names, std::string_view rows, std::string_view assumed) {
    INFO(names);
    const Ran ran = rows_for(shell, names);
    CHECK(ran.output == rows);
    CHECK(mentions(ran.errors, assumed));
  };
  check("hw_3_2024_{alice,bob}.py", "hw_3_2024_alice,,passed\nhw_3_2024_bob,,passed\n", "for each student");
  check("hw_3_1_alice.py hw_3_2_bob.py", "hw_3_1_alice,,passed\nhw_3_2_bob,,passed\n", "for each student");
  check("set_1_1001_al.py set_1_1002_bo.py set_2_1003_cy.py",
        "set_1_1001_al,,passed\nset_1_1002_bo,,passed\nset_2_1003_cy,,passed\n", "for each student");
  check("kim_1_70_a.py kim_2_71_a.py", "kim,1,passed\nkim,2,passed\n", "from Canvas");
  check("Ada.py Ada.pdf Bo.py", "Ada,,passed\nBo,,passed\n", "2 students");
  check("kim_1_70_a.py lee_2_71_a.py late.py", "kim_1_70_a,,passed\nlate,,passed\nlee_2_71_a,,passed\n",
        "Canvas's without 'late.py'");
  check(
      "all/"
      "{kim_1_70_main-2.py,kim_1_71_helper-0f8fad5b-d9cb-469f-a165-70867728950e.py,kim_LATE_2_72_a.py,lee_3_text.html}",
      "kim,1,passed\nkim,2,passed\nlee,3,no-solution\n", "from Canvas");
  check("anon_aB3xZ_901_main.py anon_aB3xZ_902_helper-1.py LATE_anon_12345_903_a.py anon_Zz9Qq_link.html",
        "anon_12345,12345,passed\nanon_Zz9Qq,Zz9Qq,no-solution\nanon_aB3xZ,aB3xZ,passed\n", "from Canvas");
  check(
      "Kim_1_assignsubmission_file/a.py Kim_1_assignsubmission_onlinetext/t.html Kim_2_assignsubmission_file_b.py "
      "'Default group_assignsubmission_file_/a.py'",
      "Default group,,passed\nKim,1,passed\nKim,2,passed\n", "from Moodle");
  check("cp949:김민준.py cp949:똠방각하.py cp437:Müller.py cp437:José/a.py Zoë.py",
        "José,,passed\nMüller,,passed\nZoë,,passed\n김민준,,passed\n똠방각하,,passed\n", "5 students");
}

TEST_CASE("odd entries get rows, and students' names stay text", "[python]") {
  const Shell shell;
  if (!shell.has("python3")) return;
  shell.write("one.csv", "begin,target,words\nhit,hot,hot dot dog\n");
  const std::string judge = "wordladder judge one.csv --no-sandbox --columns student,verdict --submissions ";
  shell.write("make.py", R"(import sys, zipfile
right = open(sys.argv[1]).read()
with zipfile.ZipFile("inner.zip", "w") as inner: inner.writestr("src/a.py", right)
with zipfile.ZipFile("odd.zip", "w") as z:
    for name in ["../../escaped.py", "=1+1.py", "Kim/a.py", "Kim/b.py", "Kim/b.py/c.py", "Kim.py", "__MACOSX/x.py"]: z.writestr(name, right)
    z.write("inner.zip", "zipped.zip")
    z.writestr("broken.zip", "not a zip")
    z.writestr("empty/", "")
)");
  CHECK(shell.output("python3 make.py $DATA/solutions/right.py; " + judge +
                     "odd.zip --reports reports; LC_ALL=C ls reports") ==
        "student,verdict\n'=1+1,passed\nKim,passed\nKim,passed\nbroken,no-solution\nempty,no-solution\nescaped,"
        "passed\nzipped,passed\n"
        "Kim (2).txt\nKim.txt\n_1_1.txt\nbroken.txt\nempty.txt\nescaped.txt\nzipped.txt\n");
  shell.fails(2, judge + "one.csv", {"neither a folder nor"});
}

TEST_CASE("the right file of an honest student is run, in the right way", "[python]") {
  const Shell shell;
  if (!shell.has("python3")) return;
  const std::string right = "def solution(b, t, w): return 4\n";
  shell.write("one.csv", "begin,target,words\nhit,cog,hot dot dog cog\n");
  shell.write("class/a/main.py", "import asker\nasker.ask()\nprint(4)");
  shell.write("class/a/asker.py", "def ask(): input()");
  shell.write("class/b/a.py", "def solution(b, t, w): return 0");
  shell.write("class/b/shortest.py", right);
  shell.write("class/c/backup/solution.py", "def solution(b, t, w): return len(w) - 2");
  shell.write("class/c/hw/solution.py", right);
  shell.write("class/d.py", right + "print('Mine:', 7)\ninput('Press Enter')");
  shell.write("class/e.py",
              "def ladderLength(b, e, w): return 4\nprint(ladderLength(*open('/dev/stdin').read().split()[:3]))");
  shell.write("class/f.py", right + "import unittest\nunittest.main()");
  const std::string judge =
      "wordladder judge one.csv --submissions class --reports class/reports --columns file,verdict" + shell.walls();
  CHECK(shell.output(judge + " >&2; " + judge + " | xargs") ==
        "file,verdict a/main.py,passed b/shortest.py,passed c/hw/solution.py,passed d.py,passed e.py,passed "
        "f.py,passed\n");
  shell.fails(2, judge + " --time-limit 0.001", {"to start here", "--time-limit"});
}

TEST_CASE("a command is built and run among each student's files", "[judge]") {
  const Shell shell;
  shell.write("one.csv", "begin,target,words\nhit,hot,hot\n");
  shell.write("class/ann/source", "echo 1 >notes; cat notes");
  shell.write("class/bob/hw3/source", "echo 1");
  shell.write("class/cat/source", "echo 2");
  shell.write("class/dan/misnamed", "echo 1");
  const std::string judge = "wordladder judge one.csv --submissions class --columns verdict" + shell.walls();
  CHECK(shell.output(judge + " -- sh source | xargs") == "verdict passed passed wrong crashed\n");
  CHECK(shell.output(judge + " --build 'cp source built' -- ./built | xargs") ==
        "verdict passed passed wrong compile-error\n");
  CHECK(shell.output("find class -type f | wc -l") == "4\n");
  shell.fails(2, judge + " -- ./mistyped", {"same words", "mistyped"});
  shell.write("outer/class/al.sh", "echo 1");
  shell.write("outer/class/bo.sh", "echo 'word 1: not found' >&2; exit 1");
  CHECK(shell.output("wordladder judge one.csv --submissions outer --columns student,verdict --build 'ls 2>&1'" +
                     shell.walls() + " -- sh -c 'sh *.sh' | xargs") == "student,verdict al,passed bo,crashed\n");
  shell.fails(2, judge + " -- no-such-language source", {"not installed"});
  shell.fails(2, judge + " -- sh -c 'no-such-language source'", {"not installed"});
  shell.fails(2, judge + " --build 'no-such-compiler source' -- ./built", {"not installed"});
}

TEST_CASE("cutting endless programs short costs them no case that they can pass", "[python]") {
  const Shell shell;
  if (!shell.has("python3")) return;
  shell.write("cases.csv",
              "begin,target,words\naa,zz,ab\naa,zz,ac\naa,ad,ad\naa,ae,ae\naa,zz,af\naa,zz,ag\naa,ah,ah\n");
  shell.write("ann.py", R"(import time
def solution(begin, target, words):
    while words[0] in "ab ac af" or (words[0] in "ad ah" and time.process_time() < 0.3): pass
    return int(target in words)
)");
  CHECK(shell.output("mkdir class; mv ann.py class; wordladder judge cases.csv --submissions class --no-sandbox "
                     "--time-limit 0.8 --columns passed,verdict") == "passed,verdict\n4,too-slow\n");
}

TEST_CASE("JavaScript has the memory cap too", "[class]") {
  const Shell shell;
  if (!shell.has("node")) return;
  shell.write("hog.js",
              "function solution() { globalThis.kept = [1, 2, 3].map(() => Buffer.alloc(2 ** 30)); return 1; }");
  CHECK(shell.fails(1, "echo a,b,b | wordladder judge --no-sandbox --solution hog.js --columns verdict", {}).output ==
        "verdict\ncrashed\n");
}

}  // namespace
}  // namespace wordladder
