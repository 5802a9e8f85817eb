#include "pipeline/puzzles/row_marker.hpp"

#include <fmt/format.h>

#include "pipeline/columns/ladder_cells.hpp"
#include "pipeline/text/word_cells.hpp"

namespace wordladder {

const RowMarker::Marked* RowMarker::mark(const Record& record, Batch& batch) try {
  if (task_.set == nullptr) {
    const PuzzleView* puzzle = rows_.read_puzzle(record, batch);
    if (puzzle == nullptr) return nullptr;
    marked_ = {*puzzle};
    mark_attempt(record, rows_.own_ladder(record, *puzzle), !trim(rows_.cell(record, Column::clues).text).empty(),
                 rows_.cell(record, Column::vocabulary).text);
  } else if (!record.fault.empty()) {
    throw BadPuzzle(record.fault);
  } else if (is_on_paper(record, Column::id)) {
    mark_by_number(record);
  } else {
    mark_member(record, task_.set->find(rows_.cell(record, Column::id).text));
  }
  if (!marked_.mark->fault.empty()) {
    for (const Column typed : {Column::attempt, Column::blanks})
      rows_.warn_if_turkish(rows_.cell(record, typed).text, record, batch);
  }
  batch.count(marked_.mark->verdict);
  return &marked_;
} catch (const BadPuzzle& bad) {
  rows_.complain(batch, bad.problem);
  return nullptr;
}

std::string_view RowMarker::player(const Record& record) const {
  const std::string_view own = trim(rows_.cell(record, Column::player).text);
  return own.empty() ? task_.player : own;
}

// A file may mix both kinds of row. Beside an attempt, a number in `blanks` is someone's own count, and beside blanks
// and a puzzle's number, an id is the pupil's.
bool RowMarker::is_on_paper(const Record& record, Column column) const {
  const Value usual = rows_.cell(record, column);
  const Value typed = rows_.cell(record, on_paper(column));
  if (usual.kind == Value::Kind::absent) return typed.kind != Value::Kind::absent;
  if (trim(typed.text).empty()) return false;
  if (column == Column::id) return trim(usual.text).empty() || is_on_paper(record, Column::attempt);
  return trim(usual.text).empty() && !whole_number(typed.text);
}

void RowMarker::mark_member(const Record& record, const PuzzleSet::Member& member) {
  marked_ = {member.puzzle.view(), &member};
  mark_attempt(record, split(member.ladder, ' '), member.is_clued, member.vocabulary);
}

void RowMarker::mark_attempt(const Record& record, const Ladder& shown, bool is_clued, std::string_view vocabulary) {
  static const Ladder none;
  const PuzzleView& puzzle = marked_.puzzle;
  const bool are_blanks = is_on_paper(record, Column::attempt);
  const Value cell = rows_.cell(record, are_blanks ? Column::blanks : Column::attempt);
  // NaN is what pandas writes for nothing.
  split_ladder(cell.kind == Value::Kind::not_a_number ? "" : attempt_in(cell.text, buffer_), puzzle.begin, entries_);
  const Ladder& clued = is_clued ? shown : none;
  const WordTest allows = words_.vocabulary_test(puzzle, vocabulary);
  const auto steps_shown = [&] {
    const int own = std::max(static_cast<int>(shown.size()) - 1, 0);
    return own > 0 && (is_clued || !words_.vocabulary()) ? own : std::max(own, marker_.steps_shown(puzzle, allows));
  };
  if (!are_blanks) {
    marked_.mark = &marker_.mark(puzzle, entries_, clued, allows);
    if (marked_.mark->verdict == AttemptVerdict::longer) marked_.shown_steps = steps_shown();
    return;
  }
  marked_.shown_steps = steps_shown();
  if (marked_.shown_steps == 0 && is_among(header_key(cell.text), "none noladder noway impossible")) entries_.clear();
  marked_.mark = &marker_.mark_blanks(puzzle, entries_, marked_.shown_steps, clued, allows);
}

// A number may have been read off the other kind of page, and then a right answer must not pass for a wrong one.
void RowMarker::mark_by_number(const Record& record) {
  const std::string_view number = rows_.cell(record, Column::sheet_number).text;
  const PuzzleSet::Member& member = task_.set->find(number, task_.numbering);
  mark_member(record, member);
  if (marked_.mark->fault.empty() || marked_.mark->taken > 0) return;
  const bool is_book = task_.numbering == Numbering::book;
  mark_member(record, task_.set->find(number, is_book ? Numbering::sheet : Numbering::book));
  if (marked_.mark->reward > 0) {
    throw BadPuzzle(
        fmt::format("these words solve puzzle {} of the {}", excerpt(number),
                    is_book ? "sheet, not of the book; drop `book`" : "book, not of the sheet; add `book`"));
  }
  mark_member(record, member);
}

}  // namespace wordladder
