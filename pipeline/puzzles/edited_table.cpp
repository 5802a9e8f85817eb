#include "pipeline/puzzles/edited_table.hpp"

#include <algorithm>

namespace wordladder {

EditedTable::EditedTable(std::string text, BatchLayout layout) : text_(std::move(text)), layout_(std::move(layout)) {
  RecordScanner lines(text_, {Syntax::lines}, true);
  while (lines.next()) line_starts_.push_back(lines.position());
  for (const ColumnInfo& column : all_columns()) {
    if (layout_.header.cells.empty() && layout_.has(column.column))
      layout_.names[layout_.place(column.column)] = column.name;
  }
}

std::size_t EditedTable::add_row(const Record& record, std::size_t line) {
  const std::size_t earliest =
      std::max(line_starts_.at(line - 1), rows_.empty() ? 0 : rows_.back().start + rows_.back().size);
  Row& row = rows_.emplace_back(Row{text_.find(record.text, earliest), record.text.size(), {}, record.other_keys});
  for (const Value cell : record.cells) row.cells.push_back({std::string(cell.text), cell.kind});
  return rows_.size() - 1;
}

// A JSON record may have a key that the first lacks.
bool EditedTable::is_filled(Column column) const {
  const std::size_t place = layout_.place(column);
  return std::ranges::any_of(
      rows_, [&](const Row& row) { return place < row.cells.size() && row.cells[place].kind != Value::Kind::absent; });
}

std::string_view EditedTable::cell(std::size_t row, Column column) const {
  const std::vector<Cell>& cells = rows_[row].cells;
  return layout_.place(column) < cells.size() ? trim(cells[layout_.place(column)].text) : "";
}

void EditedTable::set(std::size_t row, Column column, Value value) {
  if (cell(row, column) == trim(value.text)) return;
  std::size_t& place = layout_.places[static_cast<std::size_t>(column)];
  if (place == Layout::nowhere) {
    place = layout_.names.size();
    layout_.names.emplace_back(info(column).name);
  }
  rows_[row].cells.resize(layout_.names.size());
  rows_[row].cells[place] = {std::string(value.text), value.kind, true};
  rows_[row].is_changed = true;
}

bool EditedTable::is_kept() const {
  return is_json() || (layout_.dialect.syntax == Syntax::delimited && layout_.dialect.delimiter != ' ' &&
                       !layout_.header.cells.empty());
}

Format EditedTable::format() const {
  if (is_json()) return layout_.dialect.syntax == Syntax::json_lines ? Format::jsonl : Format::json;
  return delimiter() == '\t' ? Format::tsv : Format::csv;
}

void EditedTable::append_row(const Row& row, std::string& out) const {
  const std::size_t start = out.size();
  for (std::size_t place = 0; place < layout_.names.size(); ++place) {
    const Cell& cell = place < row.cells.size() ? row.cells[place] : Cell();
    if (!is_json()) {
      // The editor's own cell may be a formula that she wants.
      append_cell(cell.text, delimiter(), cell.is_new, out.append(place == 0 ? 0 : 1, delimiter()));
    } else if (cell.kind != Value::Kind::absent) {
      append_json({layout_.names[place], Value::Kind::text}, out += ',');
      append_json({cell.text, cell.kind}, out += ':');
    }
  }
  if (!is_json()) return;
  out.append(row.other_keys).push_back('}');
  out[start] = '{';  // over the first comma
}

void EditedTable::append_names(std::size_t first, std::string& out) const {
  for (std::size_t place = first; place < layout_.names.size(); ++place)
    append_cell(layout_.names[place], delimiter(), true, out.append(place == 0 ? 0 : 1, delimiter()));
}

std::string EditedTable::text() const {
  std::string out;
  if (!is_kept()) {
    append_names(0, out);
    for (const Row& row : rows_) append_row(row, out += '\n');
    return out + '\n';
  }
  std::size_t copied = 0;
  if (!is_json() && layout_.names.size() > layout_.shown) {
    const std::string& header = layout_.header.text;
    const std::size_t start = text_.find(header, line_starts_.at(layout_.header.line - 1));
    append_names(0, out = text_.substr(0, start));
    copied = start + header.size();
  }
  for (const Row& row : rows_) {
    if (!row.is_changed) continue;
    append_row(row, out.append(text_, copied, row.start - copied));
    copied = row.start + row.size;
  }
  return out.append(text_, copied);
}

}  // namespace wordladder
