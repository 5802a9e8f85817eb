#include "pipeline/text/escaping.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "pipeline/text/cell_values.hpp"
#include "solver/words/text.hpp"

namespace wordladder {
namespace {

bool is_signed_number(std::string_view text) {
  if (text.size() < 2 || (text[0] != '-' && text[0] != '+') || (!is_digit(text[1]) && text[1] != '.')) return false;
  return parse_decimal(text).has_value();
}

// A spreadsheet may split a line at any of these, whichever one the file was written with, and then quotes are no help.
constexpr std::string_view cell_breaks = ";\t\r\n,";
constexpr std::u32string_view formula_signs = U"=+-@＝＋－＠";

bool looks_like_formula(std::string_view text) {
  return formula_signs.find(first_code_point(text).value) != std::u32string_view::npos &&
         !is_signed_number(text.substr(0, text.find_first_of(cell_breaks)));
}

// The first characters are those that OWASP lists for CSV injection.
std::string with_formulas_guarded(std::string_view text, char delimiter) {
  std::string guarded = text.find_first_of("\t\r\n") == 0 ? "'" : "";
  bool may_start_cell = true;
  for (; !text.empty(); text.remove_prefix(1)) {
    if (may_start_cell && looks_like_formula(text)) guarded += '\'';
    guarded += text[0];
    may_start_cell =
        text[0] == '"' ? may_start_cell : text[0] != delimiter && cell_breaks.find(text[0]) != std::string_view::npos;
  }
  return guarded;
}

void append_json_string(std::string_view text, std::string& out) {
  out += '"';
  for (const char byte : text) {
    if (byte == '"' || byte == '\\') out += '\\';
    if (static_cast<unsigned char>(byte) >= ' ') {
      out += byte;
    } else if (const std::size_t common = std::string_view("\n\r\t").find(byte); common != std::string_view::npos) {
      out.append(1, '\\').append(1, "nrt"[common]);
    } else {
      out += fmt::format("\\u{:04x}", static_cast<int>(byte));
    }
  }
  out += '"';
}

}  // namespace

void append_cell(std::string_view text, char delimiter, bool guard_formulas, std::string& out) {
  // With no early exit, the compiler tests many bytes at once.
  std::uint8_t needs_quotes = 0;
  std::uint8_t has_sign = 0;
  for (const char byte : text) {
    needs_quotes |= static_cast<std::uint8_t>((byte == delimiter) | (byte == '"') | (byte == '\n') | (byte == '\r'));
    has_sign |= static_cast<std::uint8_t>((byte == '=') | (byte == '+') | (byte == '-') | (byte == '@') |
                                          (byte == '\t') | (byte == '\xef'));
  }
  std::string guarded;
  if (guard_formulas && (has_sign | needs_quotes) != 0) text = guarded = with_formulas_guarded(text, delimiter);
  if (needs_quotes != 0) out += '"';
  for (std::size_t quote = text.find('"'); quote != std::string_view::npos; quote = text.find('"')) {
    out.append(text.substr(0, quote + 1)).push_back('"');
    text.remove_prefix(quote + 1);
  }
  out += text;
  if (needs_quotes != 0) out += '"';
}

std::string unguarded(std::string_view cell) {
  std::string text;
  for (; !cell.empty(); cell.remove_prefix(1)) {
    const bool may_start_cell = text.empty() || cell_breaks.find(text.back()) != std::string_view::npos;
    if (cell[0] != '\'' || !may_start_cell || !looks_like_formula(cell.substr(1))) text += cell[0];
  }
  return text;
}

std::string without_control_codes(std::string_view text) {
  std::string shown;
  while (!text.empty()) {
    const auto [code, size] = first_code_point(text);
    const std::string_view next = text.substr(0, std::max<std::size_t>(size, 1));
    const bool is_layout = code == '\t' || code == '\n' || text.starts_with("\r\n");
    const bool turns_text = (code >= 0x202a && code <= 0x202e) || (code >= 0x2066 && code <= 0x2069);
    shown += (code < 0xa0 && !is_layout) || turns_text ? printable(next) : next;
    text.remove_prefix(next.size());
  }
  return shown;
}

void append_json(Value value, std::string& out) {
  switch (value.kind) {
    case Value::Kind::absent:
    case Value::Kind::null:
      out += "null";
      break;
    case Value::Kind::text:
    case Value::Kind::word:
    case Value::Kind::not_a_number:
      append_json_string(value.text, out);
      break;
    case Value::Kind::list:
      out += '[';
      while (!value.text.empty()) {
        (out += '"').append(take_until(value.text, ' ')).append(value.text.empty() ? "\"" : "\",");
      }
      out += ']';
      break;
    case Value::Kind::literal:
    case Value::Kind::json:
      out += value.text;
  }
}

}  // namespace wordladder
