// The job of `compose`: reads a set, fills in its blanks, and writes it back as nearly as it was.
#pragma once

#include "pipeline/jobs/job.hpp"
#include "pipeline/table/table.hpp"

namespace wordladder {

Totals compose_rows(Job& job, const Input& input, const ComposeOptions& options, const TableOutput& output);

}  // namespace wordladder
