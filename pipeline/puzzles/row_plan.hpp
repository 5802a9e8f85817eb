// What solve, grade and check write for each row: the input's columns, with results in their places or after the rest.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "pipeline/guessing/batch_layout.hpp"

namespace wordladder {

struct PlannedColumn {
  bool holds_result() const { return computed && info(*computed).could_be_ours != nullptr; }

  // Whether, in a good row, the input's cell has no say.
  bool is_always_computed() const {
    if (!computed || computed == Column::player) return false;
    return place == Layout::nowhere || (!is_optional && computed <= Column::words);
  }

  std::string name;
  std::size_t place = Layout::nowhere;  // in the input
  std::optional<Column> computed{};     // or else the input's cell is kept
  bool is_optional = false;             // a JSON key, written only for the records that have it
  bool needs_our_id = false;            // another command's result, refreshed only in a row that we generated
};

struct RowPlan {
  std::vector<PlannedColumn> columns;  // all that `columns` may ask for
  std::size_t usual = 0;               // how many are written without it
};

// `own` are the command's own columns. With `has_later_keys`, those that only later JSON records have are written too.
RowPlan plan_row(const BatchLayout& layout, const std::vector<Column>& own, const std::string& prefix,
                 bool has_later_keys);

// For a table of several files: adds the names that `shared` lacks. A name may come more than once.
void add_columns(std::span<const std::string> names, Cells& shared);

// The plan with those for its usual columns, and blanks in the ones that its own file lacks. None leave it as it is.
RowPlan sharing_columns(RowPlan plan, const Cells& shared);

}  // namespace wordladder
