#include "judge/cases.hpp"

#include "solver/checked_solver.hpp"

namespace wordladder {
namespace {

PuzzleFile open_cases(Job& job, const File& input, const ReadOptions& options) try {
  return job.open(input, options);
} catch (const Refusal& refusal) {
  if (input.path != "-") throw;
  throw Refusal(std::string(refusal.what()) + "; name a file of cases, or give --seed 1 for a test set");
}

}  // namespace

std::vector<JudgedCase> read_cases(Job& job, const File& input, const ReadOptions& options) {
  PuzzleFile file = open_cases(job, input, options);
  RowReader rows(file);
  CheckedSolver solver;
  std::vector<JudgedCase> cases;
  for (Batch batch; file.next(batch);) {
    rows.for_each_row(batch, [&](const Record& record, const PuzzleView* puzzle) {
      if (puzzle == nullptr) return;
      if (puzzle->dictionary != nullptr) throw Refusal("the puzzle has no list of words to give to a program");
      if (!puzzle->rules.is_default()) throw Refusal("programs are judged only on steps that change one letter");
      const Answer& right = solver.solve(*puzzle);
      cases.push_back({OwnedPuzzle::copy_of(*puzzle),
                       std::string(rows.cell(record, Column::id).text),
                       std::string(rows.cell(record, Column::aims).text),
                       {right.outcome, right.steps}});
    });
    batch.totals.rows = 0;  // they are counted as they are run
    job.reporter.account(batch);
  }
  if (cases.empty()) throw Refusal(file.name() + ": there is no case to run");
  return cases;
}

}  // namespace wordladder
