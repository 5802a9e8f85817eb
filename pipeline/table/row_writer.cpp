#include "pipeline/table/row_writer.hpp"

namespace wordladder {

void RowWriter::write(const Batch& batch) {
  if (!sorts_) return write(batch.output);
  std::size_t start = 0;
  for (const Batch::RowEnd end : batch.row_ends) {
    rows_by_rank_[end.rank].append(batch.output, start, end.offset - start);
    start = end.offset;
  }
}

void RowWriter::write(std::string_view rows) {
  if (!header_.empty()) output_(std::exchange(header_, {}));
  if (!is_json_array_) return output_(rows);
  // Commas lead, so that what is written so far is always whole lines.
  array_items_.clear();
  while (!rows.empty())
    array_items_.append(std::exchange(is_array_open_, true) ? "," : "[").append(take_until(rows, '\n')).push_back('\n');
  output_(array_items_);
}

void RowWriter::finish() {
  write("");
  for (const auto& ranked : rows_by_rank_) write(ranked.second);
  if (is_json_array_) output_(is_array_open_ ? "]\n" : "[]\n");
}

void write_table(const Table& table, std::string_view rows, const Output& output) {
  RowWriter writer(table, output);
  writer.write(rows);
  writer.finish();
}

}  // namespace wordladder
