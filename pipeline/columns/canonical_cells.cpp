#include "pipeline/columns/canonical_cells.hpp"

#include <algorithm>
#include <charconv>

#include "pipeline/table/phrase_cells.hpp"
#include "pipeline/text/word_cells.hpp"

namespace wordladder {
namespace {

// A whole number, or one with a decimal point or comma, as JSON spells it.
std::optional<std::string> plain_number(std::string_view text) {
  std::string number(text);
  std::ranges::replace(number, ',', '.');
  const std::string_view decimals = std::string_view(number).substr(std::min(number.find('.'), number.size()));
  const auto whole = whole_number(std::string_view(number).substr(0, number.size() - decimals.size()));
  if (!whole || decimals == "." || decimals.find_first_not_of("0123456789", 1) != std::string_view::npos)
    return std::nullopt;
  return std::string(*whole).append(decimals);
}

}  // namespace

int tenths_in(std::string_view score) {
  int whole = 0;
  const char* point = std::from_chars(score.data(), score.data() + score.size(), whole).ptr;
  return 10 * whole + (point + 1 < score.data() + score.size() ? point[1] - '0' : 0);
}

bool is_same_result(Column result, std::string_view old, std::string_view fresh) {
  if (old == fresh || (result == Column::score && !fresh.empty() && tenths_in(old) == tenths_in(fresh))) return true;
  return info(result).kind == Value::Kind::literal || result == Column::ladders ? is_same_number(old, fresh)
                                                                                : header_key(old) == header_key(fresh);
}

Value canonical_cell(Column column, Value given, bool as_json, std::string& buffer) {
  using enum Value::Kind;
  const std::string_view cell = trim(given.text);
  if (column == Column::clues) return phrases_value(phrases_in(cell), as_json, buffer);
  if (cell.empty()) return {};
  if (column == Column::score || column == Column::reward) {
    const std::optional<std::string> number = plain_number(cell);
    return number ? Value{buffer = *number, literal} : given;
  }
  if (info(column).could_be_ours == nullptr || !info(column).could_be_ours(cell)) return given;
  if (info(column).kind == literal || column == Column::ladders)
    return whole_number(cell) ? Value{*whole_number(cell), info(column).kind} : given;
  if (info(column).kind != list || given.kind == list) return given;
  buffer = cell;
  std::erase_if(buffer, [](char byte) { return byte == '[' || byte == ']' || byte == '"'; });
  std::ranges::replace(buffer, ',', ' ');
  const bool is_plain = column == Column::tags || try_clean_list(cell) == buffer;
  return is_plain && buffer.find("  ") == std::string::npos ? Value{buffer, list} : given;
}

}  // namespace wordladder
