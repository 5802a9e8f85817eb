// How hard people find a puzzle. docs/difficulty.md gives the formula and the evidence for it.
#pragma once

#include <array>
#include <bitset>
#include <string>

#include "generator/grade/difficulty.hpp"
#include "solver/solver.hpp"

namespace wordladder {

// All that the score depends on.
struct Features {
  int steps = 0;
  int differing_letters = 0;  // under other rules, least_steps()
  int vowel_shifts = 0;       // places that go from vowel to consonant or back
  int begin_neighbours = 1;
  int target_neighbours = 1;
  int openings = 0;
  std::uint64_t ladders = 1;
  int rare_words = 0;
};

// The features that the two ends and the steps settle by themselves.
Features compare_ends(std::string_view begin, std::string_view target, Rules rules, int steps);

// From 0 to 1000. Integer arithmetic makes it the same on every platform.
int score_tenths(const Features& features);
Difficulty difficulty_for(int score_tenths);

constexpr Range all_scores{0, 1000};
Range scores_of(Difficulty grade);

// No puzzle outside this range of steps can have one of the wanted scores, which are in tenths.
Range steps_possible_for(Range wanted, Rules rules, bool may_need_rare_words);

inline constexpr std::array<std::string_view, 9> tag_names{"unique",         "direct",        "detour",
                                                           "vowel-shift",    "narrow-target", "rare-word",
                                                           "target-missing", "cut-off",       "blocked-word"};
using Tags = std::bitset<tag_names.size()>;
void append_tags(Tags tags, std::string& out);

struct Rating {
  Difficulty difficulty = Difficulty::unsolvable;
  int score_tenths = 0;
  Tags tags;
};

// For sorting: unsolvable puzzles follow the hardest, and bad rows, which have no rating, follow those.
inline int sort_rank(const Rating* rating) {
  if (rating == nullptr) return INT_MAX;
  return rating->difficulty == Difficulty::unsolvable ? INT_MAX - 1 : rating->score_tenths;
}

// The answer must have Detail::ladders.
Rating rate(const PuzzleView& puzzle, const Answer& answer);

}  // namespace wordladder
