#include "pipeline/jobs/testset.hpp"

#include <fmt/format.h>

#include "generator/testset/testset.hpp"
#include "pipeline/columns/results.hpp"
#include "pipeline/table/row_writer.hpp"
#include "solver/checked_solver.hpp"

namespace wordladder {

Totals testset_rows(Job& job, const TestsetOptions& options, const TableOutput& output) {
  using enum Column;
  const std::vector columns{id, begin, target, words, steps, status, aims, prompt};
  const Table table = table_of(output, columns, columns.size() - 1);
  if (const auto left_out = mistakes_left_out(options.count); !left_out.empty())
    job.reporter.notice(fmt::format("`count` {} leaves out: {}", options.count, fmt::join(left_out, ", ")));
  std::vector<TestCase> cases = make_testset(options.count, options.seed, [&] { job.reporter.throw_if_cancelled(); });
  for (const TestCase& made : cases) require_classic_limits(made.puzzle.view());
  if (options.size == TestsetSize::large) std::ranges::move(make_large_cases(options.seed), std::back_inserter(cases));

  CheckedSolver solver;
  Results results;
  std::string rows;
  for (const TestCase& made : cases) {
    const PuzzleView puzzle = made.puzzle.view();
    results.set(puzzle, solver.solve(puzzle));
    const auto value_at = [&](std::size_t at) {
      return columns[at] == aims ? Value{made.aims, info(aims).kind} : results.value(columns[at]);
    };
    table.append_row(value_at, rows);
    job.reporter.count_rows(1);
  }
  write_table(table, rows, output.to);
  return job.reporter.finish();
}

}  // namespace wordladder
