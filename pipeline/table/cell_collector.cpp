#include "pipeline/table/cell_collector.hpp"

#include <algorithm>
#include <deque>
#include <numeric>
#include <wordladder/errors.hpp>

namespace wordladder {

CellCollector::CellCollector(CellTable& table, Cells names, std::size_t shown)
    : table_(table), names_(std::move(names)), columns_(std::min(shown, names_.size())) {
  table_.headings.assign(names_.begin(), names_.begin() + std::ssize(columns_));
  std::iota(columns_.begin(), columns_.end(), 0);
  columns_.resize(names_.size(), Layout::nowhere);
}

std::size_t CellCollector::column_headed(std::string_view name) {
  const std::size_t column = std::ranges::find(table_.headings, name) - table_.headings.begin();
  if (column == max_columns) throw Refusal("past the limit of 16,384 columns");
  if (column == table_.headings.size()) table_.headings.emplace_back(name);
  return column;
}

void CellCollector::add(std::span<const Value> cells, std::string_view other_keys) {
  row_.clear();
  const auto put = [this](std::size_t column, Value value) {
    if (row_.size() <= column) row_.resize(column + 1, {{}, Value::Kind::absent});
    row_[column] = value;
  };
  for (std::size_t place = 0; place < cells.size(); ++place) {
    if (cells[place].kind == Value::Kind::absent) continue;
    if (columns_[place] == Layout::nowhere) columns_[place] = column_headed(names_[place]);
    put(columns_[place], cells[place]);
  }
  if (other_keys.empty()) return table_.add_row(row_);
  std::deque<std::string> texts;
  JsonParser().parse(std::string("{").append(other_keys.substr(1)).append("}"), [&](std::string_view key, Value value) {
    put(column_headed(key), {texts.emplace_back(value.text), value.kind});
  });
  table_.add_row(row_);
}

}  // namespace wordladder
