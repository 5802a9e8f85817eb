#include "pipeline/word_lists/json_word_list.hpp"

#include <algorithm>

#include "pipeline/table/json_parser.hpp"
#include "pipeline/text/cell_values.hpp"
#include "pipeline/text/record_scanner.hpp"

namespace wordladder {
namespace {

// An object with more members than this is the list itself, not a wrapper around one.
constexpr std::size_t most_wrapper_members = 20;

// Such as "Week 1" or "short_a", which is no entry of the list.
bool names_a_group(std::string_view key) { return key.find_first_of(" _0123456789") != not_found; }

class JsonList {
 public:
  JsonList(Sieve& sieve, ListKind kind)
      : sieve_(sieve), beside_(column_beside_word(kind)), is_blocklist_(kind == ListKind::blocklist) {}

  // An item is a word, a [word, count] pair, or an object with a word and other columns. Under a `key`, that is the
  // word.
  void read_item(Value item, std::string_view key = {}) {
    if (item.kind == Value::Kind::json && read_if_group(item.text, key)) return;
    ByListColumn<std::string> cells;
    cells(ListColumn::word) = key;
    const auto fill = [&](std::optional<ListColumn> column, Value value) {
      if (!column && value.kind == Value::Kind::text && cells(ListColumn::word).empty()) column = ListColumn::word;
      if (!column) column = parse_count(value.text) ? ListColumn::count : beside_;
      if (column && (column != ListColumn::word || value.kind == Value::Kind::text)) cells(*column) = value.text;
    };
    if (item.kind != Value::Kind::json) {
      fill(std::nullopt, item);
    } else if (key.empty() || item.text.starts_with('{')) {
      item_parser_.parse(item.text, [&](std::string_view name, Value value) {
        const std::optional<ListColumn> column = list_column_named(name);
        const bool is_outranked = column == ListColumn::word && !cells(ListColumn::word).empty() &&
                                  (!key.empty() || header_key(name) != "word");
        if (name.empty() || (column && !is_outranked)) fill(column, value);
      });
    }
    if (cells(ListColumn::word).empty()) {
      if (item.kind != Value::Kind::text) sieve_.skip(item.kind == Value::Kind::null ? "null" : item.text);
      return;
    }
    ListEntry entry{.count = parse_count(cells(ListColumn::count), '.').value_or(0)};
    std::ranges::copy(cells, entry.cells.begin());
    sieve_.offer(cells(ListColumn::word), entry);
  }

  void read_array(std::string_view text) {
    JsonParser().parse(text, [&](std::string_view /*key*/, Value item) { read_item(item); });
  }

  // The words are in the member that is named for them, or in the arrays, or else they are the keys.
  void read_object(std::string_view text, bool is_named = false) {
    std::vector<std::pair<std::string, std::string>> nested;
    std::size_t members = 0;
    JsonParser().parse(text, [&](std::string_view key, Value value) {
      if (++members <= most_wrapper_members && value.kind == Value::Kind::json) nested.emplace_back(key, value.text);
    });
    const auto names_words = [](const auto& member) { return list_column_named(member.first) == ListColumn::word; };
    auto named = std::ranges::find(nested, "words", [](const auto& member) { return header_key(member.first); });
    if (named == nested.end()) named = std::ranges::find_if(nested, names_words);
    const bool is_wrapper = members <= most_wrapper_members && (named != nested.end() || nested.size() == 1);
    for (const auto& member : nested) {
      if (is_wrapper && named != nested.end() && &member != &*named) pass_over(member.first, member.second);
    }
    if (is_wrapper) return read((named != nested.end() ? *named : nested[0]).second, is_named || named != nested.end());

    JsonParser().parse(text, [&](std::string_view key, Value value) {
      const bool is_index =
          whole_number(key) ? value.kind != Value::Kind::literal : key.size() == 1 && value.text.starts_with('[');
      const bool is_group = value.kind == Value::Kind::json && value.text.starts_with('[') &&
                            (members <= most_wrapper_members || names_a_group(key));
      if (is_group && !is_index && !is_named && !is_blocklist_)
        throw Refusal(R"(it holds several lists; put those to use inside one member named "words")");
      if (is_index || is_group) return value.kind == Value::Kind::json ? read(value.text, is_named) : read_item(value);
      if (!key.empty()) read_item(value, key);
    });
  }

  void read(std::string_view text, bool is_named = false) {
    text.starts_with('[') ? read_array(text) : read_object(text, is_named);
  }

 private:
  // Beside the member that is named for the words, a list may be of tags or authors. But to block too much is safe.
  void pass_over(const std::string& key, std::string_view value) {
    if (!value.starts_with('[')) return;
    if (is_blocklist_) return read_array(value);
    sieve_.notices.emplace_back(
        fmt::format("left out the list {}, since another is named for the words", excerpt(key)));
  }

  // An array that is no [word, count] or [word, clue] pair holds several words, and so does {"words": [...]}.
  bool read_if_group(std::string_view item, std::string_view key) {
    const bool is_array = item.starts_with('[');
    if (is_array ? beside_ || !key.empty() : item.find('[') == not_found) return false;
    std::string group(is_array ? item : "");
    item_parser_.parse(item, [&](std::string_view name, Value value) {
      if (is_array && (value.kind == Value::Kind::literal || parse_count(value.text))) group.clear();
      if (list_column_named(name) == ListColumn::word && value.text.starts_with('[')) group = value.text;
    });
    if (!group.empty()) read_array(group);
    return !group.empty();
  }

  Sieve& sieve_;
  std::optional<ListColumn> beside_;
  bool is_blocklist_;
  JsonParser item_parser_;
};

// Without the comments above it, or the code fence around it.
std::string_view bare_json(std::string_view text) {
  RecordScanner lines(text, {Syntax::lines}, true);
  std::size_t start = 0;
  for (auto line = lines.next(); line && is_json_filler(*line); line = lines.next()) start = lines.position();
  text = trim(text.substr(start));
  return text.ends_with("\n```") ? trim(text.substr(0, text.size() - 3)) : text;
}

}  // namespace

void read_json_word_list(std::string_view text, ListKind kind, Sieve& sieve) {
  text = bare_json(text);
  JsonList list(sieve, kind);
  RecordScanner lines(text, {Syntax::lines}, true);
  const std::string_view first = trim(lines.next().value_or(""));
  if (!first.starts_with('{') || !first.ends_with('}') || !text.substr(lines.position()).starts_with('{'))
    return list.read(text);
  for (std::optional line = first; line; line = lines.next()) {
    if (!is_json_filler(*line)) list.read_item({json_object_in(*line), Value::Kind::json});
  }
}

}  // namespace wordladder
