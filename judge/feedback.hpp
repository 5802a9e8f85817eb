// What a student and an instructor are told of a trial.
#pragma once

#include "judge/trial.hpp"

namespace wordladder {

// As a case's verdict is written. One that could not be run counts as crashed.
std::string_view case_verdict(Verdict verdict);
std::string_view student_verdict(Verdict verdict);

// "wrong: expected 4, got 3"
std::string describe(const Attempt& attempt);

// One line, with the failing puzzle as it is in the set.
std::string failing_example(const Trial& trial, const mistakes::Diagnosis& diagnosis);

// The smallest failure, shrunk within that much of the program's time, and the mistake if it is known. Unless it is to
// be `only_one`, more failures follow where that one does not show the mistake, or a wrong answer that was counted.
enum class Failures { only_one, as_needed };
std::string explain_failure(const Trial& trial, const mistakes::Diagnosis& diagnosis, Seconds shrinking,
                            Failures failures = Failures::as_needed);

// "30 cases: 23 passed, 7 wrong"
std::string tally(const Trial& trial);

// With no more than two decimals.
double rounded_score(double score);
std::string score_text(double score);

}  // namespace wordladder
