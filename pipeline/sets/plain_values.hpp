// The solver's puzzles and answers, as the public API's plain values.
#pragma once

#include <wordladder/values.hpp>

#include "generator/grade/grader.hpp"

namespace wordladder {

std::vector<std::string> owned_words(const std::vector<std::string_view>& words);

// Its rules are named unless they go without saying.
Puzzle puzzle_of(const PuzzleView& puzzle);
Solution solution_of(const Answer& answer);
Grade grade_of(const Rating& rating);

}  // namespace wordladder
