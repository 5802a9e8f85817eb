// Users' text stays text, whatever reads the output.
#pragma once

#include <string>
#include <string_view>

#include <wordladder/cells.hpp>

namespace wordladder {

// Quotes as RFC 4180 asks. With `guard_formulas`, what a spreadsheet would run gets a leading apostrophe.
void append_cell(std::string_view text, char delimiter, bool guard_formulas, std::string& out);

// The cell without those apostrophes.
std::string unguarded(std::string_view cell);

// For a terminal: spells out all but tabs and line ends.
std::string without_control_codes(std::string_view text);

void append_json(Value value, std::string& out);

}  // namespace wordladder
