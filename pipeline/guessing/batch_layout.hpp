// What a batch of puzzles needs of a table, and which of a file's columns is which of ours.
#pragma once

#include <map>

#include "pipeline/columns/columns.hpp"
#include "pipeline/guessing/layout_finder.hpp"

namespace wordladder {

// What the user has said about a batch file. The rest is detected.
struct InputOptions {
  TableHints hints;
  std::map<Column, std::string> map;  // to a header or a column's number; empty for "there is none"
  bool strict = false;
  bool ends_may_differ = false;  // in length, as under add-remove
  std::vector<Column> needed{Column::begin, Column::target};
  bool is_main_input = true;  // the options that settle a layout apply only to that
};

struct BatchLayout : Layout {
  std::size_t place(Column column) const { return places[static_cast<std::size_t>(column)]; }
  bool has(Column column) const { return place(column) < shown; }
  std::size_t place_or_on_paper(Column column) const { return place(has(column) ? column : on_paper(column)); }

  std::array<std::size_t, column_count> places{};
};

// Looks at the start of the input, and leaves the reader at the first row. Throws Refusal rather than guess.
BatchLayout find_batch_layout(ChunkReader& reader, const InputOptions& options);

}  // namespace wordladder
