// Gradescope's results.json.
#pragma once

#include "judge/scoring.hpp"
#include "judge/trial.hpp"

namespace wordladder {

// Unless it `shows_cases`, all the cases make one test: Gradescope hides the score from a student if any test is
// hidden.
std::string gradescope_results(const Trial& trial, const std::string& explanation, Scoring scoring, bool shows_cases);

}  // namespace wordladder
