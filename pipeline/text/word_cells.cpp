#include "pipeline/text/word_cells.hpp"

#include <algorithm>
#include <cstring>

#include <wordladder/errors.hpp>
#include "pipeline/text/cell_values.hpp"
#include "solver/words/letters.hpp"
#include "solver/words/simd.hpp"

namespace wordladder {
namespace {

bool is_space(char32_t code) {
  return code == ' ' || (code >= '\t' && code <= '\r') || code == 0x85 || code == 0xa0 ||
         (code >= 0x2000 && code <= 0x200b) || code == 0x2028 || code == 0x2029 || code == 0x202f || code == 0x3000 ||
         code == 0xfeff;
}

bool is_quote(char32_t code) {
  return code == '"' || code == '\'' || code == '`' || (code >= U'‘' && code <= U'‟') || code == U'«' || code == U'»';
}

// The bytes of the separator that `text` starts with, or 0.
std::size_t separator_size(std::string_view text) {
  if (text.starts_with("->")) return 2;
  const auto [code, size] = first_code_point(text);
  return is_space(code) || std::u32string_view(U",;|，、；→").find(code) != std::u32string_view::npos ? size : 0;
}

CodePoint last_code_point(std::string_view text) {
  for (std::size_t size = 1; size <= std::min<std::size_t>(text.size(), 4); ++size) {
    const CodePoint last = first_code_point(text.substr(text.size() - size));
    if (last.size == size) return last;
  }
  return {0, 0};
}

// The bytes of the quoted entry that `text` starts with, or 0.
std::size_t quoted_size(std::string_view text) {
  const CodePoint open = first_code_point(text);
  for (std::size_t at = open.size; is_quote(open.value) && at < text.size();) {
    const CodePoint next = first_code_point(text.substr(at));
    at += std::max<std::size_t>(next.size, 1);
    if (is_quote(next.value) && (at == text.size() || separator_size(text.substr(at)) > 0)) return at;
  }
  return 0;
}

std::size_t bare_size(std::string_view text) {
  std::size_t size = 1;
  while (size < text.size() && (is_plain_letter(text[size]) || separator_size(text.substr(size)) == 0)) ++size;
  return size;
}

std::string_view inside_brackets(std::string_view text) {
  for (const std::string_view pair : {"[]", "()", "{}"}) {
    if (text.starts_with(pair[0]) && text.ends_with(pair[1])) return text.substr(1, text.size() - 2);
  }
  return text;
}

bool is_missing_value(std::string_view entry) { return is_among(entry, "null None nan NaN true false"); }

bool is_dash_or_arrow(char32_t code) {
  return (code >= U'‐' && code <= U'―') || (code >= U'←' && code <= U'⇿') || (code >= U'➔' && code <= U'➾') ||
         (code >= U'⟵' && code <= U'⟿') ||
         std::u32string_view(U"->=−－＞›\ufe0f").find(code) != std::u32string_view::npos;
}

}  // namespace

std::string_view trim_spaces(std::string_view text) {
  while (!text.empty() && !is_plain_letter(text.front()) && is_space(first_code_point(text).value)) {
    text.remove_prefix(first_code_point(text).size);
  }
  while (!text.empty() && !is_plain_letter(text.back()) && is_space(last_code_point(text).value)) {
    text.remove_suffix(last_code_point(text).size);
  }
  return text;
}

std::string_view unquote(std::string_view text) {
  text = trim(text);
  const CodePoint open = first_code_point(text);
  if (!is_quote(open.value)) return text;
  const CodePoint close = last_code_point(text.substr(open.size));
  return is_quote(close.value) ? trim(text.substr(open.size, text.size() - open.size - close.size)) : text;
}

std::string_view clean_word(std::string_view cell, std::string_view role, const Spelling& spelling,
                            std::string& buffer) {
  if (!cell.empty() && cell.size() <= max_word_letters && std::ranges::all_of(cell, is_plain_letter)) return cell;
  buffer.clear();
  spelling.append(unquote(cell), role, buffer);
  return buffer;
}

std::string_view clean_list(std::string_view cell, const Spelling& spelling, std::string& buffer) {
  if (simd::kernels().is_plain_list(cell)) return cell;
  cell = trim(cell);
  if (!cell.empty() && read_plain_list(cell, buffer) == cell.size()) return buffer;
  const bool is_one_quotation = quoted_size(cell) == cell.size() || inside_brackets(unquote(cell)) != unquote(cell);
  std::string_view rest = inside_brackets(is_one_quotation ? unquote(cell) : cell);

  buffer.clear();
  bool any_quoted = false;
  std::string_view missing_value;
  while (!rest.empty()) {
    if (const std::size_t separator = is_plain_letter(rest[0]) ? 0 : separator_size(rest); separator > 0) {
      rest.remove_prefix(separator);
      continue;
    }
    const std::size_t quoted = quoted_size(rest);
    const std::string_view entry = rest.substr(0, quoted > 0 ? quoted : bare_size(rest));
    rest.remove_prefix(entry.size());
    any_quoted = any_quoted || quoted > 0;
    if (is_missing_value(entry)) missing_value = entry;
    if (!buffer.empty()) buffer += ' ';
    spelling.append(quoted > 0 ? unquote(entry) : entry, "list entry", buffer);
  }
  // Among bare words these are words too, but alone they are what a program wrote for nothing.
  const bool stands_alone = buffer.size() == missing_value.size() && (cell.starts_with('[') || cell.starts_with('N'));
  if (!missing_value.empty() && (any_quoted || stands_alone)) {
    throw BadPuzzle("list entry " + excerpt(missing_value) + " is a missing value, not a word");
  }
  return buffer;
}

std::string_view take_word(std::string_view& text) {
  const auto starts_with_letter = [](std::string_view rest) {
    return is_letter_or_number(first_code_point(rest).value);
  };
  while (!text.empty() && !starts_with_letter(text)) take_letter(text);
  const char* start = text.data();
  while (starts_with_letter(text)) {
    take_letter(text);
    const auto [next, size] = first_code_point(text);
    if ((next == '\'' || next == U'’') && starts_with_letter(text.substr(size))) text.remove_prefix(size);
  }
  return {start, text.data()};
}

bool is_number(std::string_view word) {
  while (!word.empty()) {
    if (is_letter(first_code_point(take_letter(word)).value)) return false;
  }
  return true;
}

std::string_view take_until_arrow(std::string_view& text) {
  const char* start = text.data();
  while (!text.empty() && !is_dash_or_arrow(first_code_point(text).value)) take_letter(text);
  const std::string_view piece(start, text.data());
  while (is_dash_or_arrow(first_code_point(text).value)) take_letter(text);
  return trim(piece);
}

std::size_t read_plain_list(std::string_view text, std::string& words) {
  constexpr std::size_t block = 16;  // a copy of fixed size is one instruction
  if (text.size() < 5 || text[0] != '[' || (text[1] != '"' && text[1] != '\'')) return 0;
  const char quote = text[1];
  words.resize(text.size() + block);
  char* out = words.data();
  std::size_t count = 0;
  std::size_t at = 2;
  // Words mostly have one length, so the last word's is tried first. The check at the end catches a wrong guess.
  for (std::size_t length = 1;; ++count) {
    if (at + length >= text.size() || text[at + length] != quote) length = text.find(quote, at) - at;
    if (length > max_word_letters || at + length + 1 >= text.size()) return 0;
    if (length <= block && at + block <= text.size()) {
      std::memcpy(out, text.data() + at, block);
    } else {
      std::memcpy(out, text.data() + at, length);
    }
    out += length;
    at += length + 2;
    if (text[at - 1] == ']') break;
    if (text[at - 1] != ',' || at + 2 >= text.size()) return 0;
    at += text[at] == ' ' ? 2 : 1;
    if (text[at - 1] != quote) return 0;
    *out++ = ' ';
  }
  words.resize(out - words.data());
  return simd::kernels().is_plain_list(words) && simd::kernels().count_byte(words, ' ') == count ? at : 0;
}

std::optional<std::string> try_clean_word(std::string_view cell) {
  std::string word;
  if (Spelling().try_append(unquote(cell), word) != WordFault::none) return std::nullopt;
  return word;
}

std::optional<std::string> try_clean_list(std::string_view cell) {
  try {
    std::string buffer;
    return std::string(clean_list(cell, Spelling(), buffer));
  } catch (const BadPuzzle&) {
    return std::nullopt;
  }
}

}  // namespace wordladder
