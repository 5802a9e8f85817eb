// Gives each of our columns its place in a file, by `map` or by name.
#pragma once

#include "pipeline/guessing/batch_layout.hpp"

namespace wordladder {

// Fills in `places` from the names. Throws Refusal if a needed column is missing, or two could be one of ours.
void assign_columns(BatchLayout& layout, const InputOptions& options);

// Throws Refusal where the sample shows that the wrong column, or none, would be read as the word list.
void check_words_column(BatchLayout& layout, const InputOptions& options);

// Past the columns that a list may spill into from `place`: those with no name, or one such as "Unnamed: 4" or "word2".
std::size_t end_of_series(const Cells& names, std::size_t place);

// Whether the cell at `place`, or the single words from there up to `end`, seem to be a list for those ends.
bool looks_like_word_list(const Cells& row, std::size_t place, std::size_t end, std::string_view begin,
                          std::string_view target);

// The `option` that settles a doubt, if options apply to this file, and a refusal that ends with that advice.
std::string advice_for(const InputOptions& options, std::string_view option);
Refusal layout_refusal(const InputOptions& options, std::string_view cause, std::string_view option);

}  // namespace wordladder
