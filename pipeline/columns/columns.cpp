#include "pipeline/columns/columns.hpp"

#include <algorithm>

#include "generator/grade/grader.hpp"
#include "generator/grade/marker.hpp"
#include "pipeline/text/word_cells.hpp"
#include "solver/checker/steps.hpp"

namespace wordladder {
namespace {

bool is_count(std::string_view value) { return whole_number(value) || is_rounded_number(value); }
bool is_verdict(std::string_view value) { return value == "error" || std::ranges::count(verdict_names, value) > 0; }
bool is_any_text(std::string_view /*value*/) { return true; }
bool is_status(std::string_view value) { return value == "solved" || value == "unreachable" || value == "error"; }
bool is_difficulty(std::string_view value) { return difficulty_named(value).has_value(); }

bool is_score(std::string_view value) {
  const std::string_view whole = value.substr(0, value.find_first_of(".,"));
  const std::string_view decimals = value.substr(std::min(value.size(), whole.size() + 1));
  return (whole.size() <= 2 || whole == "100") && decimals.size() <= 1 && std::ranges::all_of(whole, is_digit) &&
         std::ranges::all_of(decimals, is_digit);
}

bool is_path(std::string_view value) {
  const auto words = try_clean_list(value);
  if (!words) return false;
  const auto rungs = split(*words, ' ');
  const auto is_leap = [](std::string_view from, std::string_view to) {
    return count_letters(from) != count_letters(to) && !is_step(from, to, {Rule::add_remove});
  };
  return std::ranges::adjacent_find(rungs, is_leap) == rungs.end();
}

bool are_tags(std::string_view value) {
  constexpr std::string_view between = " [],\"";
  for (auto at = value.find_first_not_of(between); at != std::string_view::npos;
       at = value.find_first_not_of(between)) {
    value.remove_prefix(at);
    const std::string_view tag = value.substr(0, value.find_first_of(between));
    if (std::ranges::find(tag_names, tag) == tag_names.end()) return false;
    value.remove_prefix(tag.size());
  }
  return true;
}

}  // namespace

const std::array<ColumnInfo, column_count>& all_columns() {
  using enum Value::Kind;
  static constexpr std::array<ColumnInfo, column_count> columns{{
      {Column::id, "id", word, Detail::steps, "", nullptr},
      {Column::begin, "begin", word, Detail::steps,
       "beginword start startword startingword from fromword source sourceword src firstword startgene word1 시작 "
       "시작단어",
       nullptr},
      {Column::target, "target", word, Detail::steps,
       "targetword end endword endingword to toword goal goalword stop final word2 finish destination dest dst "
       "lastword endgene 목표 "
       "목표단어",
       nullptr},
      {Column::words, "words", list, Detail::steps, "wordlist wordslist bank wordbank list wordset 단어 단어목록",
       nullptr},
      {Column::dictionary, "dictionary", text, Detail::steps, "", nullptr},
      {Column::steps, "steps", literal, Detail::steps, "", is_count},
      {Column::status, "status", word, Detail::steps, "", is_status},
      {Column::path, "path", list, Detail::ladders, "", is_path},
      {Column::ladders, "ladders", word, Detail::ladders, "", is_count},
      {Column::difficulty, "difficulty", word, Detail::ladders, "", is_difficulty},
      {Column::score, "score", literal, Detail::ladders, "", is_score},
      {Column::tags, "tags", list, Detail::ladders, "", are_tags},
      {Column::answer, "answer", literal, Detail::steps, "", is_count},
      {Column::expected, "expected", literal, Detail::steps, "return", nullptr},
      {Column::aims, "aims", word, Detail::steps, "", nullptr},
      {Column::rules, "rules", text, Detail::steps, "", nullptr},
      {Column::clues, "clues", text, Detail::steps, "", nullptr},
      {Column::theme, "theme", text, Detail::steps, "", nullptr},
      {Column::date, "date", word, Detail::steps, "", nullptr},
      {Column::vocabulary, "vocabulary", text, Detail::steps, "", nullptr},
      {Column::attempt, "attempt", text, Detail::steps, "", nullptr},
      {Column::blanks, "blanks", text, Detail::steps, "", nullptr},
      {Column::sheet_number, "puzzle", text, Detail::steps, "puzzlenumber puzzleno", nullptr},
      {Column::player, "player", text, Detail::steps, "name pupil pupilname student studentname 이름", nullptr},
      {Column::verdict, "verdict", word, Detail::steps, "", is_verdict},
      {Column::taken, "taken", literal, Detail::steps, "", is_count},
      {Column::fault, "fault", text, Detail::steps, "", is_any_text},
      {Column::remaining, "remaining", literal, Detail::steps, "", is_count},
      {Column::hint, "hint", word, Detail::steps, "", is_any_text},
      {Column::reward, "reward", literal, Detail::steps, "", nullptr},
      {Column::prompt, "prompt", text, Detail::steps, "", nullptr},
  }};
  return columns;
}

bool is_our_id(std::string_view cell) {
  return cell.size() == 17 && cell[0] == 'p' && cell.find_first_not_of("0123456789abcdef", 1) == std::string_view::npos;
}

std::optional<Column> column_named(std::string_view header) {
  const std::string key = header_key(header);
  for (const ColumnInfo& column : all_columns()) {
    if (key == column.name || is_among(key, column.synonyms)) return column.column;
  }
  return std::nullopt;
}

std::string_view usual_column_name(std::string_view header) {
  const std::optional<Column> column = column_named(header);
  return column ? info(*column).name : header;
}

Table table_of(const TableOptions& options, const std::vector<Column>& columns, std::size_t usual) {
  std::vector<std::string> names;
  names.reserve(columns.size());
  for (const Column column : columns) names.emplace_back(info(column).name);
  return {options, names, usual, usual_column_name};
}

}  // namespace wordladder
