// What solve, grade, check and copy write for each row: the input's columns, with results in their places or after
// them.
#pragma once

#include <span>

#include "pipeline/guessing/batch_layout.hpp"

namespace wordladder {

// How an output column gets its cell. A bad row has no results, so it keeps its own cells where that says `computed`.
enum class Filling {
  kept,
  canonical,            // the input's cell, with the type that we give that column
  computed,             // whatever the input has
  computed_if_blank,    // a setting, or a column that is written on request
  refreshed,            // a result of this job, which the input has too
  refreshed_if_our_id,  // another job's result
  player,               // the row's own, or else its file's name
};

struct PlannedColumn {
  bool is_refreshed() const { return filling == Filling::refreshed || filling == Filling::refreshed_if_our_id; }

  std::string name;
  std::size_t place = Layout::nowhere;  // in the input
  Filling filling = Filling::kept;
  std::optional<Column> column{};  // unless it is someone's own
  bool is_optional = false;        // a JSON key, written only for the records that have it
};

struct RowPlan {
  std::vector<PlannedColumn> columns;  // all that `columns` may ask for
  std::size_t usual = 0;               // how many are written without it
  std::size_t in_every_row = 0;        // of those; the rest are optional
};

// What a job does with a row.
struct RowTask {
  std::vector<Column> own;  // its results, and the settings that they need
  std::string prefix{};
  Filling puzzle = Filling::computed;               // of begin, target and words, which get our names if it is this
  Filling solution = Filling::refreshed_if_our_id;  // of those results that are not its own
  Filling others = Filling::kept;
  std::vector<Role> on_request{Role::solution, Role::answer};  // what else `columns` may ask for, besides the puzzle
  Column status = Column::status;                              // which says `error` in a bad row
};

// With `has_later_keys`, the columns that only later JSON records have are written too.
RowPlan plan_row(const BatchLayout& layout, const RowTask& task, bool has_later_keys);

// For a table of several files: adds the names that `shared` lacks. A name may come more than once.
void add_columns(std::span<const std::string> names, Cells& shared);

// The plan with those for its usual columns, and blanks in the ones that its own file lacks. None leave it as it is.
RowPlan sharing_columns(RowPlan plan, const Cells& shared);

}  // namespace wordladder
