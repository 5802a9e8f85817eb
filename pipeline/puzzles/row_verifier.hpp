// What verify does to each row: has the independent checker work it out, and writes a row for each wrong claim.
#pragma once

#include "pipeline/columns/results.hpp"
#include "pipeline/puzzles/puzzle_file.hpp"
#include "solver/checker/checker.hpp"

namespace wordladder {

inline constexpr std::array claim_columns{Column::steps,   Column::status, Column::path,
                                          Column::ladders, Column::answer, Column::expected};

// What the threads share.
struct VerifyJob {
  VerifyJob(const PuzzleFile& input, const TableOptions& options, Convention counting)
      : file(input), table(options, {"line", "id", "column", "claimed", "actual"}), convention(counting) {}

  const PuzzleFile& file;
  Table table;
  Convention convention;
  Checker checker;
};

// One for each thread.
class RowVerifier {
 public:
  explicit RowVerifier(const VerifyJob& job)
      : job_(job), rows_(job.file), checker_(job.checker), solver_(job.file.words().blocklist()) {}

  void operator()(Batch& batch);

 private:
  bool is_ladder_claim(std::string_view claim, const PuzzleView& puzzle);
  std::string_view actual(Column column, const PuzzleView& puzzle, const Truth& truth);
  bool holds(Column column, std::string_view claim, const PuzzleView& puzzle, const Truth& truth);
  bool is_ladder(std::string_view claim, const PuzzleView& puzzle);
  bool are_all_ladders(std::string_view claim, const PuzzleView& puzzle, const Truth& truth);
  void report(Batch& batch, const Record& record, Column column, Value right);

  const VerifyJob& job_;
  RowReader rows_;
  Checker checker_;
  Solver solver_;
  std::string buffer_;
  Ladder ladder_;
};

}  // namespace wordladder
