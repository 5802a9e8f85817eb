// Each code's name, and its English. This lies below the solver because every layer reports problems.
#include <fmt/format.h>

#include <algorithm>
#include <vector>
#include <wordladder/problem.hpp>

#include "solver/words/text.hpp"

namespace wordladder {
namespace {

using Code = Problem::Code;

bool lists(const std::string& words, std::string_view word) { return std::ranges::count(split(words, ' '), word) > 0; }

// "night (no clue), zzzz (not in english)", and whether other rules would help.
std::string describe_misfits(const Problem::Fields& fields) {
  std::vector<std::string> named;
  for (const std::string_view word : split(fields.at("words"), ' ')) {
    std::string& one = named.emplace_back(word);
    if (lists(fields.at("unlisted"), word)) one += " (not in " + fields.at("dictionary") + ')';
    if (lists(fields.at("blocked"), word)) one += " (blocked)";
    if (lists(fields.at("unclued"), word)) one += " (no clue)";
  }
  std::string text = fmt::format("{}", fmt::join(named, ", "));
  if (!fields.contains("helped")) return text;
  if (fields.at("helped").empty()) return text + "; add-remove would not help";
  return fmt::format("{}; `rules` change,add-remove would help with {}", text,
                     fmt::join(split(fields.at("helped"), ' '), ", "));
}

std::string in_english(Code code, const Problem::Fields& fields) {
  const auto field = [&](const char* name) { return fields.at(name); };
  const auto quoted = [&](const char* name) { return excerpt(fields.at(name)); };
  switch (code) {
    case Code::other:
      break;
    case Code::bad_value:
      return fmt::format("`{}` {}: expected {}", field("option"), quoted("value"), field("expected"));
    case Code::bad_range:
      return fmt::format("`{}` {}: expected A, A-B or A-, with 1 <= A <= B <= {}", field("option"), quoted("value"),
                         field("most"));
    case Code::undecodable:
      if (!fields.contains("option"))
        return fmt::format("the text is not valid {}; save it again as UTF-8", field("encoding"));
      return fmt::format(
          "the text is not valid {}; name its encoding, as in `{}` latin1 or cp1252 (Western), cp949 (Korean) or "
          "utf-16le",
          field("encoding"), field("option"));
    case Code::header_in_doubt:
      return fmt::format("{} could be a header or a puzzle; {}", quoted("row"), field("advice"));
    case Code::words_read:
      return fmt::format("read {}: {}", counted(std::stoul(field("count")), "word"), field("words"));
    case Code::words_fit_no_ladder:
      return "`include`: no ladder that fits can hold " + describe_misfits(fields);
    case Code::words_only_as_ends:
      return "`include`: shown as an end, but not a blank: " + describe_misfits(fields);
    case Code::illegal_step:
      return fmt::format("path {} is not a legal ladder: {} to {} is not one step", quoted("path"), field("from"),
                         field("to"));
    case Code::unlisted_word:
      return fmt::format("the rung {} is not listed", quoted("word"));
    case Code::unlisted_begin:
      return fmt::format("{} is not listed; a ladder may start from it, but check its spelling", quoted("word"));
    case Code::needs_two_words:
      return "type two different words for the ends, or the whole ladder";
    case Code::no_fit_ladder:
      return fmt::format("no ladder that fits joins {} and {}: {}", quoted("begin"), quoted("target"), field("why"));
    case Code::no_rungs:
      return fmt::format("{} and {} are one step apart, so there is nothing to fill in", quoted("begin"),
                         quoted("target"));
  }
  return "";
}

}  // namespace

Problem::Problem(Code its_code, Fields its_fields)
    : code(its_code), fields(std::move(its_fields)), cause(in_english(code, fields)) {}

Problem Problem::at(Place where) const {
  Problem placed = *this;
  placed.place = std::move(where);
  return placed;
}

std::string Problem::message() const {
  std::string text = place.file;
  if (place.line > 0) {
    text += fmt::format("{}line {}", text.empty() ? "" : ": ", place.line);
  } else if (place.row && !text.empty()) {
    text += fmt::format("[{}]", *place.row);
  }
  if (place.record > 0) text += fmt::format(", record {}", place.record);
  text += (text.empty() ? "" : ": ") + cause;
  if (place.last_line > place.line)
    text += fmt::format("; a quote joins lines {}-{} into this row", place.line, place.last_line);
  return text;
}

std::string_view name_of(Problem::Code code) {
  switch (code) {
    case Code::bad_value:
      return "bad_value";
    case Code::bad_range:
      return "bad_range";
    case Code::undecodable:
      return "undecodable";
    case Code::header_in_doubt:
      return "header_in_doubt";
    case Code::words_read:
      return "words_read";
    case Code::words_fit_no_ladder:
      return "words_fit_no_ladder";
    case Code::words_only_as_ends:
      return "words_only_as_ends";
    case Code::illegal_step:
      return "illegal_step";
    case Code::unlisted_word:
      return "unlisted_word";
    case Code::unlisted_begin:
      return "unlisted_begin";
    case Code::needs_two_words:
      return "needs_two_words";
    case Code::no_fit_ladder:
      return "no_fit_ladder";
    case Code::no_rungs:
      return "no_rungs";
    case Code::other:
      break;
  }
  return "other";
}

}  // namespace wordladder
