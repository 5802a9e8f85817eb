#include "api/row_filler.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "pipeline/columns/results.hpp"
#include "pipeline/table/phrase_cells.hpp"

namespace wordladder {

RowFiller::RowFiller(Draft& draft, const Request& request, Job& job)
    : draft_(draft),
      table_(draft.table),
      request_(request),
      job_(job),
      dealer_(*request.lexicon, request.clue_style),
      words_by_clue_(request.lexicon->words_by_clue()),
      solver_(*request.blocklist),
      adds_results_(!table_.has(Column::id)) {
  for (std::size_t row = 0; row < draft.rows.size(); ++row) {
    if (draft.rows[row].ladder.empty()) continue;
    for (const std::string& clue : phrases_in(table_.cell(row, Column::clues))) dealer_.count_use(clue);
  }
}

bool RowFiller::has_own_clues(std::size_t row) const {
  return std::ranges::any_of(phrases_in(table_.cell(row, Column::clues)), [this](const std::string& clue) {
    return !clue.empty() && !words_by_clue_.contains(clue);
  });
}

void RowFiller::finish_own_ladder(std::size_t at) {
  const DraftRow& row = draft_.rows[at];
  const Ladder ladder(row.ladder.begin(), row.ladder.end());
  const std::string_view cell = table_.cell(at, Column::clues);
  Lexicon::Words clues = row.is_stale && !has_own_clues(at) ? Lexicon::Words() : phrases_in(cell);
  if (!clues.empty() && cell.ends_with('|')) clues.emplace_back();
  write_results(at, row.puzzle->view(), ladder, false);
  const std::size_t rungs = std::max<std::size_t>(ladder.size(), 2) - 2;
  if (std::ranges::count(clues, "") == std::ssize(clues)) clues.assign(rungs, "");
  if (is_our_id(table_.cell(at, Column::id))) warn_if_clues_are_misplaced(at, clues);
  if (clues.size() < rungs) {
    job_.reporter.notice(row.location +
                         "there are fewer clues than rungs; leave a blank between bars for each that is missing");
  } else if (clues.size() == rungs && std::ranges::count(clues, "") > 0) {
    // Where we wrote the row, the missing clue is one that she did not like.
    write_clues(at, ladder, clues, !row.is_stale && !cell.empty() && is_our_id(table_.cell(at, Column::id)));
  }
}

// She may have retyped a rung and left its clue, or have hit on our words for another, so nothing is replaced.
void RowFiller::warn_if_clues_are_misplaced(std::size_t at, const Lexicon::Words& clues) {
  const DraftRow& row = draft_.rows[at];
  Batch report;
  for (std::size_t rung = 1; rung <= clues.size() && rung < row.ladder.size(); ++rung) {
    const std::string& clue = clues[rung - 1];
    const Lexicon::Facts& facts = (*request_.lexicon)[row.ladder[rung]];
    if (!words_by_clue_.contains(clue) || facts.has_clue(clue)) continue;
    report.warn(fmt::format("{}{} is a clue for {}, but stands beside {}; delete it for a new one", row.location,
                            excerpt(clue), excerpt(words_by_clue_.at(clue)), excerpt(row.ladder[rung])));
  }
  job_.reporter.account(report);
}

void RowFiller::write_new_ladder(std::size_t row, const PuzzleView& puzzle, const Ladder& ladder,
                                 std::string_view theme) {
  write_results(row, puzzle, ladder, true);
  table_.set(row, Column::path, {joined(ladder), ladder.empty() ? Value::Kind::null : Value::Kind::list});
  write_clues(row, ladder, Lexicon::Words(std::max<std::size_t>(ladder.size(), 2) - 2), false);
  if (!theme.empty()) write(row, Column::theme, {theme, Value::Kind::text}, true);
}

// Into a cell that is blank, or stale and ours.
void RowFiller::write(std::size_t row, Column column, Value value, bool may_add_column) {
  const std::string_view old = table_.cell(row, column);
  const auto could_be_ours = column == Column::id ? is_our_id : info(column).could_be_ours;
  const bool is_blank = old.empty() || (draft_.rows[row].is_stale && (could_be_ours == nullptr || could_be_ours(old)));
  if (is_blank && (may_add_column || table_.has(column))) table_.set(row, column, value);
}

void RowFiller::write_results(std::size_t at, const PuzzleView& puzzle, const Ladder& ladder, bool is_new) {
  using enum Column;
  const DraftRow& row = draft_.rows[at];
  Results results;
  results.set(puzzle, solver_.solve(puzzle));
  if (!ladder.empty()) results.show(ladder, *request_.blocklist);
  for (const Column end : {begin, target}) {
    if (table_.cell(at, end).empty()) write(at, end, results.value(end), true);
  }
  if (!row.puzzle && puzzle.dictionary == nullptr) write(at, words, results.value(words), true);
  if (!is_new && !row.is_stale && !is_our_id(table_.cell(at, id))) return;

  for (const Column column : {id, dictionary, steps, status, path, ladders, difficulty, score, tags}) {
    if (column != path || is_new) write(at, column, results.value(column), is_new && (adds_results_ || column == path));
  }
  if (row.is_stale) write(at, prompt, results.value(prompt), false);
  if (row.is_stale && request_.lexicon->has_caption(clean_phrase(table_.cell(at, theme)))) write(at, theme, {}, false);
  if (!is_new) return;
  write(at, rules, results.value(rules), !puzzle.rules.is_default() || job_.words.must_name_rules());
  if (request_.vocabulary.needs_levels()) write(at, vocabulary, {request_.vocabulary.name(), Value::Kind::word}, true);
}

void RowFiller::write_clues(std::size_t row, const Ladder& ladder, Lexicon::Words clues, bool passes_over_first) {
  if (!request_.clued) return;
  std::vector<std::string> unclued;
  for (std::size_t at = 0; at < clues.size(); ++at) {
    if (clues[at].empty() && passes_over_first &&
        request_.lexicon->clues(ladder[at + 1], request_.clue_style).size() == 1)
      job_.reporter.notice(fmt::format("{}{} has only one clue, so it comes back; type your own in its place",
                                       draft_.rows[row].location, excerpt(ladder[at + 1])));
    if (clues[at].empty()) clues[at] = dealer_.deal(ladder[at + 1], passes_over_first);
    if (clues[at].empty()) unclued.push_back(excerpt(ladder[at + 1]));
  }
  if (!unclued.empty())
    job_.reporter.notice(fmt::format("{}there is no clue for {}; type your own in its place", draft_.rows[row].location,
                                     fmt::join(unclued, ", ")));
  std::string buffer;
  if (clues != phrases_in(table_.cell(row, Column::clues)))
    table_.set(row, Column::clues, phrases_value(clues, table_.is_json(), buffer));
}

}  // namespace wordladder
