// Makes a set: the generator fills each batch, and the threads check its puzzles and turn them into rows.
#pragma once

#include "pipeline/jobs/job.hpp"
#include "pipeline/table/table.hpp"

namespace wordladder {

Totals generate_rows(Job& job, const GenerateOptions& options, const TableOutput& output);

}  // namespace wordladder
