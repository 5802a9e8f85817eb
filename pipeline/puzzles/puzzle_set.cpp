#include "pipeline/puzzles/puzzle_set.hpp"

#include <fmt/format.h>

#include "pipeline/text/word_cells.hpp"

namespace wordladder {
namespace {

// A spreadsheet may have turned 7 into 7.0, or guarded a leading sign, and a person may type ours in capitals.
std::string lookup_key(std::string_view id) {
  id = trim(id);
  if (id.starts_with('\'')) id.remove_prefix(1);
  if (id.size() == 17 && id[0] == 'P') return header_key(id);
  return std::string(whole_number(id).value_or(id));
}

}  // namespace

std::string id_of_row(std::string_view id_cell, const PuzzleView& puzzle) {
  return trim(id_cell).empty() ? puzzle_id(puzzle) : std::string(trim(id_cell));
}

PuzzleSet::PuzzleSet(PuzzleFile& file, Reporter& reporter) : name_(file.name()) {
  RowReader rows(file);
  for (Batch batch; file.next(batch);) {
    rows.for_each_row(batch, [&](const Record& record, const PuzzleView* puzzle) {
      if (puzzle == nullptr) return;
      const std::string id = id_of_row(rows.cell(record, Column::id).text, *puzzle);
      const auto [entry, is_new] = puzzles_.try_emplace(
          lookup_key(id), Member{OwnedPuzzle::copy_of(*puzzle), joined(rows.clued_ladder(record, *puzzle)),
                                 std::string(rows.cell(record, Column::vocabulary).text)});
      if (!is_new && puzzle_id(entry->second.puzzle.view()) != puzzle_id(*puzzle))
        throw Refusal(fmt::format("an earlier puzzle has the id {} too", excerpt(id)));
    });
    if (!batch.complaints.empty()) throw Refusal(batch.complaints.front());
    for (const std::string& notice : batch.notices) reporter.notice(notice);
    reporter.carry_on();
  }
}

const PuzzleSet::Member& PuzzleSet::find(std::string_view id) const {
  const auto found = puzzles_.find(lookup_key(id));
  if (found == puzzles_.end()) throw BadPuzzle(fmt::format("the id {} is not in {}", excerpt(id), name_));
  return found->second;
}

}  // namespace wordladder
