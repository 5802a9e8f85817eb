#include "pipeline/puzzles/row_solver.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "pipeline/columns/canonical_cells.hpp"
#include "pipeline/columns/ladder_cells.hpp"
#include "pipeline/text/word_cells.hpp"

namespace wordladder {
namespace {

Cells planned_names(const RowPlan& plan) {
  Cells names(plan.columns.size());
  std::ranges::transform(plan.columns, names.begin(), &PlannedColumn::name);
  return names;
}

std::string prefix_advice(const PlannedColumn& column) {
  return fmt::format("name the results apart, as in `prefix` {}_", column.name.starts_with("wl_") ? "new" : "wl");
}

[[noreturn]] void refuse_to_overwrite(const PlannedColumn& column, std::string_view value) {
  throw Refusal(fmt::format("column {} has values that are not ours, such as {}; to keep it, {}", excerpt(column.name),
                            excerpt(value), prefix_advice(column)));
}

// Only a shown ladder consults it, and a small batch would notice the time that it takes to load.
const Blocklist& blocklist_for(const SolveJob& job) {
  static const Blocklist none;
  return job.detail == Detail::steps && job.recomputed.empty() ? none : job.file.words().blocklist();
}

}  // namespace

SolveJob::SolveJob(const PuzzleFile& input, SolveTask wanted)
    : file(input),
      options(std::move(wanted)),
      keeps_new_keys(options.table.columns.empty() && is_json_format(options.table)),
      plan(sharing_columns(plan_row(file.layout(), options.own, options.prefix, keeps_new_keys),
                           keeps_new_keys ? Cells() : options.shared_columns)),
      table(options.table, planned_names(plan), plan.usual, usual_column_name),
      marks(std::ranges::count(options.own, Column::verdict) > 0),
      grades(options.sorts || options.kept.total() > 0),
      left_out(file.layout().left_out) {
  old_places.fill(Layout::nowhere);
  for (const PlannedColumn& column : plan.columns) {
    if (column.holds_result()) old_places[static_cast<std::size_t>(*column.computed)] = column.place;
  }
  std::vector<bool> is_written(file.layout().names.size());
  for (const std::size_t pick : table.picks()) {
    const PlannedColumn& column = plan.columns[pick];
    if (column.place != Layout::nowhere) is_written[column.place] = true;
    if (column.place != Layout::nowhere && column.holds_result() && !options.only_copies) recomputed.push_back(&column);
    if (!column.computed || column.is_optional || column.needs_our_id) continue;
    detail = std::max(detail, info(*column.computed).needs);
    grades = grades || column.computed == Column::difficulty;
    for (const Layout::Row& row : file.layout().sample) {
      const bool is_aligned = row.cells.size() <= file.layout().shown;
      if (column.computed == Column::rules && is_aligned && !trim(row[column.place]).empty() &&
          !rules_in(row[column.place]))
        refuse_to_overwrite(column, row[column.place]);
    }
  }
  if (grades) detail = Detail::ladders;
  if (const std::size_t place = std::ranges::find(is_written, false) - is_written.begin(); place < file.layout().shown)
    left_out = "its column " + excerpt(file.layout().names[place]);
  if (!marks && file.words().spelling().folds_accents()) left_out = "its accents";
}

RowSolver::RowSolver(const SolveJob& job)
    : job_(job), rows_(job.file), solver_(blocklist_for(job)), results_(job.options.convention) {
  if (job.marks) marker_.emplace(rows_, job.file.words(), job.options.marking);
}

void RowSolver::operator()(Batch& batch) {
  batch_ = &batch;
  if (job_.marks) return rows_.for_each_record(batch, [&](const Record& record) { write(record, mark(record)); });
  rows_.for_each_row(batch, [&](const Record& record, const PuzzleView* puzzle) {
    has_our_id_ = !job_.recomputed.empty() && is_our_id(trim(rows_.cell(record, Column::id).text));
    keeps_path_ = !job_.recomputed.empty() && !trim(rows_.cell(record, Column::clues).text).empty();
    if (puzzle != nullptr) solve(record, *puzzle);
    write(record, puzzle);
  });
}

// Null for a bad row.
const PuzzleView* RowSolver::mark(const Record& record) {
  const RowMarker::Marked* marked = marker_->mark(record, *batch_);
  if (marked == nullptr) return nullptr;
  results_.set(marked->puzzle, *marked->mark);
  return &marked->puzzle;
}

void RowSolver::solve(const Record& record, const PuzzleView& puzzle) {
  Detail detail = job_.detail;
  for (const PlannedColumn* column : job_.recomputed) {
    if (record.cells[column->place].kind != Value::Kind::absent && (has_our_id_ || !column->needs_our_id))
      detail = std::max(detail, info(*column->computed).needs);
  }
  if (puzzle.dictionary != nullptr)
    solver_.expect(rows_.guess_next(puzzle.begin), rows_.guess_next(puzzle.target), detail);
  const Answer& answer = solver_.solve(puzzle, detail);
  results_.set(puzzle, answer);
  const std::string_view path = trim(rows_.cell(record, Column::path).text);
  if (detail == Detail::steps || job_.recomputed.empty() || path.empty()) return;

  // Clues belong to their ladder, however long. Without them, any shortest ladder is as right as ours.
  const Blocklist& blocklist = job_.file.words().blocklist();
  const bool is_legal =
      read_ladder(path, puzzle.begin, job_.file.words().spelling(), buffer_, ladder_) && is_ladder_of(puzzle, ladder_);
  if (keeps_path_ && !is_legal)
    batch_->warn("a path with clues is not a legal ladder, and is kept for them; verify finds such rows");
  keeps_path_ =
      keeps_path_ || (is_legal && std::ssize(ladder_) == answer.steps + 1 &&
                      std::ranges::none_of(ladder_, [&](std::string_view word) { return blocklist.contains(word); }));
  if (keeps_path_ && is_legal) results_.show(ladder_, blocklist);
}

void RowSolver::write(const Record& record, const PuzzleView* puzzle) {
  record_ = &record;
  puzzle_ = puzzle;
  const SolveTask& options = job_.options;
  const Rating* rating = puzzle != nullptr && job_.grades ? &results_.rating() : nullptr;
  if (rating != nullptr && options.kept.total() > 0 && options.kept[rating->difficulty] == 0) {
    batch_->totals.left_out = "its rows of other grades";
    return;
  }
  if (rating != nullptr) batch_->count(rating->difficulty);
  if (!job_.keeps_new_keys && job_.file.layout().dialect.is_json() && rows_.has_new_keys(record)) {
    batch_->totals.left_out = "the keys that its first record lacks";
    if (options.table.columns.empty()) ++batch_->totals.dropped_keys;
  }
  const auto value_at = [&](std::size_t index) {
    const PlannedColumn& column = job_.plan.columns[index];
    return puzzle != nullptr && column.is_always_computed() ? results_.value(*column.computed) : value(column);
  };
  job_.table.append_row(value_at, batch_->output, job_.keeps_new_keys ? record.other_keys : std::string_view());
  if (options.sorts) batch_->rank_row(sort_rank(rating));
}

std::string_view RowSolver::old(Column result) const {
  const std::size_t place = job_.old_places[static_cast<std::size_t>(result)];
  return place == Layout::nowhere ? "" : trim(record_->cells[place].text);
}

// The one test of whether we could have written a cell that is not empty.
bool RowSolver::is_ours(Column result) {
  if (!info(result).could_be_ours(old(result))) return false;
  // Any text could be a fault or a hint.
  if (result > Column::verdict) return info(Column::verdict).could_be_ours(old(Column::verdict));
  if (result != Column::score) return true;
  // A pupil's mark looks just like a score. Ours agrees with the grade beside it, or is the one that we would give now.
  const int tenths = tenths_in(old(result));
  return old(Column::difficulty) == name_of(difficulty_for(tenths)) ||
         (puzzle_ != nullptr && results_.rating().difficulty != Difficulty::unsolvable &&
          tenths == results_.rating().score_tenths);
}

Value RowSolver::value(const PlannedColumn& column) {
  const Value given = column.place == Layout::nowhere ? Value() : record_->cells[column.place];
  const bool is_absent = column.is_optional && given.kind == Value::Kind::absent;
  if (is_absent) return given;
  if (column.computed == Column::player) return {marker_->player(*record_), Value::Kind::text};
  if (!record_->fault.empty()) return value_of_broken_row(column, given);
  if (!column.computed || (column.needs_our_id && !has_our_id_))
    return job_.options.only_copies ? copied(column, given) : given;
  if (column.computed >= Column::reward && given.kind != Value::Kind::absent) return given;
  if (column.holds_result()) return refreshed(column, given);
  if (puzzle_ == nullptr) return given;
  if (column.computed != Column::rules && column.computed != Column::dictionary)
    return results_.value(*column.computed);
  if (column.computed == Column::dictionary && puzzle_->dictionary == nullptr) return given;
  const bool is_stale = column.computed == Column::dictionary && job_.file.words().overrides(trim(given.text));
  return trim(given.text).empty() || is_stale ? results_.value(*column.computed) : given;
}

Value RowSolver::copied(const PlannedColumn& column, Value given) {
  const BatchLayout& layout = job_.file.layout();
  if (given.kind == Value::Kind::text && !layout.dialect.is_json()) given.text = unguarded_ = unguarded(given.text);
  const auto known = std::ranges::find(layout.places, column.place);
  if (known == layout.places.end()) return given;
  return canonical_cell(static_cast<Column>(known - layout.places.begin()), given, job_.table.is_json(), buffer_);
}

// A bad row's old results are cleared.
Value RowSolver::refreshed(const PlannedColumn& column, Value given) {
  const Column result = *column.computed;
  const std::string_view before = trim(given.text);
  if (!before.empty() && result == Column::path && keeps_path_) {
    return puzzle_ != nullptr && results_.shows_own_path() ? results_.value(result) : given;
  }
  const bool tells_error = result == Column::status || result == Column::verdict;
  if (!before.empty() && !is_ours(result)) {
    if (column.needs_our_id || (puzzle_ == nullptr && !tells_error)) return given;
    refuse_to_overwrite(column, before);
  }
  const Value fresh = puzzle_ != nullptr ? results_.value(result)
                      : tells_error      ? Value{"error", Value::Kind::word}
                                         : Value();
  if (before.empty() || is_same_result(result, before, fresh.text)) return fresh;
  batch_->warn(fmt::format("{}: column {} had other values, which are replaced; to keep them, {}", job_.file.name(),
                           excerpt(column.name), prefix_advice(column)));
  // A number of steps is a fact. A path or a grade is someone's choice, unless the row shows that we wrote it.
  if (info(result).needs == Detail::ladders && result != Column::ladders && !has_our_id_ && old(Column::status).empty())
    batch_->totals.left_out = "the values in its column " + excerpt(column.name);
  return fresh;
}

// Its cells may be out of place, so all are kept. One has to say `error`, and other text there moves to its neighbour.
Value RowSolver::value_of_broken_row(const PlannedColumn& column, Value given) {
  const Column status = job_.marks ? Column::verdict : Column::status;
  if (column.computed == status) return {"error", Value::Kind::word};
  const std::size_t place = job_.old_places[static_cast<std::size_t>(status)];
  if (old(status).empty() || column.place != (place == 0 ? 1 : place - 1) || is_ours(status)) return given;
  return {buffer_.assign(given.text).append(1, job_.file.layout().dialect.delimiter).append(record_->cells[place].text),
          Value::Kind::text};
}

}  // namespace wordladder
