// Words and lists of words, as people type them into a cell.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "solver/words/spelling.hpp"

namespace wordladder {

// Without spaces at either end, no-break and zero-width ones included.
std::string_view trim_spaces(std::string_view text);

// The same. Nearly every cell is empty or has letters at both ends, and this tells that without a call.
inline std::string_view trim(std::string_view text) {
  return text.empty() || (is_plain_letter(text.front()) && is_plain_letter(text.back())) ? text : trim_spaces(text);
}

// Trimmed, and without a pair of straight or curly quotes around it.
std::string_view unquote(std::string_view text);

// These give the cell itself if it is clean already, and otherwise a view of `buffer`. They throw BadPuzzle.
std::string_view clean_word(std::string_view cell, std::string_view role, const Spelling& spelling,
                            std::string& buffer);
std::string_view clean_list(std::string_view cell, const Spelling& spelling, std::string& buffer);

// Removes and returns the next run of letters and numbers, with any apostrophe inside it. Empty if there is none left.
std::string_view take_word(std::string_view& text);

// Whether such a word has no letter.
bool is_number(std::string_view word);

// Removes the text up to the next arrow or dash, and that too. Returns the text, trimmed.
std::string_view take_until_arrow(std::string_view& text);

// The quick way through ["hot", "dot"] or ['hot', 'dot'], where `text` starts with such a list of plain words. Puts
// them in `words` and returns the list's size, or returns 0.
std::size_t read_plain_list(std::string_view text, std::string& words);

// For guessing what a cell is.
std::optional<std::string> try_clean_word(std::string_view cell);
std::optional<std::string> try_clean_list(std::string_view cell);

}  // namespace wordladder
