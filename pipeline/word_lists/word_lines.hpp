// A dictionary with no header: a word at the start of each line, perhaps with a number before it or a count after it.
#pragma once

#include <span>

#include "pipeline/table/layout.hpp"
#include "pipeline/text/chunk_reader.hpp"
#include "pipeline/word_lists/word_sieve.hpp"

namespace wordladder {

// Throws Refusal if it is unclear which of a line's words is meant.
void read_word_lines(ChunkReader& reader, Sieve& sieve);

// Comments start with #, //, ; or %, and the first two may also follow a space.
std::string_view without_comment(std::string_view line);

// Whether the first line is a header, such as `word`, that the lines below show not to be one of them.
bool is_lone_header(std::string_view first, std::span<const std::string_view> below);

}  // namespace wordladder
