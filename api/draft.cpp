#include "api/draft.hpp"

#include <fmt/format.h>

#include "api/workbench.hpp"
#include "generator/grade/marker.hpp"
#include "pipeline/puzzles/ladder_cells.hpp"
#include "pipeline/text/word_cells.hpp"

namespace wordladder {
namespace {

constexpr std::size_t most_draft_rows = 5000;
constexpr std::size_t most_draft_mebibytes = 64;

// Throws BadPuzzle.
void read_draft_row(const Record& record, RowReader& rows, const PuzzleFile& file, Batch& batch, DraftRow& row) {
  if (!record.fault.empty()) throw BadPuzzle(record.fault);
  const auto cell = [&](Column column) { return trim(rows.cell(record, column).text); };
  const Spelling& spelling = file.words().spelling();
  std::string buffer;
  if (!cell(Column::begin).empty()) row.begin = clean_word(cell(Column::begin), "begin", spelling, buffer);
  if (!cell(Column::target).empty()) row.target = clean_word(cell(Column::target), "target", spelling, buffer);
  Ladder path;
  const bool is_of_words = read_ladder(cell(Column::path), row.begin, spelling, buffer, path);
  const bool lacks_list =
      file.layout().has(Column::words) && cell(Column::words).empty() && cell(Column::dictionary).empty();
  row.is_stale = row.begin.empty() || row.target.empty() || lacks_list;
  if (!row.is_stale) {
    const PuzzleView* puzzle = rows.read_puzzle(record, batch);
    row.is_bad = puzzle == nullptr;
    if (row.is_bad) return;
    row.puzzle = OwnedPuzzle::copy_of(*puzzle);
    row.is_stale = is_our_id(cell(Column::id)) && cell(Column::id) != puzzle_id(*puzzle);
    if (is_of_words && has_legal_steps(*puzzle, path)) row.ladder = owned_words(path);
  }
  if (!row.ladder.empty() || cell(Column::path).empty()) return;
  if (!row.is_stale)
    throw BadPuzzle(
        fmt::format("path {} is not a legal ladder; mend it, or blank it for a new one", excerpt(cell(Column::path))));
  if (is_of_words) row.discarded = owned_words(path);
}

}  // namespace

Draft Draft::read(const File& set, const ReadOptions& options, Job& job) {
  job.reporter.opening(set);
  File source = set;
  if (source.encoding.name.empty()) source.encoding = {options.encoding, "encoding"};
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
        read_draft_row(record, rows, file, batch, row);
      } catch (const BadPuzzle& bad) {
        rows.complain(batch, bad.what());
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
