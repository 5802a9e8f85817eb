#include "pipeline/text/comments.hpp"

#include <algorithm>
#include <cctype>

#include "pipeline/text/word_cells.hpp"

namespace wordladder {

bool is_comment_line(std::string_view line) { return trim(line).starts_with('#') || trim(line).starts_with("//"); }

bool is_code_fence(std::string_view line) {
  line = trim(line);
  if (!line.starts_with("```") && !line.starts_with("~~~")) return false;
  const std::string_view language = trim(line.substr(std::min(line.find_first_not_of("`~"), line.size())));
  return std::ranges::all_of(language, [](unsigned char byte) { return std::isalnum(byte) != 0; });
}

std::string_view without_list_comment(std::string_view line) {
  if (std::ranges::all_of(line, is_plain_letter)) return line;
  line = trim(line);
  if (is_comment_line(line) || is_code_fence(line) || line.find_first_of(";%") == 0) return "";
  return trim(line.substr(0, std::min({line.find(" #"), line.find("\t#"), line.find(" //")})));
}

}  // namespace wordladder
