// What a program is asked for, and whether what it said is that.
#pragma once

#include "pipeline/columns/results.hpp"
#include "process/process.hpp"

namespace wordladder {

struct Asked {
  enum class Form {
    number,       // counted by the convention
    ladder,       // any shortest one, or nothing
    all_ladders,  // every shortest one, in any order, as in LeetCode 126
  };

  Convention counting = Convention::programmers;
  Form form = Form::number;
  bool expects_genes = false;  // so the program may know only A, C, G and T
};

// What LeetCode asks of a function of that name, in camel or snake case. Nothing if the name is not one of its own.
std::optional<Asked> asked_by_leetcode(std::string_view function);

enum class Verdict { passed, wrong, crashed, too_slow, compile_error, no_solution };

struct Attempt {
  Verdict verdict = Verdict::passed;
  std::string actual{};  // its answer, or how it ended
  std::string errors{};  // the end of its standard error
  std::string note{};    // a misunderstanding of the task, in a learner's words
  std::string expected{};
  std::optional<int> steps{};  // that its answer stands for, if it is of the kind asked
  Seconds time{};
  bool has_started = true;     // the program ran, or its function was entered
  bool lacks_ladders = false;  // those that it gave are right, but there are more
};

// A case as programs read it: the ends, the word count, then a word a line.
std::string case_input(const PuzzleView& puzzle);

std::string expected_answer(Asked asked, const Answer& right);

// Passed or wrong. The words that it said may be in any letter case.
Attempt judge_answer(std::string_view said, Asked asked, const PuzzleView& puzzle, const Answer& right);

// Whole if a classic puzzle's ladder could be as long, and otherwise its first few words and their count.
std::string abridged(std::string_view words);

}  // namespace wordladder
