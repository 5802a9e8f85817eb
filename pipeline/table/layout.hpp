// How a table is written. find_layout() works it out, and RecordReader reads by it.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <string>
#include <vector>
#include <wordladder/problem.hpp>

#include "pipeline/text/record_scanner.hpp"

namespace wordladder {

constexpr std::size_t max_columns = 16'384;  // as in Excel
constexpr std::size_t max_json_keys = 1000;

using Cells = std::vector<std::string>;

struct Layout {
  static constexpr std::size_t nowhere = SIZE_MAX;

  struct Row {
    std::string_view operator[](std::size_t place) const {
      return place < cells.size() ? cells[place] : std::string_view();
    }

    std::size_t line = 1;
    std::string text;
    Cells cells;  // without the empty ones at the end
  };

  // What may run on from the last column, over more cells.
  enum class Spill { nothing, words, text };

  // What the finder sees.
  Dialect dialect;
  std::vector<Row> titles;
  Row header;  // with no cells if there is none
  std::vector<Row> sample;
  bool shares_lines = false;        // JSON records do, so a line's number does not locate one
  bool is_header_in_doubt = false;  // it could be a puzzle
  std::string line_end = "\n";
  std::vector<Problem> notices;

  // What the columns mean, for the caller to fill in.
  Cells names;
  std::size_t shown = 0;  // the file's own columns; after them come keys that a later JSON record may bring
  std::array<std::size_t, 2> list_places{nowhere, nowhere};
  Spill spill = Spill::nothing;
  std::size_t last_needed = nowhere;  // a line that reaches this column is no comment; nowhere if a word comes first
  std::function<std::size_t(std::string_view key)> place_of_synonym;
  std::vector<std::pair<std::size_t, std::size_t>> synonyms;  // in a CellTable: a column, and one that may stand for it
  std::size_t place_of_broken_json = 0;                       // a record that does not parse is kept there, as text
  std::vector<std::size_t> nested_places;  // their names are paths into JSON, such as input.beginWord
};

}  // namespace wordladder
