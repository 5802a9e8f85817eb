// The table that solve, grade, check or copy writes for one input, settled before its first row.
#pragma once

#include "pipeline/jobs/job.hpp"
#include "pipeline/jobs/row_plan.hpp"
#include "pipeline/table/row_writer.hpp"

namespace wordladder {

// What the threads share. Throws Refusal if the first rows show that a column of someone's own would be lost.
struct OutputPlan {
  // `shared_columns` are for several files that go into one table.
  OutputPlan(const RowSource& input, const RowTask& its_task, const TableOutput& its_output, bool sorts_rows = false,
             const Cells& shared_columns = {});

  RowWriter make_writer() const;

  // Says which of the input's columns are recomputed, and runs the job's workers. It is for inside Job::run().
  void stream(Job& job, RowSource& rows, const MakeWork& make_work, RowWriter& writer) const;

  const RowSource& source;
  RowTask task;
  TableOutput output;
  bool sorts;
  bool keeps_new_keys;  // those that the first JSON record lacks
  bool counts_dropped_keys;
  RowPlan plan;
  Table table;
  Detail detail = Detail::steps;                // that every row needs
  std::vector<const PlannedColumn*> refreshed;  // of those that are written
  Places old_places{};                          // of each result in the input, written or not

  // In place: the input's columns and then the new ones, and where each pick of the table goes among them.
  Cells names_in_place;
  std::vector<std::size_t> places_in_place;
};

// Throws Refusal unless the table can be written over the input, and keep its bytes.
void require_fit_for_in_place(const RowSource& source, const StoredAs& stored_as, const TableOptions& table);

[[noreturn]] void refuse_to_overwrite(const PlannedColumn& column, std::string_view value);

// For a message about a column that would be overwritten.
std::string prefix_advice(const PlannedColumn& column);

}  // namespace wordladder
