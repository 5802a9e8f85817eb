// Sets in memory, to and from tables.
#include <fmt/format.h>

#include "api/job.hpp"
#include "api/workbench.hpp"
#include "generator/grade/prompt.hpp"
#include "pipeline/columns/canonical_cells.hpp"
#include "pipeline/columns/results.hpp"
#include "pipeline/table/file_endings.hpp"
#include "pipeline/table/phrase_cells.hpp"
#include "pipeline/table/row_writer.hpp"
#include "pipeline/text/output_file.hpp"
#include "pipeline/text/word_cells.hpp"

namespace wordladder {
namespace {

// Puts one cell of a record into its row, unless the row says the same already.
void keep_cell(GradedPuzzle& row, std::optional<Column> column, const std::string& name, std::string_view text,
               Results& results) {
  if (column >= Column::begin && column <= Column::words) return;
  const bool is_result = column >= Column::steps && column <= Column::tags;
  if (is_result && (trim(text).empty() || is_same_result(*column, trim(text), results.value(*column).text))) return;
  if (column == Column::id) {
    if (!trim(text).empty()) row.id = trim(text);
  } else if (column == Column::clues) {
    row.clues = phrases_in(text);
  } else if (column == Column::theme || column == Column::date) {
    (column == Column::theme ? row.theme : row.date) = unguarded(text);
  } else if (!(column == Column::rules && rules_in(trim(text))) &&
             !(column == Column::dictionary && !row.puzzle.dictionary.empty())) {
    row.cells.emplace_back(is_result ? std::string(info(*column).name) : name, unguarded(text));
  }
}

GradedPuzzle read_row(const Record& record, const PuzzleView& puzzle, const PuzzleFile& file, RowReader& rows,
                      Solver& solver) {
  Results results;
  results.set(puzzle, solver.solve(puzzle, Detail::ladders));
  if (const Ladder& clued = rows.clued_ladder(record, puzzle); !clued.empty())
    results.show(clued, file.words().blocklist());
  GradedPuzzle row = graded_puzzle(puzzle, results.answer(), file.words().must_name_rules());
  const BatchLayout& layout = file.layout();
  for (std::size_t place = 0; place < record.cells.size(); ++place) {
    const auto known = std::ranges::find(layout.places, place);
    const auto column =
        known == layout.places.end() ? std::nullopt : std::optional(static_cast<Column>(known - layout.places.begin()));
    if (record.cells[place].kind != Value::Kind::absent)
      keep_cell(row, column, layout.names[place], record.cells[place].text, results);
  }
  if (!record.other_keys.empty()) {
    JsonParser().parse('{' + record.other_keys.substr(1) + '}',
                       [&](std::string_view key, Value value) { row.cells.emplace_back(key, value.text); });
  }
  return row;
}

// Those of ours that some row has a use for, then the rows' own, and last `prompt`, which has to be asked for.
std::vector<std::string> column_names_for(std::span<const GradedPuzzle> set) {
  const auto any = [&](auto has) { return std::ranges::any_of(set, has); };
  std::vector<std::string> names{"id", "begin", "target"};
  if (set.empty() || any([](const GradedPuzzle& row) { return row.puzzle.dictionary.empty(); }))
    names.emplace_back("words");
  if (any([](const GradedPuzzle& row) { return !row.puzzle.dictionary.empty(); })) names.emplace_back("dictionary");
  names.insert(names.end(), {"steps", "status", "path", "ladders", "difficulty", "score", "tags"});
  if (any([](const GradedPuzzle& row) { return !row.puzzle.rules.empty(); })) names.emplace_back("rules");
  if (any([](const GradedPuzzle& row) { return !row.theme.empty(); })) names.emplace_back("theme");
  if (any([](const GradedPuzzle& row) { return !row.clues.empty(); })) names.emplace_back("clues");
  if (any([](const GradedPuzzle& row) { return !row.date.empty(); })) names.emplace_back("date");
  for (const GradedPuzzle& row : set) {
    std::map<std::string_view, std::ptrdiff_t> uses;  // a file may have two columns of one name
    for (const auto& cell : row.cells) {
      if (++uses[cell.first] > std::ranges::count(names, cell.first)) names.push_back(cell.first);
    }
  }
  names.emplace_back("prompt");
  return names;
}

// A program may have put anything into a row, so only what is seen to be plain goes out unescaped.
Value our_value(Column column, const GradedPuzzle& row, const PuzzleView& puzzle, bool as_json, std::string& buffer) {
  using enum Value::Kind;
  const auto typed = [&](std::string_view cell) { return canonical_cell(column, {cell, text}, as_json, buffer); };
  switch (column) {
    case Column::id:
      return {buffer = row.id.empty() ? puzzle_id(puzzle) : row.id, text};
    case Column::begin:
      return {puzzle.begin, word};
    case Column::target:
      return {puzzle.target, word};
    case Column::words:
      return puzzle.dictionary == nullptr ? Value{puzzle.words, list} : Value();
    case Column::dictionary:
      return puzzle.dictionary == nullptr ? Value() : Value{puzzle.dictionary->label(), text};
    case Column::steps:
      return {buffer = std::to_string(row.solution.steps), literal};
    case Column::status:
      return {row.solution.solved ? "solved" : "unreachable", word};
    case Column::path:
      return row.solution.path.empty()
                 ? Value()
                 : Value{buffer = joined(row.solution.path), try_clean_list(buffer) == buffer ? list : text};
    case Column::ladders:
      return typed(row.solution.ladders);
    case Column::difficulty:
      return {name_of(row.grade.difficulty), word};
    case Column::score:
      return row.grade.score ? Value{buffer = fmt::format("{:.1f}", *row.grade.score), literal} : Value();
    case Column::tags:
      return row.grade.tags.empty()
                 ? Value()
                 : Value{buffer = joined(row.grade.tags), info(column).could_be_ours(buffer) ? list : text};
    case Column::rules:
      return {buffer = puzzle.rules.names(), text};
    case Column::theme:
      return typed(row.theme);
    case Column::clues:
      return phrases_value(row.clues, as_json, buffer);
    case Column::date:
      return typed(row.date);
    case Column::prompt:
      return {buffer = prompt_for(puzzle), text};
    default:
      return {};
  }
}

TableOptions for_path(TableOptions table, const std::string& path) {
  const std::optional<Format> by_ending = format_by_ending(path);
  if (!table.format) table.format = by_ending;
  return table;
}

}  // namespace

std::vector<GradedPuzzle> Engine::read(const File& set, const ReadOptions& options, const Context& context) const {
  Job job(*this, context);
  PuzzleFile file = job.open(set, options);
  RowReader rows(file);
  Solver solver(job.words.blocklist());
  std::vector<GradedPuzzle> all;
  for (Batch batch; file.next(batch); job.reporter.account(batch)) {
    rows.for_each_row(batch, [&](const Record& record, const PuzzleView* puzzle) {
      if (puzzle != nullptr) all.push_back(read_row(record, *puzzle, file, rows, solver));
    });
  }
  job.reporter.finish();
  return all;
}

File Engine::to_file(std::span<const GradedPuzzle> set, const TableOptions& table) const {
  const std::vector<std::string> names = column_names_for(set);
  const Table format(table, names, names.size() - 1, usual_column_name);
  std::vector<std::optional<Column>> columns(names.size());
  std::ranges::transform(names, columns.begin(), column_named);
  State::Loan bench(*state_);
  std::string rows;
  std::string buffer;
  for (const GradedPuzzle& row : set) {
    const PuzzleView puzzle = bench->clean(row.puzzle);
    const auto value_at = [&](std::size_t at) {
      auto earlier = std::count(names.begin(), names.begin() + static_cast<std::ptrdiff_t>(at), names[at]);
      for (const auto& [name, text] : row.cells) {
        if (name != names[at] || earlier-- > 0) continue;
        const Value own{text, Value::Kind::text};
        return columns[at] ? canonical_cell(*columns[at], own, format.is_json(), buffer) : own;
      }
      return columns[at] && info(*columns[at]).name == names[at]
                 ? our_value(*columns[at], row, puzzle, format.is_json(), buffer)
                 : Value();
    };
    format.append_row(value_at, rows);
  }
  File file("the set", "");
  write_table(format, rows, [&](std::string_view text) { *file.text += text; });
  return file;
}

void Engine::write(const File& set, const std::string& path, const TableOptions& table, const Context& context) const {
  const TableOptions format = for_path(table, path);
  if (!set.text && std::filesystem::exists(path) && std::filesystem::equivalent(set.path, path))
    throw Refusal(printable(path) + " is the input too; write to another file");
  OutputFile file(path);
  copy_table(
      set, {}, format, [&](std::string_view text) { file.write(text); }, context);
  file.commit();
}

void Engine::write(std::span<const GradedPuzzle> set, const std::string& path, const TableOptions& table) const {
  const File text = to_file(set, for_path(table, path));
  OutputFile file(path);
  file.write(*text.text);
  file.commit();
}

}  // namespace wordladder
