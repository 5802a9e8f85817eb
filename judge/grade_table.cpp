#include "judge/grade_table.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "pipeline/guessing/layout_finder.hpp"
#include "pipeline/table/cell_splitter.hpp"
#include "pipeline/text/cell_values.hpp"
#include "pipeline/text/escaping.hpp"
#include "pipeline/text/word_cells.hpp"
#include "solver/words/text.hpp"

namespace wordladder {
namespace {

// Moodle's headings are in the site's language, so a header is known only by its width.
Look look_of_gradebook_row(const Cells& row) {
  return row.size() >= 3 && row[0].find_first_of(",;\t") == std::string::npos ? Look::either : Look::other;
}

}  // namespace

GradeTable GradeTable::read(const File& file) {
  ChunkReader reader(file);
  const TableKind kind{
      {{Syntax::delimited, ','}, {Syntax::delimited, ';'}, {Syntax::delimited, '\t'}}, 2, look_of_gradebook_row};
  const Layout layout = find_layout(reader, kind, {.has_header = true});
  GradeTable table{layout.dialect.delimiter, reader.stored_as().needs_mark_as_utf8(), layout.header.cells, {}};
  RecordScanner records(reader.peek_all(64), layout.dialect, true);
  CellSplitter splitter(layout.dialect, layout.list_places);
  std::vector<Value> cells;
  while (const auto record = records.next()) {
    if (splitter.is_blank(*record)) continue;
    splitter.split(*record, max_columns, cells);
    Cells& row = table.rows.emplace_back(std::max(cells.size(), table.header.size()));
    std::ranges::transform(cells, row.begin(), [](const Value& cell) { return std::string(cell.text); });
  }
  return table;
}

std::size_t GradeTable::column_named(std::string_view key) const {
  return std::ranges::find(header, key, [](const std::string& name) { return header_key(name); }) - header.begin();
}

// The cells are the platform's own, and it would not know one that was guarded against spreadsheets.
std::string GradeTable::text() const {
  std::string text = has_byte_order_mark ? "\xef\xbb\xbf" : "";
  const auto append_row = [&](const Cells& row) {
    for (const std::string& cell : row) {
      append_cell(cell, delimiter, false, text);
      text += delimiter;
    }
    text.back() = '\n';
  };
  append_row(header);
  std::ranges::for_each(rows, append_row);
  return text;
}

// The last point or comma is the decimal mark, as it is to Canvas's importer.
std::optional<Points> Points::in(std::string_view cell) {
  cell = trim(cell);
  const std::size_t last_mark = cell.find_last_of(".,");
  const auto is_in_number = [](char byte) {
    return is_digit(byte) || !is_ascii(byte) || std::string_view(".,' ").find(byte) != std::string_view::npos;
  };
  if (cell.empty() || !is_digit(cell.front()) || !is_digit(cell.back()) || !std::ranges::all_of(cell, is_in_number))
    return std::nullopt;
  std::string number;
  for (std::size_t at = 0; at < cell.size(); ++at) {
    if (is_digit(cell[at]) || at == last_mark) number += at == last_mark ? '.' : cell[at];
  }
  const std::optional<double> value = parse_decimal(number);
  return value ? std::optional(Points{*value, last_mark == std::string_view::npos ? '.' : cell[last_mark]})
               : std::nullopt;
}

std::string Points::text_of_share(double share) const {
  std::string text = fmt::format("{:.2f}", share * value);
  std::ranges::replace(text, '.', decimal_mark);
  return text;
}

}  // namespace wordladder
