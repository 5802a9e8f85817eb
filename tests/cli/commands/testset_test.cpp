#include "tests/support/shell.hpp"

namespace wordladder {
namespace {

TEST_CASE("an interrupted package leaves nothing that blocks the next", "[package]") {
  const Shell shell;
  if (!shell.has("python3")) return;
  CHECK(shell.output(R"(mkdir ladder; wordladder testset -q --count 20000 --package ladder &
    until compgen -G "ladder/.w*" >&2; do sleep 0.02; done; kill -KILL $!; wait $! || true
    wordladder testset --seed 1 --package ladder; LC_ALL=C ls -A ladder | xargs)") ==
        "data domjudge-problem.ini input_validators problem.html problem.yaml problem_statement submissions\n");
  CHECK(shell.output("wordladder testset --seed 1 --package a.zip; python3 -m zipfile -e a.zip unpacked; diff -r "
                     "ladder unpacked; cut -d: -f1 ladder/data/secret/01.desc") == "last-result\n");
}

TEST_CASE("a package's validator and submissions do what their folders promise", "[package]") {
  const Shell shell;
  if (!shell.has("c++ python3")) return;
  shell.output(
      "wordladder testset --seed 7 --package ladder -o tests.csv; c++ -o validate ladder/input_validators/*.cpp");
  shell.fails(2, "wordladder testset --package ladder", {"not empty"});
  CHECK(
      shell.output("for case in ladder/data/*/*.in; do ./validate <$case || echo $?;"
                   "python3 ladder/submissions/accepted/*.py <$case | cmp - ${case%.in}.ans; done | uniq -c | xargs") ==
      "32 42\n");
  for (const char* bad : {"", "abc abd\n3\nabd\nabe\nabf", "abc abd\n03\nabd\nabe\nabf\n",
                          "abc abd\n3\nabd\nabd\nabf\n", "abc abc\n3\nabd\nabe\nabf\n", "abc  abd\n3\nabd\nabe\nabf\n",
                          "abc abd\n3\nabd\nabe\nabf\n\n", "abc abd\n2\nabd\nabe\n", "abc abd\n3\nabd\nabe\nabfg\n"}) {
    shell.fails(43, "./validate", {"invalid input"}, bad);
  }
  CHECK(shell.output(R"(cd ladder/submissions; for source in */*; do
      case $source in *.py) run="python3 $source";; *) c++ -O2 -o ../../a.out $source; run=../../a.out;; esac
      limit=20; [[ $source == time* ]] && limit=1
      echo ${source%/*} $(wordladder judge ../../tests.csv --time-limit $limit --columns verdict -- $run | tail -n +2 | sort -u)
    done | uniq)") == "accepted passed\ntime_limit_exceeded passed too slow\nwrong_answer passed wrong\n");
}

TEST_CASE("24 ways to join a search from both ends too early all fail", "[python]") {
  const Shell shell;
  if (!shell.has("python3")) return;
  CHECK(
      shell.output("wordladder testset --seed 1 --count 3000 | python3 $SOURCE/tests/generator/testset/two_ended.py") ==
      "100 sets, 0 passed\n");
}

}  // namespace
}  // namespace wordladder
