#include "pipeline/text/option_text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <charconv>

#include "pipeline/text/cell_values.hpp"
#include "pipeline/text/suggestion.hpp"
#include "pipeline/text/word_cells.hpp"
#include "solver/words/text.hpp"

namespace wordladder {
namespace {

template <class Number>
std::optional<Number> parse_whole(std::string_view text) {
  Number number{};
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  return error == std::errc() && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

}  // namespace

BadOption OptionText::bad(std::string_view expected) const {
  return BadOption({Problem::Code::bad_value,
                    {{"option", std::string(option)}, {"value", text}, {"expected", std::string(expected)}}});
}

std::uint64_t OptionText::number(std::uint64_t least, std::uint64_t most) const {
  const auto value = parse_whole<std::uint64_t>(text);
  if (value && *value >= least && *value <= most) return *value;
  throw bad(fmt::format("a whole number from {} to {}", least, most));
}

double OptionText::decimal(double least, double most) const {
  const auto value = parse_decimal(text);
  if (value && *value >= least && *value <= most) return *value;
  throw bad(fmt::format("a number from {} to {}", least, most));
}

Range OptionText::range(int most) const {
  std::string plain = text;
  for (const std::string_view dash : {"to", "–", "~"}) {
    if (const std::size_t at = plain.find(dash); at != std::string::npos) plain.replace(at, dash.size(), "-");
  }
  std::string_view rest = trim(plain);
  const auto low = parse_whole<int>(trim(take_until(rest, '-')));
  rest = trim(rest);
  const bool is_open = rest.empty() && trim(plain).ends_with('-');
  const auto high = rest.empty() ? low : parse_whole<int>(rest);
  if (low && high && *low >= 1 && *low <= *high && *high <= most) return {*low, is_open ? INT_MAX : *high};
  throw BadOption(
      {Problem::Code::bad_range, {{"option", std::string(option)}, {"value", text}, {"most", std::to_string(most)}}});
}

File OptionText::file() const {
  if (text.empty()) throw bad("a name");
  return {text, contents};
}

std::size_t OptionText::choice(const std::vector<std::string>& choices) const {
  const auto chosen = std::ranges::find(choices, text);
  if (chosen != choices.end()) return chosen - choices.begin();
  throw bad(fmt::format("one of {}{}", fmt::join(choices, ", "), did_you_mean(text, choices)));
}

std::vector<std::string> OptionText::list() const {
  std::vector<std::string> items;
  for (const std::string_view item : split(text, ',')) items.emplace_back(trim(item));
  if (items.empty() || std::ranges::find(items, "") != items.end())
    throw bad("items between commas, none of them empty");
  return items;
}

}  // namespace wordladder
