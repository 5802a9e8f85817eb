// What solve, grade and check do to each row: keep its cells, and work out the results that are wanted.
#pragma once

#include "pipeline/columns/results.hpp"
#include "pipeline/puzzles/row_marker.hpp"
#include "pipeline/puzzles/row_plan.hpp"
#include "pipeline/table/table.hpp"

namespace wordladder {

struct SolveTask {
  std::vector<Column> own;  // the job's columns; with a verdict among them, attempts are marked
  TableOptions table;
  std::string prefix{};
  Convention convention = Convention::programmers;
  Tally kept{};  // the grades to keep; all 0 for every row
  bool sorts = false;
  bool only_copies = false;  // so no result is refreshed
  MarkTask marking{};
  Cells shared_columns{};  // if several files go into one table
};

// What the threads share. Throws Refusal if the first rows show that a column of someone's own would be lost.
struct SolveJob {
  SolveJob(const PuzzleFile& input, SolveTask wanted);

  const PuzzleFile& file;
  SolveTask options;
  bool keeps_new_keys;  // those that the first JSON record lacks
  RowPlan plan;
  Table table;
  bool marks;
  bool grades;
  Detail detail = Detail::steps;
  std::vector<const PlannedColumn*> recomputed;        // the input's results that are written
  std::array<std::size_t, column_count> old_places{};  // of each result in the input, written or not
  std::string left_out;                                // what the output lacks, whatever the rows hold
};

// One for each thread.
class RowSolver {
 public:
  explicit RowSolver(const SolveJob& job);

  void operator()(Batch& batch);

 private:
  const PuzzleView* mark(const Record& record);
  void solve(const Record& record, const PuzzleView& puzzle);
  void write(const Record& record, const PuzzleView* puzzle);
  std::string_view old(Column result) const;
  bool is_ours(Column result);
  Value value(const PlannedColumn& column);
  Value copied(const PlannedColumn& column, Value given);
  Value refreshed(const PlannedColumn& column, Value given);
  Value value_of_broken_row(const PlannedColumn& column, Value given);

  const SolveJob& job_;
  RowReader rows_;
  Solver solver_;
  std::optional<RowMarker> marker_;
  Results results_;
  std::string buffer_;
  std::string unguarded_;
  Ladder ladder_;

  // The row in hand.
  Batch* batch_ = nullptr;
  const Record* record_ = nullptr;
  const PuzzleView* puzzle_ = nullptr;  // null if it is bad
  bool has_our_id_ = false;
  bool keeps_path_ = false;
};

}  // namespace wordladder
