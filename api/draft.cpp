#include "api/draft.hpp"

#include <fmt/format.h>

#include "api/workbench.hpp"
#include "generator/grade/marker.hpp"
#include "pipeline/columns/ladder_cells.hpp"
#include "pipeline/table/phrase_cells.hpp"
#include "pipeline/text/word_cells.hpp"

namespace wordladder {
namespace {

constexpr std::size_t most_draft_rows = 5000;
constexpr std::size_t most_draft_mebibytes = 64;

std::string first_misstep(PuzzleView puzzle, const Ladder& path) {
  for (std::size_t at = 1; at < path.size(); ++at) {
    puzzle.begin = path[at - 1];
    puzzle.target = path[at];
    if (!has_legal_steps(puzzle, {path[at - 1], path[at]}))
      return fmt::format(": {} to {} is not one step", path[at - 1], path[at]);
  }
  return "";
}

class DraftReader {
 public:
  DraftReader(RowReader& rows, const PuzzleFile& file, const Record& record, Batch& batch)
      : rows_(rows), file_(file), record_(record), batch_(batch) {}

  // Throws BadPuzzle.
  void read(DraftRow& row) {
    if (!record_.fault.empty()) throw BadPuzzle(record_.fault);
    const Spelling& spelling = file_.words().spelling();
    std::string buffer;
    if (!cell(Column::begin).empty()) row.begin = clean_word(cell(Column::begin), "begin", spelling, buffer);
    if (!cell(Column::target).empty()) row.target = clean_word(cell(Column::target), "target", spelling, buffer);
    Ladder path;
    if (!read_ladder(cell(Column::path), row.begin, spelling, buffer, path)) path.clear();
    const bool lacks_list =
        file_.layout().has(Column::words) && cell(Column::words).empty() && cell(Column::dictionary).empty();
    row.is_stale = row.begin.empty() || row.target.empty() || lacks_list;
    if (!row.is_stale) read_puzzle(record_, row);
    if (row.begin.empty() && row.target.empty() && !lacks_list && path.size() > 1) take_ends_from(path, row);
    if (row.is_bad) return;
    if (row.puzzle && has_legal_steps(row.puzzle->view(), path)) row.ladder = owned_words(path);
    if (!row.puzzle) require_grade();
    if (!row.ladder.empty() || cell(Column::path).empty()) return;
    if (!row.is_stale || (row.puzzle && !path.empty() && path.front() == row.begin && path.back() == row.target))
      throw BadPuzzle(fmt::format("path {} is not a legal ladder{}; mend it, or blank it for a new one",
                                  excerpt(cell(Column::path)),
                                  row.puzzle ? first_misstep(row.puzzle->view(), path) : ""));
    row.discarded = owned_words(path);
  }

 private:
  std::string_view cell(Column column) const { return trim(rows_.cell(record_, column).text); }

  void read_puzzle(const Record& record, DraftRow& row) {
    const PuzzleView* puzzle = rows_.read_puzzle(record, batch_);
    row.is_bad = puzzle == nullptr;
    if (row.is_bad) return;
    row.puzzle = OwnedPuzzle::copy_of(*puzzle);
    row.is_stale = is_our_id(cell(Column::id)) && cell(Column::id) != puzzle_id(*puzzle);
  }

  // Unless the path is the one that we wrote, which she has thrown out by blanking its ends.
  void take_ends_from(const Ladder& path, DraftRow& row) {
    const Lexicon::Words clues = phrases_in(cell(Column::clues));
    const Lexicon::Facts& facts = file_.words().lexicon(file_.words().dictionary())[path[1]];
    const bool has_our_clue = !clues.empty() && facts.has_clue(clues[0]);
    const bool has_our_id = is_our_id(cell(Column::id));
    if (!has_our_id && (has_our_clue || !cell(Column::steps).empty())) return;
    Record with_ends = record_;
    with_ends.cells[file_.layout().place(Column::begin)] = {path.front(), Value::Kind::text};
    with_ends.cells[file_.layout().place(Column::target)] = {path.back(), Value::Kind::text};
    DraftRow typed{row.location, std::string(path.front()), std::string(path.back())};
    read_puzzle(with_ends, typed);
    if (typed.is_bad || !has_our_id || typed.is_stale) row = std::move(typed);
  }

  void require_grade() const {
    if (cell(Column::difficulty).empty() || difficulty_named(header_key(cell(Column::difficulty)))) return;
    throw BadPuzzle(fmt::format("difficulty {} is not easy, medium, hard, expert or unsolvable",
                                excerpt(cell(Column::difficulty))));
  }

  RowReader& rows_;
  const PuzzleFile& file_;
  const Record& record_;
  Batch& batch_;
};

}  // namespace

Draft Draft::read(const File& set, const ReadOptions& options, Job& job) {
  job.reporter.opening(set);
  File source = set;
  if (source.encoding.name.empty()) source.encoding = {options.encoding.value_or(""), "encoding"};
  ChunkReader whole(std::move(source));
  const std::string text(whole.peek_all(most_draft_mebibytes));
  PuzzleFile file({whole.name(), text}, job.prepare_to_read(options), job.words, job.reporter);
  Draft draft{{text, file.layout()}, {}, whole.was_marked_or_decoded()};
  RowReader rows(file);
  for (Batch batch; file.next(batch); job.reporter.account(batch)) {
    rows.for_each_record(batch, [&](const Record& record) {
      if (draft.table.add_row(record, rows.line()) == most_draft_rows)
        throw Refusal("past the limit of 5,000 rows to compose");
      DraftRow& row = draft.rows.emplace_back(DraftRow{fmt::format("{}: line {}: ", file.name(), rows.line())});
      try {
        DraftReader(rows, file, record, batch).read(row);
      } catch (const BadPuzzle& bad) {
        rows.complain(batch, bad.problem);
        row.is_bad = true;
      }
    });
    if (draft.table.is_kept()) batch.totals.left_out.clear();
  }
  if (!draft.table.is_kept()) job.reporter.leave_out(file.layout().left_out);
  return draft;
}

std::string_view Draft::first_cell(Column column) const {
  for (std::size_t row = 0; row < rows.size(); ++row) {
    if (!rows[row].is_bad && !table.cell(row, column).empty()) return table.cell(row, column);
  }
  return {};
}

}  // namespace wordladder
