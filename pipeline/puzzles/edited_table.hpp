// A table in memory whose cells can be changed. All that is not changed is written back byte for byte.
#pragma once

#include "pipeline/puzzles/puzzle_file.hpp"

namespace wordladder {

class EditedTable {
 public:
  // The layout is that of the text.
  EditedTable(std::string text, BatchLayout layout);

  // Call it for each record, in order. Returns the row's number.
  std::size_t add_row(const Record& record, std::size_t line);

  bool has(Column column) const {
    return layout_.place(column) != Layout::nowhere && (layout_.has(column) || is_filled(column));
  }

  // Trimmed. Empty if there is no such column.
  std::string_view cell(std::size_t row, Column column) const;

  // Appends the column if the table lacks it.
  void set(std::size_t row, Column column, Value value);

  // A table with no header, or of a kind that we only read, cannot be kept as it is. It becomes CSV.
  bool is_kept() const;
  bool is_json() const { return layout_.dialect.is_json(); }
  Format format() const;

  std::string text() const;

 private:
  struct Cell {
    std::string text;
    Value::Kind kind = Value::Kind::absent;
    bool is_new = false;
  };
  struct Row {
    std::size_t start;  // in the text
    std::size_t size;
    std::vector<Cell> cells;
    std::string other_keys;
    bool is_changed = false;
  };

  bool is_filled(Column column) const;
  void append_row(const Row& row, std::string& out) const;
  void append_names(std::size_t first, std::string& out) const;
  char delimiter() const { return is_kept() ? layout_.dialect.delimiter : ','; }

  std::string text_;
  BatchLayout layout_;
  std::vector<std::size_t> line_starts_{0};
  std::vector<Row> rows_;
};

}  // namespace wordladder
