// The ladder with which a book shows how to play.
#pragma once

#include "publish/entries.hpp"

namespace wordladder {

// A short one like the set's, which gives none of them away. Where the words allow no other, it is the start of the
// first that has a ladder, and with no such puzzle there is none.
std::optional<Entry> worked_example(const std::vector<Entry>& entries, const WordSource& words);

}  // namespace wordladder
