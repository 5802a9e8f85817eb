// The jobs that solve each row of a table as it streams by. They differ only in the columns that they write.
#pragma once

#include "pipeline/jobs/job.hpp"
#include "pipeline/table/table.hpp"

namespace wordladder {

Totals solve_rows(Job& job, const Input& input, const SolveOptions& options, const TableOutput& output);
Totals grade_rows(Job& job, const Input& input, const GradeOptions& options, const TableOutput& output);

// It refreshes no result, and solves only for the columns that are asked for. A row may be unfinished.
Totals copy_rows(Job& job, const Input& input, const ReadOptions& options, const TableOutput& output);

}  // namespace wordladder
