// JavaScript, TypeScript, Python and Java write their data nearly as JSON does. They differ in comments, single quotes,
// bare keys, trailing commas and brackets, so each value after an `=` is rewritten as JSON, and all else is passed
// over.
#include "pipeline/word_lists/source_code.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <wordladder/errors.hpp>

#include "pipeline/table/json_parser.hpp"
#include "pipeline/text/cell_values.hpp"
#include "pipeline/text/comments.hpp"
#include "pipeline/text/escaping.hpp"
#include "pipeline/text/record_scanner.hpp"
#include "pipeline/text/word_cells.hpp"
#include "solver/words/text.hpp"

namespace wordladder {
namespace {

constexpr std::string_view opening_brackets = "[({";

bool is_in_name(char byte) {
  return std::isalnum(static_cast<unsigned char>(byte)) != 0 || byte == '_' || byte == '$' || byte == '.';
}

bool opens_group(std::string_view token) { return token.find_first_of(opening_brackets) == 0; }
bool is_string(std::string_view token) { return token.find_first_of("\"'`") == 0; }

// A bracket, and then a string, another bracket, the line's end or an object's key.
bool opens_data(std::string_view text) {
  if (!opens_group(text)) return false;
  const std::string_view inside = trim(without_list_comment(text).substr(1));
  return inside.empty() || is_string(inside) || opens_group(inside) ||
         (text[0] == '{' && inside.find(':') != not_found);
}

bool assigns_data(std::string_view line) {
  const std::size_t exported = line.find("export default ");
  const std::size_t sign = exported == not_found ? line.find('=') : line.find(' ', exported + 7);
  if (sign == not_found || sign == 0 || (line[sign - 1] != ' ' && !is_in_name(line[sign - 1]))) return false;
  const std::string_view value = line.substr(sign + 1);
  return opens_data(value.substr(std::min(value.find_first_of(opening_brackets), value.size())));
}

bool adds_to_a_list(std::string_view name) {
  const std::size_t dot = name.rfind('.');
  return dot != not_found &&
         is_among(name.substr(dot + 1), "push unshift splice concat append extend insert update add addAll");
}

class DataFinder {
 public:
  explicit DataFinder(std::string_view code) : code_(code), rest_(code) { advance(); }

  std::string as_json() {
    std::vector<std::string> values;
    for (bool expects_value = true; !token_.empty();) {
      if (expects_value && opens_group(token_)) {
        values.push_back(fmt::format("\"{}\":{}", values.size(), read_value(2)));
        if (token_.starts_with('.') || token_ == "+") refuse();
        expects_value = false;
        continue;
      }
      if ((expects_value && is_string(token_)) || adds_to_a_list(token_)) refuse();
      const bool ends_statement = token_ == ";" || is_among(token_, "import from const let var type interface");
      expects_value = token_ == "=" || token_ == "default" || (expects_value && !ends_statement && starts_name());
      advance();
    }
    return fmt::format(R"({{"words":{{{}}}}})", fmt::join(values, ","));
  }

 private:
  bool starts_name() const { return is_in_name(token_[0]) && !is_digit(token_[0]); }

  void skip_comments() {
    for (rest_ = trim(rest_); is_comment_line(rest_) || rest_.starts_with("/*") || rest_.starts_with("```");) {
      const std::string_view end = rest_.starts_with("/*") ? "*/" : "\n";
      const std::size_t at = rest_.find(end);
      rest_ = at == not_found ? rest_.substr(rest_.size()) : trim(rest_.substr(at + end.size()));
    }
  }

  // A token is a string with its quotes, a name or number, or one mark. It is empty at the end.
  void advance() {
    skip_comments();
    std::size_t size = std::ranges::find_if_not(rest_, is_in_name) - rest_.begin();
    if (is_string(rest_)) {
      for (size = 1; size < rest_.size() && rest_[size] != rest_[0];) size += rest_[size] == '\\' ? 2 : 1;
      ++size;
    }
    token_ = rest_.substr(0, std::max<std::size_t>(size, 1));
    rest_.remove_prefix(token_.size());
  }

  [[noreturn]] void refuse() const {
    const std::size_t line = 1 + count_line_ends({code_.data(), token_.data()});
    throw Refusal(Problem("this is source code, and more than plain lists of words; put the words in a text file")
                      .at({.line = line}));
  }

  std::string read_value(int depth) {
    if (opens_group(token_)) return read_group(depth);
    if (token_.empty() || depth > max_json_depth) refuse();
    std::string json;
    if (is_string(token_)) {
      append_json({token_.substr(1, std::max<std::size_t>(token_.size(), 2) - 2), Value::Kind::text}, json);
    } else if (const std::optional<double> number = parse_decimal(token_)) {
      json = fmt::format("{}", *number);
    } else if (is_in_name(token_[0]) && trim(rest_).starts_with(':')) {
      append_json({token_, Value::Kind::text}, json);
    } else if (is_among(token_, "true false null True False None")) {
      json = "null";
    } else {
      refuse();
    }
    advance();
    return json;
  }

  // Round brackets around one list, as in `new Set([...])`, are no list themselves.
  std::string read_group(int depth) {
    if (depth > max_json_depth) refuse();
    const std::string closing(1, "])}"[opening_brackets.find(token_[0])]);
    std::vector<std::string> items;
    bool has_keys = false;
    for (advance(); token_ != closing;) {
      std::string item = read_value(depth + 1);
      if (token_ == ":") {
        advance();
        item = fmt::format("{}:{}", is_string(item) ? item : fmt::format("\"{}\"", item), read_value(depth + 1));
        has_keys = true;
      }
      items.push_back(std::move(item));
      if (token_ != "," && token_ != closing) refuse();
      if (token_ == ",") advance();
    }
    advance();
    if (closing == ")" && items.size() == 1 && opens_group(items[0])) return items[0];
    return fmt::format("{}{}{}", has_keys ? '{' : '[', fmt::join(items, ","), has_keys ? '}' : ']');
  }

  std::string_view code_;
  std::string_view rest_;
  std::string_view token_;
};

}  // namespace

bool is_source_code(std::string_view head) {
  if (head.find_first_of("\"'`") == not_found) return false;
  RecordScanner lines(head, {Syntax::lines}, true);
  bool is_first = true;
  while (const auto typed = lines.next()) {
    const std::string_view line = without_list_comment(*typed);
    if (line.empty()) continue;
    if (assigns_data(line) || (is_first && opens_data(line))) return true;
    is_first = false;
  }
  return false;
}

std::string data_in_source_code(std::string_view code) { return DataFinder(code).as_json(); }

}  // namespace wordladder
