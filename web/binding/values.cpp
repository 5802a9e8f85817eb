#include "web/binding/values.hpp"

namespace wordladder::web {
namespace {

// Each option stands between two control characters, which no user's text in a message has.
std::string with_marked_options(std::string_view message) {
  return spell_options(message, [](std::string_view name) { return "\x01" + std::string(name) + "\x01"; });
}

}  // namespace

val cells_of(const CellTable& table) {
  val rows = val::array();
  for (std::size_t row = 0; row < table.size(); ++row) {
    val cells = val::array();
    for (std::size_t column = 0; column < table.headings.size(); ++column) {
      const Value cell = table.at(row, column);
      cells.call<void>("push", std::to_string(static_cast<int>(cell.kind)).append(cell.text));
    }
    rows.call<void>("push", cells);
  }
  val all = val::object();
  all.set("headings", array_of(table.headings));
  all.set("rows", rows);
  return all;
}

CellTable table_from(const val& cells) {
  CellTable table;
  table.name = "set";
  table.is_our_output = true;
  table.headings = emscripten::vecFromJSArray<std::string>(cells["headings"]);
  for (const val& row : emscripten::vecFromJSArray<val>(cells["rows"])) {
    const auto texts = emscripten::vecFromJSArray<std::string>(row);
    std::vector<Value> values;
    values.reserve(texts.size());
    for (const std::string_view text : texts)
      values.push_back({text.substr(1), static_cast<Value::Kind>(text[0] - '0')});
    table.add_row(values);
  }
  return table;
}

val puzzles_of(const Set& set) {
  return array_of(set, [](const GradedPuzzle& row) {
    val shown = val::object();
    shown.set("id", row.id);
    shown.set("begin", row.puzzle.begin);
    shown.set("target", row.puzzle.target);
    shown.set("path", array_of(row.own_path));
    shown.set("clues", array_of(row.clues));
    shown.set("theme", row.theme);
    shown.set("date", row.date);
    shown.set("difficulty", std::string(name_of(row.grade.difficulty)));
    return shown;
  });
}

val problem_of(const Problem& problem) {
  val fields = val::object();
  for (const auto& [name, text] : problem.fields) fields.set(name, text);
  val all = val::object();
  all.set("code", std::string(name_of(problem.code)));
  all.set("fields", fields);
  all.set("file", problem.place.file);
  if (problem.place.row) all.set("row", *problem.place.row);
  all.set("cause", with_marked_options(problem.cause));
  all.set("message", with_marked_options(problem.message()));
  return all;
}

val totals_of(const Totals& totals) {
  val graded = val::object();
  for (std::size_t grade = 0; grade < totals.graded.size(); ++grade)
    graded.set(std::string(difficulty_names[grade]), totals.graded[grade]);
  val all = val::object();
  all.set("rows", totals.rows);
  all.set("badRows", totals.bad_rows);
  all.set("graded", graded);
  return all;
}

}  // namespace wordladder::web
