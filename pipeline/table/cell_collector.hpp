// Gathers records in a CellTable. A key that only some JSON records have gets a column when it is first met.
#pragma once

#include "pipeline/table/json_parser.hpp"
#include "pipeline/table/layout.hpp"

namespace wordladder {

class CellCollector {
 public:
  // The first `shown` of the names are columns from the start.
  CellCollector(CellTable& table, Cells names, std::size_t shown);

  // The cells are in the order of the names. `other_keys` are JSON members, each after a comma.
  void add(std::span<const Value> cells, std::string_view other_keys);

  // Layout::nowhere if no record has had it.
  std::size_t column_of(std::size_t place) const { return place < columns_.size() ? columns_[place] : Layout::nowhere; }

 private:
  std::size_t column_headed(std::string_view name);

  CellTable& table_;
  Cells names_;
  std::vector<std::size_t> columns_;  // by place among the names
  std::vector<Value> row_;
};

}  // namespace wordladder
