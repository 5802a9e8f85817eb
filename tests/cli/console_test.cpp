#include "tests/support/shell.hpp"

namespace wordladder {
namespace {

TEST_CASE("a terminal gets a summary, and a pipe gets none", "[cli]") {
  const Shell shell;
  CHECK(shell.run("wordladder generate --seed 1").errors.empty());
  const std::string seen = shell.output("script -qec 'wordladder generate --seed 1 -o a.csv' /dev/null");
  CHECK((mentions(seen, "20 puzzles in") && mentions(seen, "expert     ####")));
}

TEST_CASE("long work shows progress while its rows go to the terminal", "[faults]") {
  const Shell shell;
  shell.write("slow.sh", "(echo begin,target; echo cat,cot; sleep 1.5) | wordladder solve");
  const std::string seen = shell.output("script -qec 'bash slow.sh' /dev/null");
  CHECK(mentions(seen, "\x1b[K0 rows, "));
  CHECK(mentions(seen, "\ncat,cot,1,solved"));
}

}  // namespace
}  // namespace wordladder
