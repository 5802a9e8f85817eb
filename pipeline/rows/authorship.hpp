// Tells the cells that we wrote from those that someone typed. Only the first kind may ever be replaced.
//
// A row is generated if it has our `id`, `status` or `verdict`. In such a row, a result is generated if we could have
// written its value. People edit paths, clues and captions, so those count as generated only on further evidence.
#pragma once

#include <functional>

#include "generator/lexicon/lexicon.hpp"
#include "pipeline/rows/row.hpp"

namespace wordladder {

// A row's trimmed cell, or nothing.
using CellOf = std::function<std::string_view(Column)>;

bool is_generated_row(const CellOf& cell);

// For any column but `clues` and `theme`. The puzzle's ends may be blank.
bool is_generated_cell(Column column, const CellOf& cell, const PuzzleView& puzzle, const OwnPath& path);

// The puzzle's dictionary, or else the built-in edition, over which it has that id. Null if there is none.
const Dictionary* dictionary_with_id(PuzzleView puzzle, std::string_view id);

// Whether the id is that of the puzzle between the path's ends.
bool is_id_of_path(std::string_view id, const OwnPath& path, PuzzleView puzzle);

// Of a generated row whose ends were blanked or retyped: whether the caption is the one that we gave its old ends.
bool is_leftover_caption(const Row& row, const Lexicon& lexicon, std::span<const Theme> users_themes);

}  // namespace wordladder
