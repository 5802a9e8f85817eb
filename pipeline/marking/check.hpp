// Marks the attempts in one table, or in a class's files, row by row or as a grid.
#pragma once

#include "pipeline/jobs/job.hpp"
#include "pipeline/table/table.hpp"

namespace wordladder {

Totals check_rows(Job& job, const Input& input, const CheckOptions& options, const TableOutput& output);

// Among several files, one that holds no attempts counts as a bad row, and the rest are marked.
Totals check_files(Job& job, std::span<const File> files, const CheckOptions& options, const TableOutput& output);

}  // namespace wordladder
