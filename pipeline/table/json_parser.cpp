#include "pipeline/table/json_parser.hpp"

#include <fmt/format.h>
#include <simdjson.h>

#include <wordladder/errors.hpp>
#include "pipeline/text/comments.hpp"
#include "pipeline/text/escaping.hpp"
#include "pipeline/text/record_scanner.hpp"
#include "pipeline/text/word_cells.hpp"
#include "solver/words/text.hpp"

namespace wordladder {
namespace {

namespace json = simdjson::ondemand;

// simdjson rejects integers past 64 bits, which ladder counts may be.
bool is_json_number(std::string_view token) {
  const auto take = [&](std::string_view bytes, std::size_t most) {
    const std::size_t count = std::min({token.find_first_not_of(bytes), token.size(), most});
    token.remove_prefix(count);
    return count > 0;
  };
  const auto take_digits = [&] { return take("0123456789", SIZE_MAX); };
  take("-", 1);
  if (!take("0", 1) && !take_digits()) return false;
  if (take(".", 1) && !take_digits()) return false;
  if (take("eE", 1)) {
    take("+-", 1);
    if (!take_digits()) return false;
  }
  return token.empty();
}

Value read_scalar(json::value value) {
  const std::string_view token = trim(value.raw_json_token());
  if (token.starts_with('"')) return {value.get_string(), Value::Kind::text};
  if (token == "null") return {};
  if (token == "true" || token == "false" || is_json_number(token)) return {token, Value::Kind::literal};
  if (token == "NaN" || token == "Infinity" || token == "-Infinity") return {token, Value::Kind::not_a_number};
  throw BadPuzzle("not valid JSON: " + excerpt(token) + " is no value");
}

bool is_container(json::value value) {
  return value.raw_json_token().starts_with('{') || value.raw_json_token().starts_with('[');
}

template <class Container, class Visit>
void for_each_member(Container& container, const Visit& visit) {
  if (container.type() == json::json_type::array) {
    for (auto item : container.get_array()) visit(std::string_view(), item.value());
    return;
  }
  for (auto field : container.get_object()) {
    const std::string_view key = field.unescaped_key();
    visit(key, field.value().value());
  }
}

// Validates a nested value by writing it out again, without its spacing.
void append_compact(json::value value, int depth, std::string& out) {
  if (!is_container(value)) return append_json(read_scalar(value), out);
  if (depth > max_json_depth) throw Refusal(fmt::format("past the limit of JSON nested {} deep", max_json_depth));
  const bool is_object = value.raw_json_token().starts_with('{');
  out += is_object ? '{' : '[';
  for_each_member(value, [&](std::string_view key, json::value member) {
    if (out.back() != '{' && out.back() != '[') out += ',';
    if (is_object) {
      append_json({key, Value::Kind::text}, out);
      out += ':';
    }
    append_compact(member, depth + 1, out);
  });
  out += is_object ? '}' : ']';
}

}  // namespace

struct JsonParser::State {
  json::parser parser;
  std::string padded;
  std::string nested;
  bool joins_words = false;
  std::size_t offset = 0;
};

JsonParser::JsonParser(bool joins_words) : state_(std::make_unique<State>()) { state_->joins_words = joins_words; }
JsonParser::JsonParser(JsonParser&& other) noexcept = default;
JsonParser::~JsonParser() = default;

std::size_t JsonParser::offset() const { return state_->offset; }

void JsonParser::parse(std::string_view text, const Visit& visit) try {
  std::string& padded = state_->padded;
  padded.reserve(text.size() + simdjson::SIMDJSON_PADDING);
  padded.assign(text).append(simdjson::SIMDJSON_PADDING, ' ');
  json::document document = state_->parser.iterate(padded.data(), text.size(), padded.size());
  for_each_member(document, [&](std::string_view key, json::value member) {
    state_->offset = member.raw_json_token().data() - padded.data();
    if (!is_container(member)) return visit(key, read_scalar(member));
    const std::string_view rest = text.substr(state_->offset);
    if (state_->joins_words && rest.starts_with("[\"") &&
        read_plain_list(rest.substr(0, rest.find(']') + 1), state_->nested) > 0) {
      return visit(key, {state_->nested, Value::Kind::list});
    }
    state_->nested.clear();
    append_compact(member, 2, state_->nested);
    visit(key, {state_->nested, Value::Kind::json});
  });
  if (document.current_location().error() == simdjson::SUCCESS) throw BadPuzzle("not valid JSON: text follows its end");
} catch (const simdjson::simdjson_error& error) {
  if (error.error() == simdjson::MEMALLOC) throw std::bad_alloc();
  throw BadPuzzle(fmt::format("not valid JSON: {}", error.what()));
}

std::vector<JsonMember> unwrap(std::string_view object) {
  std::vector<JsonMember> members;
  JsonParser parser;
  parser.parse(object, [&](std::string_view key, Value value) {
    const std::size_t start = parser.offset();
    const std::string_view text =
        value.kind == Value::Kind::json ? object.substr(start, json_end(object, start) - start) : "";
    if (!text.starts_with('{')) return members.push_back({std::string(key), text});
    for (JsonMember& inner : unwrap(text)) members.emplace_back(std::move(inner)).parents.emplace_back(key);
  });
  return members;
}

bool is_json_filler(std::string_view line) {
  line = trim(line);
  return line.empty() || (line[0] != '{' && (is_comment_line(line) || is_code_fence(line)));
}

std::string_view json_object_in(std::string_view record) {
  record = trim(record);
  if (!record.starts_with('{')) throw BadPuzzle(excerpt(record) + " is not a JSON object");
  return record.ends_with(',') ? trim(record.substr(0, record.size() - 1)) : record;
}

}  // namespace wordladder
