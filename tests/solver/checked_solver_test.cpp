#include "solver/checked_solver.hpp"

#include "tests/support/catch.hpp"

namespace wordladder {
namespace {

TEST_CASE("a wrong answer does not get past the checker", "[generator]") {
  const PuzzleView puzzle{"hit", "cog", "hot dot dog lot log cog"};
  Solver solver;
  Checker checker;
  Answer answer = solver.solve(puzzle, Detail::ladders);
  CHECK_NOTHROW(CheckedSolver::confirm(puzzle, answer, checker));
  answer.path[2] = "hog";
  CHECK_THROWS_AS(CheckedSolver::confirm(puzzle, answer, checker), std::logic_error);
}

}  // namespace
}  // namespace wordladder
