// The one table of columns. Readers, writers and `columns` all go by it.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "pipeline/table/table.hpp"
#include "pipeline/text/cell_values.hpp"
#include "pipeline/text/value.hpp"
#include "solver/solver.hpp"

namespace wordladder {

enum class Column {
  id,
  begin,
  target,
  words,
  dictionary,
  steps,
  status,
  path,
  ladders,
  difficulty,
  score,
  tags,
  answer,
  expected,  // read as an answer, and never written
  aims,
  rules,
  clues,
  theme,
  date,
  vocabulary,
  attempt,
  blanks,
  sheet_number,
  player,
  verdict,
  taken,
  fault,
  remaining,
  hint,
  reward,  // these two are written only when they are asked for
  prompt,
};
constexpr std::size_t column_count = static_cast<std::size_t>(Column::prompt) + 1;

// A file may have its own column of one of these names, so they are never a cause for refusal.
constexpr bool may_be_users_own(Column column) { return column >= Column::rules; }

// What is typed in from paper has these in place of an id and an attempt. Any other column stands for itself.
constexpr Column on_paper(Column column) {
  if (column == Column::id) return Column::sheet_number;
  return column == Column::attempt ? Column::blanks : column;
}

struct ColumnInfo {
  Column column;
  std::string_view name;
  Value::Kind kind;
  Detail needs;
  std::string_view synonyms;  // as header_key() gives them

  // For results only: whether we could have written this value, which is not empty.
  bool (*could_be_ours)(std::string_view value);
};

const std::array<ColumnInfo, column_count>& all_columns();
inline const ColumnInfo& info(Column column) { return all_columns()[static_cast<std::size_t>(column)]; }

bool is_our_id(std::string_view cell);

// The column that a header names, by its name or a synonym.
std::optional<Column> column_named(std::string_view header);

// Our name for that column, or the header as it is.
std::string_view usual_column_name(std::string_view header);

// A table of these columns, of which the first `usual` are written unless others are asked for.
Table table_of(const TableOptions& options, const std::vector<Column>& columns, std::size_t usual = SIZE_MAX);

}  // namespace wordladder
