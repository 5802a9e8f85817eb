// The last stage of a job that writes a table.
#pragma once

#include <map>

#include "pipeline/run/batch.hpp"
#include "pipeline/table/table.hpp"

namespace wordladder {

// Writes batches as they come or, with `sorts`, by rank at the end. The header waits for the first rows, so that an
// early refusal writes nothing.
class RowWriter {
 public:
  RowWriter(const Table& table, Output output, bool sorts = false)
      : output_(std::move(output)), header_(table.header()), is_json_array_(table.is_json_array()), sorts_(sorts) {}

  void write(const Batch& batch);
  void write(std::string_view rows);
  void finish();

 private:
  Output output_;
  std::string header_;
  bool is_json_array_;
  bool sorts_;
  bool is_array_open_ = false;
  std::string array_items_;
  std::map<int, std::string> rows_by_rank_;  // there are few ranks
};

// For rows that are all at hand.
void write_table(const Table& table, std::string_view rows, const Output& output);

}  // namespace wordladder
