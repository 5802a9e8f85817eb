#include "pipeline/sets/attempt_marker.hpp"

#include "pipeline/columns/ladder_cells.hpp"

namespace wordladder {

const Ladder& AttemptMarker::entries_in(const Row& row, std::string_view text) {
  split_ladder(attempt_in(text, buffer_), row.puzzle.begin, entries_);
  return entries_;
}

const Mark& AttemptMarker::mark(const Row& row, const Ladder& entries) {
  const PuzzleView puzzle = row.puzzle.view();
  return marker_.mark(puzzle, entries, row.clued_ladder(), words_.vocabulary_test(puzzle, row.vocabulary));
}

const Mark& AttemptMarker::mark_answer(const Row& row, std::string_view answer) {
  return mark(row, entries_in(row, answer));
}

const Mark& AttemptMarker::mark_blanks(const Row& row, std::string_view blanks) {
  const PuzzleView puzzle = row.puzzle.view();
  const int steps = steps_shown(row);
  const bool says_none = steps == 0 && is_among(header_key(blanks), "none noladder noway impossible");
  return marker_.mark_blanks(puzzle, says_none ? Ladder() : entries_in(row, blanks), steps, row.clued_ladder(),
                             words_.vocabulary_test(puzzle, row.vocabulary));
}

int AttemptMarker::steps_shown(const Row& row) try {
  if (!chooser_) chooser_.emplace(words_);
  return std::max(chooser_->show(row, [](const Problem& /*for the page*/) {}).steps(), 0);
} catch (const BadPuzzle&) {
  return 0;
}

}  // namespace wordladder
