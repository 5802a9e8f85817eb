// Finds the words in a JSON document, or in JSON Lines.
#pragma once

#include "pipeline/word_lists/word_sieve.hpp"

namespace wordladder {

// `beside` is what the text under a word's own key is taken for. Throws BadPuzzle if the text is not JSON, and Refusal
// if it is unclear where the words are.
void read_json_word_list(std::string_view text, Sieve& sieve, std::optional<ListColumn> beside);

}  // namespace wordladder
