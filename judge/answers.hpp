// What a program is asked for, and whether what it said is that.
#pragma once

#include "pipeline/columns/results.hpp"
#include "process/process.hpp"

namespace wordladder {

// A number, counted by the convention; or else a shortest ladder, or nothing.
struct Asked {
  Convention counting = Convention::programmers;
  bool is_ladder = false;
};

enum class Verdict { passed, wrong, crashed, too_slow, compile_error, no_solution };

struct Attempt {
  Verdict verdict = Verdict::passed;
  std::string actual{};  // its answer, or how it ended
  std::string errors{};  // the end of its standard error
  std::string note{};    // a misunderstanding of the task, in a learner's words
  std::string expected{};
  std::optional<int> steps{};  // that its answer stands for, if it is of the kind asked
  Seconds time{};
};

// A case as programs read it: the ends, the word count, then a word a line.
std::string case_input(const PuzzleView& puzzle);

std::string expected_answer(Asked asked, const Answer& right);

// Passed or wrong.
Attempt judge_answer(std::string_view said, Asked asked, const PuzzleView& puzzle, const Answer& right);

// Whole if a classic puzzle's ladder could be as long, and otherwise its first few words and their count.
std::string abridged(std::string_view words);

}  // namespace wordladder
