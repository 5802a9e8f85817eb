// Writes each row of solve, grade, check and copy: its own cells, and the results that the job has worked out.
//
// A RowPlan says how each output column is filled. RowOutput follows it in one of two ways. As a rule it writes a new
// table, in the format that was asked for. In place, it copies the input's bytes and changes only the cells that it
// fills, and refuses to replace a typed one.
#pragma once

#include "pipeline/columns/results.hpp"
#include "pipeline/jobs/output_plan.hpp"
#include "pipeline/table/record_editor.hpp"

namespace wordladder {

// One for each thread.
class RowOutput {
 public:
  // What is known of the row in hand.
  struct Facts {
    Results* results = nullptr;  // null for a bad row
    bool keeps_path = false;
    std::string_view player{};
    int rank = 0;  // for sorting
  };

  RowOutput(const OutputPlan& plan, RowReader& rows);

  // Call these before a batch's first row, and after its last.
  void start(Batch& batch);
  void finish();

  // Whether the row's cell is to be worked out again.
  bool refreshes(const PlannedColumn& column, const Record& record) const;

  void write(const Record& record, const Facts& facts);

 private:
  void write_in_place();
  void copy_up_to(const char* end);
  std::string_view old(Column column) const;
  bool could_be_ours(Column result) const;
  bool is_generated(Column result) const;
  Value value(const PlannedColumn& column);
  Value own_cell(const PlannedColumn& column, Value given);
  Value filled_if_blank(Column column, Value given) const;
  Value refreshed(const PlannedColumn& column, Value given);
  Value value_of_broken_row(const PlannedColumn& column, Value given);

  const OutputPlan& plan_;
  RowReader& rows_;
  std::optional<RecordEditor> editor_;
  std::vector<CellChange> changes_;
  std::string buffer_;
  std::string unguarded_;

  Batch* batch_ = nullptr;
  const char* copied_to_ = nullptr;  // in the batch's text
  const Record* record_ = nullptr;
  Facts facts_;
};

}  // namespace wordladder
