// A dictionary with no header: a word at the start of each line, perhaps with a number before it or a count after it.
#pragma once

#include <span>

#include "pipeline/table/layout.hpp"
#include "pipeline/text/chunk_reader.hpp"
#include "pipeline/word_lists/word_sieve.hpp"

namespace wordladder {

// Throws Refusal if it is unclear which of a line's words is meant.
void read_word_lines(ChunkReader& reader, Sieve& sieve);

}  // namespace wordladder
