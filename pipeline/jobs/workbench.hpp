// What one thread needs to work on puzzles that come as plain values, and not in a table.
#pragma once

#include <list>
#include <mutex>

#include "pipeline/jobs/job.hpp"
#include "pipeline/sets/attempt_marker.hpp"
#include "pipeline/sets/plain_values.hpp"

namespace wordladder {

class Workbench {
 public:
  explicit Workbench(const WordSource& words) : solver(words.blocklist()), marker(words), words_(words) {}

  // It lasts until the next call, and while the puzzle does. Throws BadPuzzle.
  PuzzleView clean(const Puzzle& puzzle);

  Solver solver;
  AttemptMarker marker;

 private:
  void clean_words(const std::vector<std::string>& words);

  const WordSource& words_;
  OwnedPuzzle clean_;
  std::string last_label_;
  const Dictionary* last_labelled_ = nullptr;
};

// Workbenches are kept, since making one costs more than a search does. Any thread may borrow one.
class WorkbenchPool {
 public:
  explicit WorkbenchPool(const WordSource& words) : words_(words) {}

  // A workbench for as long as this lasts.
  class Loan {
   public:
    explicit Loan(WorkbenchPool& pool);
    Loan(const Loan&) = delete;
    Loan& operator=(const Loan&) = delete;
    ~Loan();

    Workbench* operator->() { return &bench_.front(); }

   private:
    WorkbenchPool& pool_;
    std::list<Workbench> bench_;
  };

 private:
  const WordSource& words_;
  std::mutex mutex_;
  std::list<Workbench> idle_;
};

// The puzzles as rows, with clean words. Throws BadPuzzle, with the row.
CellTable table_of_puzzles(std::span<const Puzzle> puzzles, const WordSource& words);

// Those that a set of these puzzles has.
std::vector<Column> columns_for(std::span<const Puzzle> puzzles, const WordSource& words);

// On the job's threads. Throws BadPuzzle, with the row.
std::vector<Solution> solve_each(std::span<const Puzzle> puzzles, Job& job);

}  // namespace wordladder
