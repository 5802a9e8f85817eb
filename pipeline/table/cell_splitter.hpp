// From one record of a table to its cells.
#pragma once

#include <array>
#include <string>
#include <vector>

#include <wordladder/cells.hpp>
#include "pipeline/text/record_scanner.hpp"

namespace wordladder {

class CellSplitter {
 public:
  struct Rest {
    std::string_view text;     // whatever follows the cells asked for, unsplit
    bool stray_quote = false;  // a quote ran over a line end, and closed in the middle of a cell
  };

  // A bare bracketed list is one cell only at the two `list_places`, or anywhere if they are not yet known.
  explicit CellSplitter(Dialect dialect, std::optional<std::array<std::size_t, 2>> list_places = std::nullopt)
      : dialect_(dialect), list_places_(list_places) {}

  // The cells last until the next call.
  Rest split(std::string_view record, std::size_t most_cells, std::vector<Value>& cells);

  // Of a delimited record: each cell with its quotes and spaces, as views of the record.
  std::vector<std::string_view> cells_as_typed(std::string_view record);

  // Whether the record is only spaces and separators, a code fence, or a table's rule.
  bool is_blank(std::string_view record) const;

  // A record that starts with # or //, unless it is a spreadsheet's error value, or reaches the column `last_needed`.
  bool is_comment(std::string_view record, std::size_t last_needed = SIZE_MAX) const;

 private:
  void split_at_arrows(std::string_view record, std::vector<Value>& cells);
  std::string_view take_cell(std::string_view& rest, bool may_be_list);
  std::string_view take_quoted(std::string_view& rest, std::size_t opening);
  std::string_view take_markdown_cell(std::string_view& rest);
  std::string_view take_through(std::string_view& rest, std::size_t from);
  bool is_list_place(std::size_t place) const {
    return !list_places_ || place == (*list_places_)[0] || place == (*list_places_)[1];
  }
  bool ends_cell(std::string_view after) const;
  std::string_view without_escapes(std::string_view text, std::string_view escaped);

  Dialect dialect_;
  std::optional<std::array<std::size_t, 2>> list_places_;
  std::string_view last_as_typed_;
  std::string unescaped_;
  std::size_t record_size_ = 0;
  bool stray_quote_ = false;
  bool may_have_list_ = true;  // false once a search for a closing bracket has failed
};

}  // namespace wordladder
