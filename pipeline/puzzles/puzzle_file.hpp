// A batch as commands see it: a file of rows, each a clean puzzle or a fault.
#pragma once

#include "pipeline/guessing/batch_layout.hpp"
#include "pipeline/run/runner.hpp"
#include "pipeline/table/record_reader.hpp"
#include "pipeline/word_lists/word_source.hpp"
#include "solver/puzzle/puzzle.hpp"

namespace wordladder {

class PuzzleFile {
 public:
  // Throws Refusal if the file's layout is in doubt.
  PuzzleFile(File input, const InputOptions& options, const WordSource& words, Reporter& reporter);

  const std::string& name() const { return chunks_.name(); }
  const BatchLayout& layout() const { return layout_; }
  const WordSource& words() const { return words_; }
  void require_text(const Chunk& chunk) const { chunks_.require_text(chunk.text(), chunk.first_line); }
  bool is_strict() const { return is_strict_; }
  std::size_t most_bad_rows_told() const { return most_bad_rows_told_; }

  // For a plain loop: empties the batch and gives it the next chunk.
  bool next(Batch& batch) { return chunks_.next((batch = {}).chunk, layout_.dialect); }

  // For run_in_order().
  Fill chunks() {
    chunks_.allow_reading_ahead(layout_.dialect);
    return {[this](Batch& batch) { return chunks_.next(batch.chunk, layout_.dialect); },
            [this](Batch& batch) { chunks_.read_ahead(batch.chunk, batch.number, layout_.dialect); }};
  }

 private:
  const WordSource& words_;
  bool is_strict_;
  std::size_t most_bad_rows_told_;
  ChunkReader chunks_;
  BatchLayout layout_;
};

// One for each thread.
class RowReader {
 public:
  explicit RowReader(const PuzzleFile& file);

  // Calls `visit(record)` for each row, and counts them. A Refusal from it is given the row's place.
  template <class Visit>
  void for_each_record(Batch& batch, const Visit& visit) {
    file_.require_text(batch.chunk);
    records_.start(batch.chunk);
    try {
      while (const Record* record = records_.next()) {
        ++batch.totals.rows;
        visit(*record);
      }
    } catch (const Refusal& refusal) {
      throw Refusal(locate(refusal.problem));
    }
    if (records_.has_skipped_comment()) batch.totals.left_out = "its comments";
  }

  // Calls `visit(record, puzzle)` for each row. A bad row is reported, and has a null puzzle.
  template <class Visit>
  void for_each_row(Batch& batch, const Visit& visit) {
    for_each_record(batch, [&](const Record& first) {
      const PuzzleView* puzzle = read_puzzle(first, batch);
      const bool may_go_quickly =
          puzzle != nullptr && has_only_puzzle_columns_ && (puzzle->dictionary == nullptr) == (first.cells.size() == 3);
      for (const Record* record = &first; record != nullptr; record = may_go_quickly ? take_plain_row(batch) : nullptr)
        visit(*record, puzzle);
    });
  }

  // Calls `visit` with the ends of each row, and reads nothing else. A bad row throws Refusal.
  void for_each_pair(Batch& batch, const std::function<void(std::string_view, std::string_view)>& visit);

  // Reports a bad row, and gives null for it.
  const PuzzleView* read_puzzle(const Record& record, Batch& batch);

  // The row's path if it is legal, and otherwise nothing. It lasts until the next call of either.
  const Ladder& own_ladder(const Record& record, const PuzzleView& puzzle);
  // The same, but only if the row has clues.
  const Ladder& clued_ladder(const Record& record, const PuzzleView& puzzle);

  // Gives a notice if the text has a capital I, and the row or the dictionary looks Turkish.
  void warn_if_turkish(std::string_view text, const Record& record, Batch& batch) const;

  // Whether a JSON record has keys that the first lacks.
  bool has_new_keys(const Record& record) const;

  std::string_view guess_next(std::string_view cell) const { return records_.guess_next(cell); }

  // Of the row being visited: see RecordReader.
  std::size_t line() { return records_.line(); }
  std::size_t number() const { return records_.number(); }
  Problem locate(Problem problem) {
    problem.place = records_.place();
    problem.place.file = file_.name();
    return problem;
  }

  // Counts the row as bad.
  void complain(Batch& batch, const Problem& cause);

  // The record's cell for one of our columns; absent if there is no such column.
  Value cell(const Record& record, Column column) const {
    const std::size_t at = file_.layout().place(column);
    return at == Layout::nowhere ? Value{{}, Value::Kind::absent} : record.cells[at];
  }

 private:
  const Record* take_plain_row(Batch& batch);
  void read_ends(const Record& record);
  void read_words(const Record& record);
  const Dictionary& dictionary_for(const Record& record, Batch& batch);
  Rules rules_for(const Record& record, Batch& batch);

  const PuzzleFile& file_;
  const WordSource& words_;
  const bool has_only_puzzle_columns_;
  RecordReader records_;
  PuzzleView puzzle_;
  OwnedPuzzle buffers_;
  Ladder ladder_;
  std::string ladder_buffer_;

  // Most rows name what the one before did.
  std::string last_label_;
  const Dictionary* last_labelled_ = nullptr;
  Rules labelled_rules_;
  const Rules usual_rules_;
  std::string last_rules_cell_;
  std::optional<Rules> last_rules_;
};

// The rules in a cell, or nothing if it holds other text.
std::optional<Rules> rules_in(std::string_view cell);

}  // namespace wordladder
