// What a set's rows show of the options that made it, so that a new puzzle suits them.
#pragma once

#include "api/draft.hpp"

namespace wordladder {

// The given options, with the set's dictionary, rules, vocabulary and kind of clue where they are silent.
GenerateOptions with_words_of(const Draft& draft, GenerateOptions options, Job& job);

// The same, with its lengths, steps, slack and themes.
GenerateOptions with_shape_of(const Draft& draft, GenerateOptions options, const Lexicon& lexicon);

}  // namespace wordladder
