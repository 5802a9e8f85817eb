// The names are tested on programs, with the class in tests/data/class.txt.
#include "generator/mistakes/diagnosis.hpp"

#include <algorithm>

#include "generator/mistakes/advice.hpp"
#include "generator/mistakes/catalogue.hpp"
#include "generator/testset/testset.hpp"
#include "pipeline/text/cell_values.hpp"
#include "solver/solver.hpp"
#include "tests/support/catch.hpp"

namespace wordladder::mistakes {
namespace {

// A program gives its answer, or nothing if it is too slow.
using Program = std::function<std::optional<int>(const OwnedPuzzle&, int right)>;

std::string_view mistake_of(const Program& program, std::uint64_t seed) {
  const auto observe = [&](const OwnedPuzzle& puzzle) {
    const int right = Solver().solve(puzzle.view(), Detail::steps).steps;
    const std::optional<int> said = program(puzzle, right);
    return Observation{puzzle, right > 0 ? std::optional(right) : std::nullopt, said == right, said, !said};
  };
  std::vector<Observation> seen;
  for (const TestCase& made : make_testset(30, seed)) seen.push_back(observe(made.puzzle));
  return diagnose(seen, probe_puzzles(), observe).mistake;
}

TEST_CASE("a program that no model explains gets no diagnosis", "[mistakes]") {
  for (const std::uint64_t seed : {2, 3}) {
    CHECK(mistake_of([](auto& /*puzzle*/, int /*right*/) { return 4; }, seed) == "constant");
    CHECK(mistake_of([](auto& /*puzzle*/, int right) { return 2 * right; }, seed).empty());
    CHECK(mistake_of([](auto& /*puzzle*/, int right) { return right > 25 ? 0 : right; }, seed).empty());
    CHECK(mistake_of([](auto& puzzle, int right) { return puzzle.begin.size() == 10 ? 3 : right; }, seed).empty());
    CHECK(mistake_of([](auto& puzzle, int right) { return puzzle.begin[0] < 'h' ? 0 : right; }, seed).empty());
    CHECK(mistake_of([](auto& puzzle, int /*right*/) { return differing_letters(puzzle.begin, puzzle.target); }, seed)
              .empty());
    CHECK(mistake_of([](auto& /*puzzle*/, int /*right*/) { return std::nullopt; }, seed).empty());
  }
}

TEST_CASE("mistakes that look alike are told apart", "[mistakes]") {
  for (const WrongSolver& wrong : wrong_solvers()) {
    if (!is_among(wrong.mistake, "first-nb dead-end three-letters")) continue;
    const auto program = [&](const OwnedPuzzle& puzzle, int /*right*/) {
      const Prediction predicted = predict(wrong.model, Exercise(puzzle.view()), 100'000);
      return predicted.is_cut_short ? std::nullopt : std::optional(predicted.steps.value_or(0));
    };
    for (const std::uint64_t seed : {1, 2, 3}) {
      INFO("seed " << seed << ", model " << &wrong - wrong_solvers().data());
      CHECK(mistake_of(program, seed) == wrong.mistake);
    }
  }
}

TEST_CASE("every mistake that can be named has its advice", "[mistakes]") {
  CHECK(std::ranges::none_of(wrong_solvers(),
                             [](const WrongSolver& solver) { return advice_on(solver.mistake).look_at.empty(); }));
}

}  // namespace
}  // namespace wordladder::mistakes
