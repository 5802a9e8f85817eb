// From one JSON record to its members.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include <wordladder/cells.hpp>

namespace wordladder {

constexpr int max_json_depth = 32;

// Reads JSON one level at a time, and keeps numbers as they were written.
class JsonParser {
 public:
  // The key is empty for an array's items. Both last only for the call.
  using Visit = std::function<void(std::string_view key, Value value)>;

  // With `joins_words`, an array of plain words comes as a Value::Kind::list.
  explicit JsonParser(bool joins_words = false);
  JsonParser(JsonParser&& other) noexcept;
  ~JsonParser();

  // Visits each member of an object or array. Throws BadPuzzle if the text is not one, and Refusal if it is too deep.
  void parse(std::string_view text, const Visit& visit);

  // During a visit: where the value starts in the text.
  std::size_t offset() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

struct JsonMember {
  std::string key;
  std::string_view text;               // of an array; empty for any other value
  std::vector<std::string> parents{};  // the keys of the objects that it lies in
};

// The members of an object, with those of the objects inside it in their place. Throws as JsonParser does.
std::vector<JsonMember> unwrap(std::string_view object);

// Between JSON records: blank lines, comments and code fences.
bool is_json_filler(std::string_view line);

// Without a trailing comma. Throws BadPuzzle if the record is no object.
std::string_view json_object_in(std::string_view record);

}  // namespace wordladder
