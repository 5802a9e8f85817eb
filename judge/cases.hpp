// The puzzles that programs are tried on.
#pragma once

#include <algorithm>
#include <memory>

#include "judge/lettering.hpp"
#include "pipeline/jobs/job.hpp"
#include "solver/solver.hpp"

namespace wordladder {

struct JudgedCase {
  // The right answer is worked out here.
  explicit JudgedCase(OwnedPuzzle clean, std::shared_ptr<const Lettering> in_file = std::make_shared<Lettering>());

  // Another puzzle in this one's place, in the same letter case.
  JudgedCase with_puzzle(OwnedPuzzle other) const;

  // For a program that must list every shortest ladder. If they have over 100,000 words in all, which is LeetCode's
  // limit, the target is moved nearer.
  JudgedCase with_few_ladders() const;

  OwnedPuzzle puzzle;
  std::shared_ptr<const Lettering> lettering;
  OwnedPuzzle given;  // to the program
  Answer right;       // only its outcome, steps and count of ladders
  std::string id;
  std::string aims;
};

// The file's own answers are not used. Throws Refusal if there is no case.
std::vector<JudgedCase> read_cases(Job& job, const Input& input, const ReadOptions& options);

inline std::size_t count_words(const OwnedPuzzle& puzzle) {
  return puzzle.words.empty() ? 0 : std::ranges::count(puzzle.words, ' ') + 1;
}

}  // namespace wordladder
