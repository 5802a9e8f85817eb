// Writes ladders, their results and their clues into the blank cells of a draft.
#pragma once

#include "api/draft.hpp"
#include "generator/lexicon/clue_dealer.hpp"
#include "generator/sets/request.hpp"
#include "solver/checked_solver.hpp"

namespace wordladder {

class RowFiller {
 public:
  RowFiller(Draft& draft, const Request& request, Job& job);

  bool has_own_clues(std::size_t row) const;
  void finish_own_ladder(std::size_t at);
  void write_new_ladder(std::size_t row, const PuzzleView& puzzle, const Ladder& ladder, std::string_view theme);

 private:
  void warn_if_clues_are_misplaced(std::size_t at, const Lexicon::Words& clues);
  void write(std::size_t row, Column column, Value value, bool may_add_column);
  void write_results(std::size_t at, const PuzzleView& puzzle, const Ladder& ladder, bool is_new);
  void write_clues(std::size_t row, const Ladder& ladder, Lexicon::Words clues, bool passes_over_first);

  const Draft& draft_;
  EditedTable& table_;
  const Request& request_;
  Job& job_;
  ClueDealer dealer_;
  const std::unordered_map<std::string_view, std::string_view> words_by_clue_;
  CheckedSolver solver_;
  const bool adds_results_;  // a set with ids has the columns that its editor chose
};

}  // namespace wordladder
