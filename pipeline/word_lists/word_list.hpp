// Reads a list of words. The option that names the file says what kind it is, and docs/formats.md gives their shapes.
#pragma once

#include <string>
#include <vector>

#include "pipeline/text/text_source.hpp"
#include "pipeline/word_lists/word_sieve.hpp"

namespace wordladder {

// Any of them may be JSON, or a table with a header. Otherwise:
enum class ListKind {
  dictionary,  // a word at the start of each line
  bag,         // every word in the text
  blocklist,   // a bag with no headings
  themes,      // a bag, which is one theme
  clues,       // a word and its clue on each line
};

// What a table's second column is, if it has two and that one has no known name.
constexpr std::optional<ListColumn> column_beside_word(ListKind kind) {
  if (kind == ListKind::clues) return ListColumn::clue;
  return kind == ListKind::themes ? std::optional(ListColumn::theme) : std::nullopt;
}

// Returns notices. Throws Refusal, also if there is no word.
std::vector<Problem> read_word_list(File input, ListKind kind, const Spelling& spelling, const TakeEntry& take);

}  // namespace wordladder
