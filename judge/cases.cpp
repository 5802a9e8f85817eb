#include "judge/cases.hpp"

#include <fmt/format.h>

#include "pipeline/sets/plain_values.hpp"
#include "solver/checked_solver.hpp"

namespace wordladder {
namespace {

Set read_set_of_cases(Job& job, const Input& input, const ReadOptions& options) try {
  return job.read(input, job.prepare_to_read(options));
} catch (const Refusal& refusal) {
  if (input.file() == nullptr || input.file()->path != "-") throw;
  throw Refusal(refusal.problem, "; name a file of cases, or give --seed 1 for a test set");
}

bool has_at_most(std::uint64_t most_words, const Answer& right) {
  return right.ladders.capped <= most_words / (right.steps + 1);
}

}  // namespace

JudgedCase::JudgedCase(OwnedPuzzle clean, std::shared_ptr<const Lettering> in_file)
    : puzzle(std::move(clean)), lettering(std::move(in_file)), given(lettering->apply_to(puzzle)) {
  CheckedSolver solver;
  const Answer& answer = solver.solve(puzzle.view());
  right.outcome = answer.outcome;
  right.steps = answer.steps;
  right.ladders = answer.ladders;
}

JudgedCase JudgedCase::with_puzzle(OwnedPuzzle other) const {
  JudgedCase changed(std::move(other), lettering);
  changed.id = id;
  changed.aims = aims;
  return changed;
}

// It goes well below the limit, where a plain program has time to spare.
JudgedCase JudgedCase::with_few_ladders() const {
  if (has_at_most(100'000, right)) return *this;
  Solver solver;
  const std::vector<std::string> path = owned_words(solver.solve(puzzle.view(), Detail::ladders).path);
  std::size_t rung = 1;
  while (has_at_most(10'000, solver.solve({puzzle.begin, path[rung + 1], puzzle.words}, Detail::ladders))) ++rung;
  return with_puzzle({puzzle.begin, path[rung], puzzle.words});
}

std::vector<JudgedCase> read_cases(Job& job, const Input& input, const ReadOptions& options) {
  const Set set = read_set_of_cases(job, input, options);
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
    const auto cell = [&](Column column) { return set.contents().cell(at, column); };
    const std::string typed = fmt::format("{} {} {}", cell(Column::begin), cell(Column::target), cell(Column::words));
    JudgedCase& judged = cases.emplace_back(row.puzzle, std::make_shared<Lettering>(typed, job.words.spelling()));
    judged.id = row.id;
    judged.aims = cell(Column::aims);
    if (judged.given.begin != judged.lettering->apply_to(judged.puzzle.begin) ||
        judged.given.words != judged.lettering->apply_to(judged.puzzle.words))
      job.reporter.row_notice(
          Problem("its mixed letter case would change the answer, so programs get it in lower case").at(row.place));
  }
  if (cases.empty()) throw Refusal(Problem("there is no case to run").at({set.contents().name}));
  return cases;
}

}  // namespace wordladder
