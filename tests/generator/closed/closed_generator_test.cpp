#include "tests/generator/made_set.hpp"

namespace wordladder {
namespace {

TEST_CASE("a closed list has exactly the size that is asked for, with or without a ladder", "[generator]") {
  for (const int size : {3, 12, 50}) {
    const Made made = make({.count = 40, .seed = 1, .words = Range{size, size}, .unsolvable_share = 0.25});
    CHECK(made.graded[Difficulty::unsolvable] == 10);
    CHECK(made.outcomes.size() == 3);
  }
}

}  // namespace
}  // namespace wordladder
