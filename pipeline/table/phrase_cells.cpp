#include "pipeline/table/phrase_cells.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include <wordladder/errors.hpp>
#include "generator/lexicon/lexicon.hpp"
#include "pipeline/table/json_parser.hpp"
#include "pipeline/text/escaping.hpp"
#include "pipeline/text/word_cells.hpp"
#include "solver/words/text.hpp"

namespace wordladder {
namespace {

// As pandas writes a list. Empty if the cell is anything else.
std::vector<std::string> phrases_in_python_list(std::string_view cell) {
  std::vector<std::string> phrases;
  for (std::string_view before = "["; cell.starts_with(before); before = ", ") {
    cell.remove_prefix(before.size());
    if (cell.find_first_of("'\"") != 0) return {};
    std::string phrase;
    std::size_t at = 1;
    for (; at + 1 < cell.size() && cell[at] != cell[0]; ++at) phrase += cell[cell[at] == '\\' ? ++at : at];
    phrases.push_back(clean_phrase(phrase));
    cell.remove_prefix(std::min(at + 1, cell.size()));
  }
  return cell == "]" ? phrases : std::vector<std::string>();
}

}  // namespace

std::string clean_phrase(std::string_view cell) {
  std::string phrase = unguarded(trim(cell));
  for (char& byte : phrase) byte = byte == '|' ? '/' : is_ascii(byte) && byte < ' ' ? ' ' : byte;
  return phrase;
}

std::vector<std::string> phrases_in(std::string_view cell, std::string_view separators) {
  std::vector<std::string> phrases;
  try {
    if (cell.starts_with('[')) {
      JsonParser().parse(cell,
                         [&](std::string_view /*key*/, Value item) { phrases.push_back(clean_phrase(item.text)); });
      return phrases;
    }
  } catch (const BadPuzzle&) {
    phrases = phrases_in_python_list(cell);
    if (!phrases.empty()) return phrases;  // or else the first phrase only starts with a bracket
  }
  cell = trim(cell);
  const bool ends_with_blank = cell.ends_with('|');
  while (!cell.empty()) {
    const std::string_view phrase = cell.substr(0, cell.find_first_of(separators));
    phrases.push_back(clean_phrase(phrase));
    cell.remove_prefix(std::min(cell.size(), phrase.size() + 1));
  }
  if (ends_with_blank) phrases.emplace_back();
  return phrases;
}

Value phrases_value(const std::vector<std::string>& phrases, bool as_json, std::string& buffer) {
  if (!as_json) return {buffer = fmt::format("{}", fmt::join(phrases, between_phrases)), Value::Kind::text};
  buffer = "[";
  for (const std::string& phrase : phrases)
    append_json({phrase, Value::Kind::text}, buffer += buffer.size() > 1 ? "," : "");
  return {buffer += ']', Value::Kind::json};
}

}  // namespace wordladder
