// All the shortest ladders of a puzzle, or why it has none.
#pragma once

#include "pipeline/jobs/job.hpp"

namespace wordladder {

Ladders find_ladders(Job& job, const PuzzleView& puzzle, const LadderOptions& options, Solver& solver);

}  // namespace wordladder
