// Finds the words in a JSON document, or in JSON Lines.
#pragma once

#include "pipeline/word_lists/word_list.hpp"
#include "pipeline/word_lists/word_sieve.hpp"

namespace wordladder {

// Throws BadPuzzle if the text is not JSON, and Refusal
// if it is unclear where the words are.
void read_json_word_list(std::string_view text, ListKind kind, Sieve& sieve);

}  // namespace wordladder
