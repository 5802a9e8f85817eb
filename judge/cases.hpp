// The puzzles that programs are tried on.
#pragma once

#include <algorithm>

#include "pipeline/jobs/job.hpp"
#include "solver/solver.hpp"

namespace wordladder {

struct JudgedCase {
  OwnedPuzzle puzzle;
  std::string id;
  std::string aims;
  Answer right;  // only its outcome and steps
};

// The right answers are worked out here, and not taken from the file. Throws Refusal if there is no case.
std::vector<JudgedCase> read_cases(Job& job, const Input& input, const ReadOptions& options);

inline std::size_t count_words(const OwnedPuzzle& puzzle) {
  return puzzle.words.empty() ? 0 : std::ranges::count(puzzle.words, ' ') + 1;
}

}  // namespace wordladder
