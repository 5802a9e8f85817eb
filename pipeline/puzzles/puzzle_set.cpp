#include "pipeline/puzzles/puzzle_set.hpp"

#include <fmt/format.h>

#include <numeric>

#include "generator/grade/grader.hpp"
#include "pipeline/text/word_cells.hpp"

namespace wordladder {

// A spreadsheet may have turned 7 into 7.0, or guarded a leading sign, and a person may type ours in capitals.
std::string id_key(std::string_view id) {
  id = trim(id);
  if (id.starts_with('\'')) id.remove_prefix(1);
  if (id.size() == 17 && id[0] == 'P') return header_key(id);
  return std::string(whole_number(id).value_or(id));
}

std::string id_of_row(std::string_view id_cell, const PuzzleView& puzzle) {
  return trim(id_cell).empty() ? puzzle_id(puzzle) : std::string(trim(id_cell));
}

PuzzleSet::PuzzleSet(PuzzleFile& file, Reporter& reporter) : name_(file.name()) {
  RowReader rows(file);
  for (Batch batch; file.next(batch);) {
    rows.for_each_row(batch, [&](const Record& record, const PuzzleView* puzzle) {
      if (puzzle == nullptr) return;
      const std::string id = id_of_row(rows.cell(record, Column::id).text, *puzzle);
      const auto [known, is_new] = rows_by_id_.try_emplace(id_key(id), members_.size());
      if (!is_new && puzzle_id(members_[known->second].puzzle.view()) != puzzle_id(*puzzle))
        throw Refusal(fmt::format("an earlier puzzle has the id {} too", excerpt(id)));
      members_.push_back({members_.size(), OwnedPuzzle::copy_of(*puzzle), joined(rows.own_ladder(record, *puzzle)),
                          !trim(rows.cell(record, Column::clues).text).empty(),
                          std::string(rows.cell(record, Column::vocabulary).text)});
    });
    if (!batch.complaints.empty()) throw Refusal(batch.complaints.front());
    for (const Problem& notice : batch.notices) reporter.notice(notice);
    reporter.throw_if_cancelled();
  }
}

const PuzzleSet::Member& PuzzleSet::find(std::string_view id) const {
  const auto found = rows_by_id_.find(id_key(id));
  if (found == rows_by_id_.end()) throw BadPuzzle(fmt::format("the id {} is not in {}", excerpt(id), name_));
  return members_[found->second];
}

const PuzzleSet::Member& PuzzleSet::find(std::string_view number, Numbering numbering) const {
  std::string_view bare = trim(number);
  if (bare.starts_with('#')) bare.remove_prefix(1);
  if (bare.ends_with('.') || bare.ends_with(')')) bare.remove_suffix(1);
  const double value = parse_decimal(whole_number(bare).value_or("")).value_or(0);
  if (value < 1 || value > static_cast<double>(size()))
    throw BadPuzzle(fmt::format("puzzle {} is not a number from 1 to {}, as in {}", excerpt(number), size(), name_));
  return at(static_cast<std::size_t>(value) - 1, numbering);
}

const PuzzleSet::Member& PuzzleSet::at(std::size_t index, Numbering numbering) const {
  return members_[numbering == Numbering::sheet ? index : book_order_.get([this] { return rows_by_grade(); })[index]];
}

std::vector<std::size_t> PuzzleSet::rows_by_grade() const {
  Solver solver;
  std::vector<Difficulty> grade_of_row;
  for (const Member& member : members_) {
    const PuzzleView puzzle = member.puzzle.view();
    grade_of_row.push_back(rate(puzzle, solver.solve(puzzle, Detail::ladders)).difficulty);
  }
  std::vector<std::size_t> rows(size());
  std::iota(rows.begin(), rows.end(), 0);
  std::ranges::stable_sort(rows, {}, [&](std::size_t row) { return grade_of_row[row]; });
  return rows;
}

}  // namespace wordladder
