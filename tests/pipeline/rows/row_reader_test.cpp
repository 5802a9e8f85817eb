#include "tests/support/shell.hpp"

namespace wordladder {
namespace {

TEST_CASE("a row that has lost its list is not solved over English, and its id finds a lost dictionary", "[reading]") {
  const Shell shell;
  const std::string set = "wordladder generate --count 3 --seed 1 --columns id,begin,target,steps ";
  shell.fails(1, set + "| wordladder solve", {"line 2", "lost its words"});
  shell.succeeds(set + "| wordladder solve --dict english", {});
  CHECK(shell.output(set + "--words all --dict british | wordladder solve --columns dictionary | cut -d@ -f1 | uniq") ==
        "dictionary\nbritish\n");
}

}  // namespace
}  // namespace wordladder
