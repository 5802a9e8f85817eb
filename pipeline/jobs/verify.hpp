// Has the independent checker work out each row, and writes a row for each wrong claim.
#pragma once

#include "pipeline/jobs/job.hpp"
#include "pipeline/table/table.hpp"

namespace wordladder {

// Throws Refusal if no row claims anything.
Totals verify_rows(Job& job, const Input& input, const VerifyOptions& options, const TableOutput& output);

}  // namespace wordladder
