#include "tests/support/shell.hpp"

namespace wordladder {
namespace {

TEST_CASE("the first failure is shrunk", "[judge]") {
  const Shell shell;
  const Ran ran = shell.fails(1, "wordladder judge -- echo 1", {},
                              "begin,target,words\nxhit,xcog,xhot xdot xdog xlot xlog xcog xcat xcot xhat\n");
  CHECK(mentions(ran.output, "  expected  2\n  actual    1\n"));
  CHECK(mentions(ran.output, "shrunk to\n  begin     xhi\n"));
}

}  // namespace
}  // namespace wordladder
