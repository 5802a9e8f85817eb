// Makes the edits to a set, and fills in what its rows then lack.
#pragma once

#include "pipeline/jobs/job.hpp"

namespace wordladder {

// A row that cannot be filled is reported as bad, and left as it was. The set must have its cells.
Set compose_set(Job& job, const Set& set, std::span<const Edit> edits, GenerateOptions options);

}  // namespace wordladder
