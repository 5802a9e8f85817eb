#include "tests/generator/made_set.hpp"

namespace wordladder {
namespace {

TEST_CASE("an open request is met by every pair that there is, and no more", "[generator]") {
  const WordSet& words = default_dictionary().shelf(3).words;
  Solver solver;
  std::set<std::set<std::string>> supply;
  for (Vertex one = 0; one < words.size(); ++one) {
    for (Vertex other = 0; other < one && is_familiar(words[one]); ++other) {
      const PuzzleView puzzle{words[one], words[other], "", &default_dictionary()};
      if (solver.solve(puzzle, Detail::steps).steps < 7) continue;
      bool is_fit = std::ranges::all_of(solver.solve(puzzle, Detail::ladders).path, is_familiar);
      solver.ladders().for_each([&](const Ladder& ladder) {
        is_fit = is_fit && std::ranges::none_of(
                               ladder, [](std::string_view word) { return built_in_blocklist().is_offensive(word); });
        return is_fit;
      });
      if (is_fit) supply.insert({std::string(words[one]), std::string(words[other])});
    }
  }
  REQUIRE(supply.size() > 10);
  Request request{.count = supply.size(), .length = {3, 3}, .words = std::nullopt, .steps = {7, INT_MAX}};
  CHECK(make(request).pairs == supply);
  ++request.count;
  CHECK_THROWS_AS(make(request), Unmet);
}

}  // namespace
}  // namespace wordladder
