// Cells that hold phrases: the clues of a ladder, or the themes of a word.
#pragma once

#include <string>
#include <vector>

#include <wordladder/cells.hpp>

namespace wordladder {

// On one line, and with no bar, which would part it in two.
std::string clean_phrase(std::string_view cell);

// From a JSON array, or from between the `separators`. An empty cell has none.
std::vector<std::string> phrases_in(std::string_view cell, std::string_view separators = "|");

// As an array for JSON, and otherwise between bars. The value is a view of `buffer`.
Value phrases_value(const std::vector<std::string>& phrases, bool as_json, std::string& buffer);

}  // namespace wordladder
