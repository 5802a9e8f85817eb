#include "generator/testset/testset.hpp"

#include <algorithm>
#include <set>

#include "generator/mistakes/advice.hpp"
#include "generator/mistakes/catalogue.hpp"
#include "solver/solver.hpp"
#include "tests/support/catch.hpp"

namespace wordladder {
namespace {

// One that needs 100,000 queue pops or calls counts as too slow.
bool passes(const mistakes::Model& model, const OwnedPuzzle& puzzle) {
  const mistakes::Prediction predicted = predict(model, mistakes::Exercise(puzzle.view()), 100'000);
  return !predicted.is_cut_short && predicted.steps.value_or(0) == Solver().solve(puzzle.view(), Detail::steps).steps;
}

TEST_CASE("for 100 seeds, every model fails, the usual one on the case aimed at it, and right solvers pass",
          "[testset]") {
  std::set<std::string> lists;
  for (std::uint64_t seed = 0; seed < 100; ++seed) {
    const std::vector<TestCase> cases = make_testset(30, seed);
    std::set<std::string_view> tried;
    for (const mistakes::WrongSolver& wrong : mistakes::wrong_solvers()) {
      INFO("seed " << seed << ", " << wrong.mistake << ", model " << &wrong - mistakes::wrong_solvers().data());
      const bool has_own_case =
          tried.insert(wrong.mistake).second && std::ranges::count(cases, wrong.mistake, &TestCase::aims) > 0;
      REQUIRE(std::ranges::any_of(cases, [&](const TestCase& made) {
        return (!has_own_case || made.aims == wrong.mistake) && !passes(wrong.model, made.puzzle);
      }));
    }
    std::set<std::string> bounds;
    for (const TestCase& made : cases) {
      INFO("seed " << seed << ", " << made.aims);
      REQUIRE((passes({}, made.puzzle) && passes({.backwards = true}, made.puzzle)));
      REQUIRE(!mistakes::advice_on(made.aims).what.empty());
      REQUIRE_NOTHROW(require_classic_limits(made.puzzle.view()));
      REQUIRE(lists.insert(made.puzzle.words).second);
      bounds.insert({counted(split(made.puzzle.words, ' ').size(), "word"), counted(made.puzzle.begin.size(), "letter"),
                     counted(Solver().solve(made.puzzle.view(), Detail::steps).steps, "step")});
    }
    for (const char* bound : {"3 words", "50 words", "3 letters", "10 letters", "0 steps", "1 step", "50 steps"})
      REQUIRE(bounds.contains(bound));
    REQUIRE(std::ranges::is_sorted(cases, {},
                                   [](const TestCase& made) { return std::ranges::count(made.puzzle.words, ' '); }));
  }
}

TEST_CASE("genes keep to LeetCode 433's limits, and expose every mistake that ten of them can", "[testset]") {
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    const std::vector<TestCase> cases = make_testset(30, seed, Alphabet::genes);
    std::set<std::string_view> tried{"clique", "cubes", "chain50", "revisits"};  // they need long lists
    for (const mistakes::WrongSolver& wrong : mistakes::wrong_solvers()) {
      INFO("seed " << seed << ", " << wrong.mistake);
      if (!tried.insert(wrong.mistake).second) continue;
      CHECK(std::ranges::any_of(cases, [&](const TestCase& made) { return !passes(wrong.model, made.puzzle); }));
    }
    for (const TestCase& made : cases) {
      CHECK(alphabet_of(made.puzzle.view()) == Alphabet::genes);
      CHECK(split(made.puzzle.words, ' ').size() <= 10);
    }
  }
}

TEST_CASE("the large cases have 5,000 different words, and a long way or none", "[testset]") {
  std::vector<bool> is_solved;
  for (const TestCase& made : make_large_cases(1)) {
    const auto words = split(made.puzzle.words, ' ');
    CHECK(std::set(words.begin(), words.end()).size() == 5000);
    Solver solver;
    const Answer& answer = solver.solve(made.puzzle.view(), Detail::ladders);
    CHECK((!answer.solved() || answer.steps > 10));
    is_solved.push_back(answer.solved());
  }
  CHECK(is_solved == std::vector{true, false, true});
}

TEST_CASE("a smaller set names exactly what it leaves out", "[testset]") {
  std::set<std::string_view> all;
  for (const TestCase& made : make_testset(30, 1)) all.insert(made.aims);
  for (const TestCase& made : make_testset(12, 1)) all.erase(made.aims);
  const auto left_out = mistakes_left_out(12);
  CHECK(all == std::set(left_out.begin(), left_out.end()));
  CHECK(mistakes_left_out(30).empty());
}

}  // namespace
}  // namespace wordladder
