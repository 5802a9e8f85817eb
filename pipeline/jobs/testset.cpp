#include "pipeline/jobs/testset.hpp"

#include <fmt/format.h>

#include "generator/testset/testset.hpp"
#include "pipeline/columns/results.hpp"
#include "pipeline/table/row_writer.hpp"
#include "solver/checked_solver.hpp"
#include "solver/words/letters.hpp"

namespace wordladder {

Totals testset_rows(Job& job, const TestsetOptions& options, const TableOutput& output) {
  using enum Column;
  const Alphabet alphabet = options.convention == Convention::leetcode433 ? Alphabet::genes : Alphabet::letters;
  if (alphabet == Alphabet::genes && options.size == TestsetSize::large)
    throw BadOption("`size` large does not go with leetcode433, whose lists have at most ten genes");
  const std::vector columns{id, begin, target, words, steps, status, aims, answer, prompt};
  const Table table = table_of(output, columns, columns.size() - (options.convention ? 1 : 2));
  if (const auto left_out = mistakes_left_out(options.count, alphabet); !left_out.empty())
    job.reporter.notice(fmt::format("`count` {} leaves out: {}", options.count, fmt::join(left_out, ", ")));
  std::vector<TestCase> cases =
      make_testset(options.count, options.seed, alphabet, [&] { job.reporter.throw_if_cancelled(); });
  if (alphabet == Alphabet::letters) {
    for (const TestCase& made : cases) require_classic_limits(made.puzzle.view());
  }
  if (options.size == TestsetSize::large) std::ranges::move(make_large_cases(options.seed), std::back_inserter(cases));

  CheckedSolver solver;
  Results results(options.convention.value_or(Convention::programmers));
  std::string rows;
  std::string capitals;
  for (const TestCase& made : cases) {
    const PuzzleView puzzle = made.puzzle.view();
    results.set(puzzle, solver.solve(puzzle));
    const auto value_at = [&](std::size_t at) {
      if (columns[at] == aims) return Value{made.aims, info(aims).kind};
      Value value = results.value(columns[at]);
      if (alphabet == Alphabet::genes && info(columns[at]).role == Role::puzzle)
        value.text = capitals = upper_case(value.text);
      return value;
    };
    table.append_row(value_at, rows);
    job.reporter.count_rows(1);
  }
  write_table(table, rows, output.to);
  return job.reporter.finish();
}

}  // namespace wordladder
