// Test sets, with answers that the independent checker has confirmed.
#include "generator/testset/testset.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "api/job.hpp"
#include "api/options/option_rows.hpp"
#include "api/workbench.hpp"
#include "pipeline/columns/results.hpp"
#include "pipeline/table/row_writer.hpp"
#include "solver/checked_solver.hpp"

namespace wordladder {
namespace {

void for_each_case(const TestsetOptions& options, Job& job,
                   const std::function<void(const TestCase&, const Answer&)>& take) {
  option::check_fields(options);
  if (const auto left_out = mistakes_left_out(options.count); !left_out.empty())
    job.reporter.notice(fmt::format("`count` {} leaves out: {}", options.count, fmt::join(left_out, ", ")));
  CheckedSolver solver;
  Batch one_row;
  one_row.totals.rows = 1;
  std::vector<TestCase> cases = make_testset(options.count, options.seed, [&] { job.reporter.throw_if_cancelled(); });
  for (const TestCase& made : cases) require_classic_limits(made.puzzle.view());
  if (options.size == TestsetSize::large) std::ranges::move(make_large_cases(options.seed), std::back_inserter(cases));
  for (const TestCase& made : cases) {
    take(made, solver.solve(made.puzzle.view()));
    job.reporter.account(one_row);
  }
}

}  // namespace

std::vector<GradedPuzzle> Engine::testset(const TestsetOptions& options, const Context& context) const {
  Job job(*this, context);
  std::vector<GradedPuzzle> set;
  for_each_case(options, job, [&](const TestCase& made, const Answer& answer) {
    set.push_back(graded_puzzle(made.puzzle.view(), answer, false));
    set.back().cells.emplace_back(info(Column::aims).name, made.aims);
  });
  return set;
}

Totals Engine::testset_table(const TestsetOptions& options, const TableOptions& table, const Output& output,
                             const Context& context) const {
  Job job(*this, context);
  using enum Column;
  const std::vector columns{id, begin, target, words, steps, status, aims, prompt};
  const Table format = table_of(table, columns, columns.size() - 1);
  Results results;
  std::string rows;
  for_each_case(options, job, [&](const TestCase& made, const Answer& answer) {
    const PuzzleView puzzle = made.puzzle.view();
    results.set(puzzle, answer);
    format.append_row(
        [&](std::size_t at) {
          return columns[at] == aims ? Value{made.aims, info(aims).kind} : results.value(columns[at]);
        },
        rows);
  });
  write_table(format, rows, output);
  return job.reporter.finish();
}

}  // namespace wordladder
