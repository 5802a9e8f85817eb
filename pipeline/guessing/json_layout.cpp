#include "pipeline/guessing/json_layout.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "pipeline/table/json_parser.hpp"
#include "pipeline/text/word_cells.hpp"
#include "solver/words/text.hpp"

namespace wordladder {
namespace {

Layout sample_records(std::string_view head, bool is_whole, Syntax syntax, std::size_t count, std::size_t first_line) {
  Layout layout{.dialect = {syntax}};
  Cells& keys = layout.header.cells;
  RecordScanner scanner(head, layout.dialect, is_whole);
  JsonParser parser;
  std::string fault;
  for (auto record = scanner.next(); record && layout.sample.size() < count; record = scanner.next()) {
    if (is_json_filler(*record)) continue;
    Layout::Row row{first_line + count_line_ends(head.substr(0, record->data() - head.data())), "", Cells(keys.size())};
    try {
      parser.parse(row.text = json_object_in(*record), [&](std::string_view key, Value value) {
        const std::size_t place = std::ranges::find(keys, key) - keys.begin();
        if (place == keys.size() && layout.sample.empty()) keys.emplace_back(key);
        if (keys.size() > max_json_keys)
          throw Refusal(fmt::format("line {}: past the limit of 1,000 keys a record", row.line));
        row.cells.resize(keys.size());
        if (place < keys.size()) row.cells[place] = value.text;
      });
      layout.shares_lines = layout.shares_lines || (!layout.sample.empty() && layout.sample.back().line == row.line);
      layout.sample.push_back(std::move(row));
    } catch (const BadPuzzle& bad) {
      if (layout.sample.empty()) keys.clear();
      if (fault.empty()) fault = fmt::format("line {}: {}", row.line, bad.what());
    }
  }
  if (layout.sample.empty() && !fault.empty()) throw Refusal(fault);
  return layout;
}

}  // namespace

std::optional<Syntax> json_syntax(std::string_view head, const TableHints& hints) {
  if (hints.delimiter || hints.syntax == Syntax::delimited || hints.syntax == Syntax::markdown) return std::nullopt;
  std::vector<std::string_view> lines;
  RecordScanner scanner(head, {Syntax::lines}, true);
  for (auto line = scanner.next(); line && lines.size() < 2; line = scanner.next()) {
    if (!is_json_filler(*line)) lines.push_back(trim(*line));
  }
  if (lines.empty()) return hints.syntax;
  const std::string_view inside = trim(lines[0].size() == 1 && lines.size() > 1 ? lines[1] : lines[0].substr(1));
  if (inside.starts_with('\'') || (!lines[0].starts_with('{') && !lines[0].starts_with('['))) return hints.syntax;
  if (lines[0].starts_with('['))
    return inside.empty() || inside.find_first_of("{[]\"") == 0 ? Syntax::json_stream : hints.syntax;
  // A broken first line must not swallow the good lines after it.
  const bool is_whole =
      lines.size() == 1 || lines[0].ends_with('}') || (lines[1].starts_with('{') && !lines[0].ends_with('['));
  return is_whole ? Syntax::json_lines : Syntax::json_stream;
}

Layout find_json_layout(ChunkReader& reader, Syntax syntax, const TableKind& kind,
                        const std::function<bool(std::string_view key)>& matters_to_rows) {
  const std::string_view head = peek_head(reader, syntax);
  // The second line, which tells the two syntaxes apart, may only now be in view.
  Layout layout =
      sample_records(head, reader.has_peeked_all(), json_syntax(head).value_or(syntax), kind.sampled_rows, 1);
  if (!reader.has_peeked_all() || layout.sample.size() != 1 || kind.look(layout.header.cells) >= Look::either)
    return layout;

  const std::size_t opening = head.find('{');
  const std::size_t end = json_end(head, opening);
  if (end == not_found || head.find('{', end) != not_found) return layout;
  std::vector<JsonMember> members = unwrap(head.substr(opening, end - opening));
  const auto others = std::stable_partition(members.begin(), members.end(), [](const JsonMember& member) {
    return member.text.starts_with('[') && trim(member.text.substr(1)).starts_with('{');
  });
  if (others == members.begin()) return layout;
  const JsonMember& array = members.front();
  if (others - members.begin() > 1) {
    throw Refusal(fmt::format("both {} and {} are arrays of records; save the one to use in a file of its own",
                              excerpt(array.key), excerpt(members[1].key)));
  }
  if (const auto lost = std::ranges::find_if(others, members.end(), matters_to_rows, &JsonMember::key);
      lost != members.end()) {
    throw Refusal(fmt::format("{} stands outside the records of {}; put it in each record", excerpt(lost->key),
                              excerpt(array.key)));
  }
  const std::size_t start = array.text.data() - head.data();
  layout = sample_records(array.text, true, Syntax::json_stream, kind.sampled_rows,
                          1 + count_line_ends(head.substr(0, start)));
  if (members.size() > 1) layout.notices.emplace_back("read only the records of " + excerpt(array.key));
  reader.skip(start);
  reader.end_after(array.text.size());
  return layout;
}

}  // namespace wordladder
