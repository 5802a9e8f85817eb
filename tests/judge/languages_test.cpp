// Right programs pass however their language or their site lets them be written, and wrong ones get true advice.
#include "tests/support/shell.hpp"

namespace wordladder {
namespace {

std::string report_on(const Shell& shell, const std::string& program, const std::string& cases = "--seed 1") {
  return shell.run("wordladder judge " + cases + " --time-limit 20 --solution " + program + shell.walls()).output;
}

// Each file in class/ gets these cells.
void check_class(const Shell& shell, const std::string& options, std::string_view rows) {
  CHECK(shell.output("wordladder judge cases.csv --time-limit 20 --submissions class " + options + shell.walls() +
                     " | tail -n +2 | xargs") == std::string(rows) + '\n');
}

TEST_CASE("the programs that release 1.2 misjudged get their results", "[class]") {
  const Shell shell;
  if (!shell.has("python3 node javac java")) return;
  shell.output("cp $DATA/programs/* .");
  for (const char* right : {"gene_lc433.py", "all_ladders_lc126.py", "es_module.js", "lock.py", "vscode_stub.py"})
    CHECK(mentions(report_on(shell, right), "30 cases: 30 passed"));
  CHECK(mentions(report_on(shell, "Gene433.java", "genes.csv --convention leetcode433"), "3 cases: 3 passed"));
  CHECK(mentions(report_on(shell, "three_letters.py"), "assumes that every word has three letters"));
  CHECK(mentions(report_on(shell, "empty_list.js"), "returns [], an empty list, where the number 0 is wanted"));
  CHECK(!mentions(report_on(shell, "dead_end_zero.py"), "first-nb"));
  CHECK(mentions(report_on(shell, "dead_end_zero.py", "--seed 2"), "Mistake: dead-end"));
  shell.output("wordladder testset --seed 1 -o words.csv");
  CHECK(mentions(report_on(shell, "gene_lc433.py", "words.csv"), "These cases are not genes"));
  shell.output(
      "sed 's/\"ACGT\"/\"ACG\"/' gene_lc433.py >no_t.py; sed 's/return \\[p for p in paths if p\\[-1\\] == "
      "end\\]/&[:1]/' all_ladders_lc126.py >one.py");
  CHECK(mentions(report_on(shell, "no_t.py"), "Mistake: every-letter"));
  const std::string one = report_on(shell, "one.py");
  CHECK((mentions(one, "Your answer lacks the ladder") && mentions(one, "Mistake: some-ladders")));
}

TEST_CASE("each language has LeetCode's imports and names, for all three of its problems", "[class]") {
  const Shell shell;
  if (!shell.has("python3 node javac java c++")) return;
  shell.write("cases.csv", "begin,target,words\nAA,BB,AB BA BB\nAA,ZZ,AB ZZ\n");
  shell.write("class/a.py", "def ladder_length(b: str, e: str, w: List[str]): return len(deque('abc')) * (e == 'BB')");
  shell.write("class/b.py",
              "class Solution:\n  def find_ladders(self, b, e, w: List[str]): return [[b, x, e] for x in islice(w, 2)] "
              "* (e == 'BB')");
  shell.write("class/c.js",
              "class Solution { minMutation(b, e) { return e === 'BB' ? new Queue([1, 2]).size() : -1; } }");
  shell.write("class/d.js", "var findLadders = (b, e) => (e === 'BB' ? [[b, 'BA', e], [b, 'AB', e]] : []);");
  shell.write("class/e.java", R"(class Solution { List<List<String>> findLadders(String b, String e, List<String> w) {
    return w.size() > 2 ? List.of(List.of(b, "AB", e), List.of(b, "BA", e)) : new ArrayList<>(); } })");
  shell.write("class/f.cpp", R"(// @before-stub-for-debug-begin
#include "commoncppproblem126.h"
// @before-stub-for-debug-end
class Solution { public: vector<vector<string>> findLadders(string b, string e, vector<string>&) {
  if (e == "BB") return {{b, "AB", e}, {b, "BA", e}}; return {}; } };)");
  shell.write("class/twice.py", "def findLadders(b, e, w): return [[b, 'AB', e]] * 2 * (e == 'BB')");
  shell.write("class/with_empty.py",
              "def findLadders(b, e, w): return [[b, x, e] for x in w[:2]] if e == 'BB' else [[]]");
  check_class(shell, "--columns passed", "2 2 2 2 2 2 1 1");
}

TEST_CASE("a program gets the file's letter case, unless that would change the answer", "[python]") {
  const Shell shell;
  if (!shell.has("python3")) return;
  shell.write("echo.py", "def solution(b, t, w): return ' '.join([b, t, *w])");
  const auto given = [&](const std::string& row) {
    return shell
        .run("wordladder judge --solution echo.py --columns actual" + shell.walls() + " | tail -1",
             "begin,target,words\n" + row)
        .output;
  };
  CHECK(mentions(given("HIT,HOT,HOT\n"), "HIT HOT HOT"));
  CHECK(mentions(given("Hit,Hot,\"['Hot', 'Dot']\"\n"), "Hit Hot Hot Dot"));
  CHECK(mentions(given("Hit,hot,hot\n"), "hit hot hot"));
}

TEST_CASE("JavaScript may be a module, with modules of its own", "[javascript]") {
  const Shell shell;
  if (!shell.has("node")) return;
  shell.write("cases.csv", "begin,target,words\na,b,b\n");
  shell.write("class/a/main.js", "import { one } from './one.js';\nfunction solution() { return one; }");
  shell.write("class/a/one.js", "export const one = await Promise.resolve(1);");
  shell.write("class/b.mjs", "export default async function solution() { return require('os').EOL.length; }");
  shell.write("class/c.js", "import fs from 'node:fs';\nconsole.log(fs.readFileSync(0, 'utf8').split('\\n')[1]);");
  shell.write("class/d.js", "module.exports = { solution: () => 1 };");
  check_class(shell, "--columns verdict", "passed passed passed passed");
}

TEST_CASE("an error before the function is called gets advice about that error", "[class]") {
  const Shell shell;
  if (!shell.has("python3 node javac java")) return;
  const auto check = [&](const std::string& name, const std::string& source, std::string_view advice) {
    shell.write(name, source);
    const std::string report = report_on(shell, name, "--seed 1 --count 1");
    INFO(report);
    CHECK((mentions(report, advice) && !mentions(report, "by hand")));
  };
  const std::string function = "\ndef solution(b, t, w): return 1\n";
  check("a.py", "import ladder_tools" + function, "cannot import from 'ladder_tools'");
  check("b.py", "words = input().split(); input()" + function, "it is run as a program, but it prints no answer");
  check("c.py", "open('words.txt')" + function, "fails before your function is called");
  check("d.py", "def solution(b, t): return 1", "should take three arguments");
  check("e.py", "import ladder_tools\nprint(input())", "cannot import from 'ladder_tools'");
  check("f.js", "const _ = require('lodash');\nfunction solution() { return 1; }", "cannot import from 'lodash'");
  check("g.js", "import x from './gone.js';\nfunction solution() { return 1; }", "cannot import from 'gone.js'");
  check("H.java",
        "class H { static int n = 1 / \"\".length(); int solution(String b, String t, String[] w) { return 1; } }",
        "fails before your function is called");
}

TEST_CASE("a compile error names the tool's version", "[class]") {
  const Shell shell;
  if (!shell.has("python3 node javac java c++")) return;
  for (const auto& [ending, version] : std::initializer_list<std::pair<std::string, std::string>>{
           {"py", "python3 -V"},
           {"js", "echo Node.js $(node -p process.versions.node)"},
           {"java", "javac -version | sed s/javac/Java/"},
           {"cpp", "c++ --version | head -1"}}) {
    shell.write("broken." + ending, "not ( code");
    const std::string tool = shell.output("printf %s \"$(" + version + ")\"");
    shell.fails(2, "wordladder judge --seed 1 --solution broken." + ending + shell.walls(),
                {"does not compile with " + tool});
  }
}

}  // namespace
}  // namespace wordladder
