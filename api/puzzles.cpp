// Solving, grading and marking puzzles that are in memory.
#include <fmt/format.h>

#include "api/job.hpp"
#include "api/workbench.hpp"
#include "generator/grade/prompt.hpp"
#include "pipeline/columns/ladder_cells.hpp"

namespace wordladder {
namespace {

// Empty unless it is legal.
Ladder legal_ladder(const PuzzleView& puzzle, const std::vector<std::string>& path) {
  const Ladder ladder(path.begin(), path.end());
  return !path.empty() && is_ladder_of(puzzle, ladder) ? ladder : Ladder();
}

// Gives what `result_of(puzzle, answer)` makes of each puzzle.
template <class Result, class ResultOf>
std::vector<Result> for_all(Job& job, std::span<const Puzzle> puzzles, const ResultOf& result_of) {
  constexpr std::size_t block = 128;
  std::vector<Result> results(puzzles.size());
  const auto make_work = [&]() -> Work {
    return [&, bench = std::make_shared<Workbench>(job.words)](Batch& batch) {
      const std::size_t first = batch.number * block;
      for (std::size_t at = first; at < std::min(first + block, puzzles.size()); ++at, ++batch.totals.rows) {
        try {
          const PuzzleView puzzle = bench->clean(puzzles[at]);
          results[at] = result_of(puzzle, bench->solver.solve(puzzle, Detail::ladders));
        } catch (const BadPuzzle& bad) {
          throw BadPuzzle(fmt::format("puzzles[{}]: {}", at, bad.what()));
        }
      }
    };
  };
  job.run([&] {
    run_in_order(numbered((puzzles.size() + block - 1) / block), make_work,
                 [&](Batch& batch) { job.reporter.account(batch); });
  });
  return results;
}

}  // namespace

Solution Engine::solve(const Puzzle& puzzle) const {
  State::Loan bench(*state_);
  return solution_of(bench->solver.solve(bench->clean(puzzle), Detail::ladders));
}

Grade Engine::grade(const Puzzle& puzzle) const {
  State::Loan bench(*state_);
  const PuzzleView clean = bench->clean(puzzle);
  return grade_of(rate(clean, bench->solver.solve(clean, Detail::ladders)));
}

std::vector<std::vector<std::string>> Engine::levels(const Puzzle& puzzle) const {
  State::Loan bench(*state_);
  std::vector<std::vector<std::string>> levels;
  for (const Ladder& level : bench->solver.levels(bench->clean(puzzle))) levels.push_back(owned_words(level));
  return levels;
}

Mark Engine::check(const Puzzle& puzzle, const std::vector<std::string>& attempt,
                   const std::vector<std::string>& clued_path, std::string_view vocabulary) const {
  State::Loan bench(*state_);
  const PuzzleView clean = bench->clean(puzzle);
  return bench->marker.mark(clean, Ladder(attempt.begin(), attempt.end()), legal_ladder(clean, clued_path),
                            state_->words.vocabulary_test(clean, vocabulary));
}

Mark Engine::check_answer(const Puzzle& puzzle, std::string_view answer, const std::vector<std::string>& clued_path,
                          std::string_view vocabulary) const {
  State::Loan bench(*state_);
  const PuzzleView clean = bench->clean(puzzle);
  std::string buffer;
  Ladder attempt;
  split_ladder(attempt_in(answer, buffer), clean.begin, attempt);
  return bench->marker.mark(clean, attempt, legal_ladder(clean, clued_path),
                            state_->words.vocabulary_test(clean, vocabulary));
}

std::string Engine::prompt(const Puzzle& puzzle) const { return prompt_for(State::Loan(*state_)->clean(puzzle)); }

std::vector<Solution> Engine::solve_all(std::span<const Puzzle> puzzles, const Context& context) const {
  Job job(*this, context);
  return for_all<Solution>(job, puzzles,
                           [](const PuzzleView& /*puzzle*/, const Answer& answer) { return solution_of(answer); });
}

std::vector<GradedPuzzle> Engine::grade_all(std::span<const Puzzle> puzzles, const Context& context) const {
  Job job(*this, context);
  return for_all<GradedPuzzle>(
      job, puzzles, [names_rules = job.words.must_name_rules()](const PuzzleView& puzzle, const Answer& answer) {
        return graded_puzzle(puzzle, answer, names_rules);
      });
}

}  // namespace wordladder
