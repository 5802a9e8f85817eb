#include "pipeline/columns/ladder_cells.hpp"

#include <algorithm>
#include <cctype>

#include "pipeline/table/json_parser.hpp"
#include "pipeline/table/phrase_cells.hpp"
#include "pipeline/text/cell_values.hpp"
#include "pipeline/text/record_scanner.hpp"
#include "pipeline/text/word_cells.hpp"
#include "solver/words/letters.hpp"
#include "solver/words/simd.hpp"

namespace wordladder {
namespace {

std::size_t last_tag(std::string_view text, std::string_view tag) {
  const auto matches = [](unsigned char byte, char lower) { return std::tolower(byte) == lower; };
  const auto found = std::find_end(text.begin(), text.end(), tag.begin(), tag.end(), matches);
  return found == text.end() ? not_found : found - text.begin();
}

// An answer that was cut short has no closing tag, and runs to the end.
std::string_view final_answer(std::string_view cell) {
  const std::string_view closed = cell.substr(0, last_tag(cell, "</answer>"));
  if (const std::size_t tag = last_tag(closed, "<answer>"); tag != not_found) cell = closed.substr(tag + 8);
  const std::size_t box = cell.rfind("\\boxed{");
  return box == not_found ? cell : cell.substr(box + 6, json_end(cell, box + 6) - box - 6);
}

// Without code fences and their language, bold marks, which may stand inside a word, and LaTeX's commands.
std::string without_markup(std::string_view text) {
  const auto is_name = [](char byte) { return std::isalpha(static_cast<unsigned char>(byte)) != 0; };
  std::string plain;
  while (!text.empty()) {
    const std::size_t mark = text.starts_with("```") ? 3 : text.starts_with('\\') ? 1 : 0;
    const std::size_t end = std::find_if_not(text.begin() + mark, text.end(), is_name) - text.begin();
    if (mark > 0) {
      const bool is_word = mark == 3 && text.find_first_of("\r\n", end) != end && text.substr(0, end) != "```json";
      text.remove_prefix(is_word ? mark : end);
      plain += ' ';
    } else if (text.starts_with("**")) {
      text.remove_prefix(2);
    } else {
      plain += text.substr(0, std::max<std::size_t>(end, 1));
      text.remove_prefix(std::max<std::size_t>(end, 1));
    }
  }
  return plain;
}

// The items of a JSON array, or of the one array in an object. Nothing for any other text.
std::optional<std::string> json_items(std::string_view text) try {
  const std::size_t start = text.find_first_of("[{");
  if (start == not_found || !is_among(header_key(text.substr(0, start)) + '.', ". json.")) return std::nullopt;
  text = text.substr(start, json_end(text, start) - start);
  if (text.starts_with('{')) {
    std::vector<JsonMember> arrays = unwrap(text);
    std::erase_if(arrays, [](const JsonMember& member) { return member.text.empty(); });
    if (arrays.size() != 1) return std::nullopt;
    text = arrays[0].text;
  }
  return trim(text.substr(1)).starts_with('"') || text == "[]" ? std::optional(joined(phrases_in(text))) : std::nullopt;
} catch (const std::exception&) {
  return std::nullopt;
}

}  // namespace

void split_ladder(std::string_view text, std::string_view begin, Ladder& entries) {
  entries.clear();
  const bool is_plain = simd::kernels().is_plain_list(text);
  const auto next = [&] { return is_plain ? take_until(text, ' ') : take_word(text); };
  std::string_view number;
  for (std::string_view word = next(); !word.empty(); word = next()) {
    if ((word[0] >= 'a' && word[0] <= 'z') || !is_number(word) || (word.size() == begin.size() && is_digit(begin[0]))) {
      entries.push_back(word);
      continue;
    }
    number = word;
    if (!entries.empty() && text.starts_with(':') && header_key(entries.back()) == "step") entries.pop_back();
  }
  if (entries.empty() && !number.empty()) entries.push_back(number);  // a count of steps is no empty ladder
}

bool read_ladder(std::string_view cell, std::string_view begin, const Spelling& spelling, std::string& buffer,
                 Ladder& ladder) {
  split_ladder(cell, begin, ladder);
  if (simd::kernels().is_plain_list(cell)) return true;
  buffer.clear();
  for (const std::string_view entry : ladder) {
    if (spelling.try_append(entry, buffer) != WordFault::none) return false;
    buffer += ' ';
  }
  ladder = split(buffer, ' ');
  return true;
}

std::string_view attempt_in(std::string_view cell, std::string& buffer) {
  if (simd::kernels().is_plain_list(cell)) return cell;
  cell = final_answer(cell);
  return buffer = without_markup(json_items(cell).value_or(std::string(cell)));
}

}  // namespace wordladder
