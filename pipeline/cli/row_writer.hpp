// The last stage of a command that writes a table.
#pragma once

#include <map>

#include "pipeline/cli/session.hpp"

namespace wordladder {

// Writes batches as they come or, with `sorts`, by rank at the end. The header waits for the first rows, so that an
// early refusal writes nothing.
class RowWriter {
 public:
  RowWriter(Session& session, std::string header, bool sorts = false)
      : session_(session), header_(std::move(header)), sorts_(sorts) {}

  // Also gives the batch's counts and messages to the console.
  void write(const Batch& batch) {
    session_.files().leave_out(batch.left_out);
    session_.console().account(batch);
    if (!sorts_) return write_rows(batch.output);
    std::size_t start = 0;
    for (const Batch::RowEnd end : batch.row_ends) {
      rows_by_rank_[end.rank].append(batch.output, start, end.offset - start);
      start = end.offset;
    }
  }

  void finish() {
    write_rows({});
    for (const auto& ranked : rows_by_rank_) write_rows(ranked.second);
  }

 private:
  void write_rows(std::string_view rows) {
    session_.write(std::exchange(header_, {}));
    session_.write(rows);
  }

  Session& session_;
  std::string header_;
  bool sorts_;
  std::map<int, std::string> rows_by_rank_;  // there are few ranks
};

}  // namespace wordladder
