// Test sets, with answers that the independent checker has confirmed.
#pragma once

#include "pipeline/jobs/job.hpp"
#include "pipeline/table/table.hpp"

namespace wordladder {

Totals testset_rows(Job& job, const TestsetOptions& options, const TableOutput& output);

}  // namespace wordladder
