// Cells of our columns, as we write them and as they come back from another format.
#pragma once

#include "pipeline/columns/columns.hpp"

namespace wordladder {

// Of a cell that could be our score.
int tenths_in(std::string_view score);

// However a spreadsheet or JSON has spelt it.
bool is_same_result(Column result, std::string_view old, std::string_view fresh);

// The cell with the type that we give that column: a number, a list or an array of clues. What we could not have
// written stays as it is. The value may be a view of `buffer`.
Value canonical_cell(Column column, Value given, bool as_json, std::string& buffer);

}  // namespace wordladder
