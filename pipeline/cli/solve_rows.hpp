// The loop that solve, grade and check share.
#pragma once

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "pipeline/cli/row_writer.hpp"
#include "pipeline/puzzles/row_solver.hpp"

namespace wordladder {

inline void solve_rows(Session& session, PuzzleFile& file, SolveOptions options) {
  const SolveJob job(file, std::move(options));
  session.files().leave_out(job.left_out);
  std::vector<std::string> stale;
  for (const PlannedColumn* column : job.recomputed) {
    if (column->place < file.layout().shown && !column->needs_our_id) stale.push_back(column->name);
  }
  if (!stale.empty()) session.console().notice(fmt::format("{}: recomputing {}", file.name(), fmt::join(stale, ", ")));

  RowWriter writer(session, job.table.header(), job.options.sorts);
  run_in_order(file.chunks(), worker_for_each_thread<RowSolver>(job), [&](Batch& batch) { writer.write(batch); });
  writer.finish();
}

}  // namespace wordladder
