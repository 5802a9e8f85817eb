#include "publish/quotation_marks.hpp"

#include "solver/words/text.hpp"

namespace wordladder {
namespace {

bool follows_a_gap(std::string_view text, std::size_t at) {
  const std::string_view before = text.substr(0, at);
  if (text[at] == '\'' && before.ends_with('"')) return follows_a_gap(text, at - 1);
  return before.empty() || before.ends_with("—") || std::string_view(" ([/").find(before.back()) != std::string::npos;
}

// In 'tis and the '90s, the mark stands for missing letters, and nothing closes it.
bool is_closed_later(std::string_view text, std::size_t at) {
  const auto ends_word = [&](std::size_t mark) {
    return mark + 1 == text.size() || std::string_view(" .,;:!?)\"").find(text[mark + 1]) != std::string::npos;
  };
  const std::size_t next = text.find('\'', at + 1);
  return next != std::string::npos && (ends_word(next) || text.ends_with('\''));
}

}  // namespace

std::string with_real_quotes(std::string_view text, std::string_view marks) {
  const std::string_view opening = take_until(marks, ' ');
  std::string set;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] == '"') {
      set += follows_a_gap(text, at) ? opening : marks;
    } else if (text[at] == '\'') {
      set += follows_a_gap(text, at) && is_closed_later(text, at) ? "‘" : "’";
    } else {
      set += text[at];
    }
  }
  return set;
}

}  // namespace wordladder
