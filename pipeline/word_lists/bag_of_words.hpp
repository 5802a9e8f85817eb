// A bag of words: every word in the text counts, whatever stands between them. Comments and headings do not.
#pragma once

#include "pipeline/word_lists/word_sieve.hpp"

namespace wordladder {

enum class Headings { skipped, none };

void read_bag_of_words(std::string_view text, Headings has, Sieve& sieve);

}  // namespace wordladder
