#include "generator/grade/grader.hpp"

#include "tests/support/catch.hpp"

namespace wordladder {
namespace {

TEST_CASE("grades follow steps, and each hardship raises the score", "[generator]") {
  const auto typical = [](int steps) { return Features{steps, std::min(steps, 3), 1, 4, 4, 1, 1}; };
  const std::array expected{0, 0, 1, 1, 2, 2, 2, 3, 3};
  for (int steps = 2; steps <= 10; ++steps)
    CHECK(difficulty_for(score_tenths(typical(steps))) == grades[expected[steps - 2]]);
  CHECK(score_tenths(typical(20)) > score_tenths(typical(10)) + 50);
  CHECK(score_tenths(typical(30)) > score_tenths(typical(20)) + 50);
  CHECK(score_tenths(typical(50'000'000)) <= 1000);

  const Features usual{5, 4, 1, 4, 4, 1, 3};
  for (const Features harder : {Features{5, 3, 1, 4, 4, 1, 3},
                                {5, 4, 2, 4, 4, 1, 3},
                                {5, 4, 1, 1, 4, 1, 3},
                                {5, 4, 1, 4, 1, 1, 3},
                                {5, 4, 1, 4, 4, 0, 3},
                                {5, 4, 1, 4, 4, 1, 1},
                                {5, 4, 1, 4, 4, 1, 3, 1}}) {
    CHECK(score_tenths(harder) > score_tenths(usual));
  }
}

}  // namespace
}  // namespace wordladder
