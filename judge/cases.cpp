#include "judge/cases.hpp"

#include "solver/checked_solver.hpp"

namespace wordladder {
namespace {

Set read_set_of_cases(Job& job, const Input& input, const ReadOptions& options) try {
  return job.read(input, job.prepare_to_read(options));
} catch (const Refusal& refusal) {
  if (input.file() == nullptr || input.file()->path != "-") throw;
  throw Refusal(refusal.problem, "; name a file of cases, or give --seed 1 for a test set");
}

}  // namespace

std::vector<JudgedCase> read_cases(Job& job, const Input& input, const ReadOptions& options) {
  const Set set = read_set_of_cases(job, input, options);
  CheckedSolver solver;
  std::vector<JudgedCase> cases;
  for (std::size_t at = 0; at < set.size(); ++at) {
    const Row& row = set.rows()[at];
    if (!row.is_whole()) {
      job.reporter.bad_row(*row.fault);
      continue;
    }
    if (row.puzzle.dictionary != nullptr)
      throw Refusal(Problem("the puzzle has no list of words to give to a program").at(row.place));
    if (!row.puzzle.rules.is_default())
      throw Refusal(Problem("programs are judged only on steps that change one letter").at(row.place));
    const Answer& right = solver.solve(row.puzzle.view());
    cases.push_back(
        {row.puzzle, row.id, std::string(set.contents().cell(at, Column::aims)), {right.outcome, right.steps}});
  }
  if (cases.empty()) throw Refusal(Problem("there is no case to run").at({set.contents().name}));
  return cases;
}

}  // namespace wordladder
