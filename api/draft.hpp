// A set as its editor left it: what each row has, and what it lacks.
#pragma once

#include "api/job.hpp"
#include "pipeline/puzzles/edited_table.hpp"

namespace wordladder {

struct DraftRow {
  std::string location;  // the start of a message about it
  std::string begin{};   // clean, or empty where it is blank
  std::string target{};
  std::optional<OwnedPuzzle> puzzle{};  // unless an end is blank, or a closed puzzle's list is
  Lexicon::Words ladder{};              // its path, if that leads between its ends
  Lexicon::Words discarded{};           // a path that does not
  bool is_stale = false;                // our other cells in it were written for other ends
  bool is_bad = false;                  // and has been reported
};

struct Draft {
  // Throws Refusal.
  static Draft read(const File& set, const ReadOptions& options, Job& job);

  // The first that is not blank.
  std::string_view first_cell(Column column) const;

  EditedTable table;
  std::vector<DraftRow> rows;
  bool needs_byte_order_mark;
};

}  // namespace wordladder
