// A puzzle as a question for a language model.
#pragma once

#include <string>

#include "solver/puzzle/puzzle.hpp"

namespace wordladder {

// One line, with the rules, any list, and how to answer so that the answer can be marked. It does not tell whether
// there is a ladder.
std::string prompt_for(const PuzzleView& puzzle);

}  // namespace wordladder
