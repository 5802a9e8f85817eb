#include "tests/support/shell.hpp"

namespace wordladder {
namespace {

TEST_CASE("a missing or failing browser leaves no file", "[publish]") {
  const Shell shell;
  shell.write("set.csv", "begin,target\ncat,cot\n");
  shell.fails(2, "PATH=$(dirname $(command -v wordladder)) wordladder worksheet set.csv -o a.pdf",
              {"Chromium", ".html"});
  shell.fails(2, "WORDLADDER_BROWSER=true wordladder worksheet set.csv -o a.pdf", {"did not print"});
  CHECK(shell.output("ls -A") == "set.csv\n");
}

TEST_CASE("each verdict is told apart, and no process outlives its case", "[judge]") {
  const Shell shell;
  shell.write("one.csv", "begin,target,words\nhit,hot,hot dot dog\n");
  const auto verdict = [&](int exit_code, const std::string& command) {
    return shell
        .fails(exit_code, "wordladder judge one.csv --time-limit 1 --columns verdict -- " + command + " | tail -1", {})
        .output;
  };
  CHECK(verdict(0, "echo 1") == "passed\n");
  CHECK(verdict(1, "echo '$((1))'") == "wrong\n");
  CHECK(verdict(1, "sh -c 'echo 1; exit 3'") == "crashed\n");
  CHECK(verdict(1, "yes") == "too slow\n");
  CHECK(verdict(1, "sh -c 'sleep 60 & echo $! >child; wait'") == "too slow\n");
  CHECK(shell.output("test -s child; test ! -e /proc/$(cat child); echo gone") == "gone\n");
  CHECK(shell.output("trap '' CHLD; wordladder judge one.csv --columns verdict -- echo 1") == "verdict\npassed\n");
  CHECK(shell.output("wordladder judge one.csv --convention leetcode127 --columns expected -- echo 2") ==
        "expected\n2\n");
  CHECK(shell.output(
            R"(rm child; wordladder judge one.csv --time-limit 60 -- sh -c 'setsid sleep 60 & echo $! >child; wait' &
    until test -s child; do sleep 0.05; done; test -e /proc/$(cat child); kill -KILL $!
    timeout 20 sh -c 'while test -e /proc/$(cat child); do sleep 0.05; done'; echo gone)") == "gone\n");
  shell.fails(2, "wordladder judge one.csv -- ./missing", {"./missing", "not found"});
  shell.fails(2,
              "PATH=$(dirname $(command -v wordladder)) wordladder judge one.csv --solution $DATA/solutions/right.py",
              {"python3", "not installed"});
}

TEST_CASE("a busy machine changes no verdict", "[class]") {
  const Shell shell;
  if (!shell.has("python3")) return;
  shell.write("busy.py",
              "import time\ndef solution(b, t, w):\n    while time.process_time() < 0.15: pass\n    return 1\n");
  CHECK(shell.output("(echo begin,target,words; seq 30 | sed s/.*/a,b,b/) | taskset -c 0 wordladder judge --solution "
                     "busy.py --threads 30 --time-limit 1 | tail -1") == "30 cases: 30 passed\n");
}

}  // namespace
}  // namespace wordladder
