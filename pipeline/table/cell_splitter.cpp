#include "pipeline/table/cell_splitter.hpp"

#include <algorithm>
#include <cctype>

#include "pipeline/text/cell_values.hpp"
#include "pipeline/text/comments.hpp"
#include "pipeline/text/word_cells.hpp"
#include "solver/words/text.hpp"

namespace wordladder {

bool CellSplitter::is_blank(std::string_view record) const {
  if (!record.empty() && is_plain_letter(record.front())) return false;
  record = trim(record);
  if (is_code_fence(record)) return true;
  const std::string filler = dialect_.syntax == Syntax::markdown ? "|-: \t" : std::string{dialect_.delimiter} + " \t\"";
  return record.find_first_not_of(filler) == not_found;
}

bool CellSplitter::is_comment(std::string_view record, std::size_t last_needed) const {
  if (record.empty() || is_plain_letter(record.front())) return false;
  record = trim(record);
  if (!is_comment_line(record)) return false;
  const std::string_view first = record.substr(0, record.find(dialect_.delimiter));
  if (is_among(first, "#N/A #REF! #NAME? #VALUE! #NULL! #NUM! #DIV/0!")) return false;
  return (dialect_.delimiter == ' ' && first.size() <= 2) ||
         static_cast<std::size_t>(std::ranges::count(record, dialect_.delimiter)) < last_needed;
}

// The cells are the first word, the last, and the whole ladder if it has more. A bullet or a number may come first.
void CellSplitter::split_at_arrows(std::string_view record, std::vector<Value>& cells) {
  record = trim(record);
  const std::string_view label = record.substr(0, record.find_first_of(" \t"));
  if (is_among(label, "- * •") || (label.find_first_of(".)") == label.size() - 1 && is_number(label)))
    record.remove_prefix(label.size());
  if (record.ends_with('.')) record.remove_suffix(1);
  std::vector<std::string_view> rungs;
  while (!trim(record).empty()) rungs.push_back(take_until_arrow(record));
  if (!rungs.empty()) cells.push_back({rungs.front(), Value::Kind::text});
  if (rungs.size() > 1) cells.push_back({rungs.back(), Value::Kind::text});
  if (rungs.size() > 2) cells.push_back({unescaped_ = joined(rungs), Value::Kind::text});
}

CellSplitter::Rest CellSplitter::split(std::string_view record, std::size_t most_cells, std::vector<Value>& cells) {
  cells.clear();
  unescaped_.clear();
  record_size_ = record.size();
  stray_quote_ = false;
  may_have_list_ = true;
  if (dialect_.syntax == Syntax::arrows) {
    split_at_arrows(record, cells);
    return {cells.size() > most_cells ? cells.back().text : ""};
  }
  const bool is_markdown = dialect_.syntax == Syntax::markdown;
  if (is_markdown || dialect_.delimiter == ' ') record = trim(record);
  if (is_markdown && record.starts_with('|')) record.remove_prefix(1);
  while (!record.empty() && cells.size() < most_cells) {
    const std::string_view cell =
        is_markdown ? take_markdown_cell(record) : take_cell(record, is_list_place(cells.size()));
    cells.emplace_back() = {cell, Value::Kind::text};
    while (dialect_.delimiter == ' ' && record.starts_with(' ')) record.remove_prefix(1);
  }
  return {record, stray_quote_};
}

std::vector<std::string_view> CellSplitter::cells_as_typed(std::string_view record) {
  unescaped_.clear();
  record_size_ = record.size();
  may_have_list_ = true;
  std::vector<std::string_view> cells;
  for (std::string_view rest = record; !rest.empty(); cells.push_back(last_as_typed_))
    take_cell(rest, is_list_place(cells.size()));
  if (cells.empty() || cells.back().end() != record.end()) cells.push_back(record.substr(record.size()));
  return cells;
}

// Takes the text up to the first delimiter at or after `from`.
std::string_view CellSplitter::take_through(std::string_view& rest, std::size_t from) {
  const std::string_view cell = rest.substr(0, rest.find(dialect_.delimiter, from));
  rest.remove_prefix(std::min(rest.size(), cell.size() + 1));
  return last_as_typed_ = cell;
}

bool CellSplitter::ends_cell(std::string_view after) const {
  const std::size_t next = dialect_.delimiter == ' ' ? 0 : after.find_first_not_of(' ');
  return next >= after.size() || after[next] == dialect_.delimiter;
}

std::string_view CellSplitter::take_cell(std::string_view& rest, bool may_be_list) {
  const std::size_t first = is_plain_letter(rest.front()) ? not_found : rest.find_first_not_of(' ');
  if (first == not_found) return take_through(rest, 0);
  if (rest[first] == '"') return take_quoted(rest, first);
  // A list pasted without quotes around it is one cell, whatever separates its words.
  const std::size_t bracket = std::string_view("[({").find(rest[first]);
  if (bracket == not_found || !may_be_list || !may_have_list_) return take_through(rest, 0);
  const std::size_t closing = rest.find("])}"[bracket], first);
  may_have_list_ = closing != not_found && ends_cell(rest.substr(closing + 1));
  return take_through(rest, may_have_list_ ? closing : 0);
}

std::string_view CellSplitter::take_quoted(std::string_view& rest, std::size_t opening) {
  std::size_t closing = rest.find('"', opening + 1);
  while (closing != not_found && rest.substr(closing).starts_with("\"\"")) closing = rest.find('"', closing + 2);
  if (closing == not_found) return take_through(rest, 0);
  const std::string_view inside = rest.substr(opening + 1, closing - opening - 1);
  const bool is_whole_cell = ends_cell(rest.substr(closing + 1));
  const std::string_view as_typed = take_through(rest, closing);
  if (is_whole_cell) return without_escapes(inside, "\"\"");
  stray_quote_ = stray_quote_ || inside.find_first_of("\r\n") != not_found;
  return as_typed;
}

std::string_view CellSplitter::take_markdown_cell(std::string_view& rest) {
  std::size_t bar = rest.find('|');
  while (bar != not_found && bar > 0 && rest[bar - 1] == '\\') bar = rest.find('|', bar + 1);
  std::string_view cell = trim(take_through(rest, bar));
  for (const std::string_view emphasis : {"**", "`"}) {
    if (cell.size() > 2 * emphasis.size() && cell.starts_with(emphasis) &&
        cell.find(emphasis, emphasis.size()) == cell.size() - emphasis.size()) {
      cell = cell.substr(emphasis.size(), cell.size() - 2 * emphasis.size());
    }
  }
  return without_escapes(cell, "\\|");
}

// Replaces each two-byte `escaped` by its second byte.
std::string_view CellSplitter::without_escapes(std::string_view text, std::string_view escaped) {
  std::size_t at = text.find(escaped);
  if (at == not_found) return text;
  // Room for the whole record, so that earlier cells do not move.
  if (unescaped_.capacity() < record_size_) unescaped_.reserve(record_size_);
  const std::size_t start = unescaped_.size();
  for (; at != not_found; at = text.find(escaped)) {
    unescaped_.append(text.substr(0, at)).push_back(escaped[1]);
    text.remove_prefix(at + 2);
  }
  unescaped_ += text;
  return std::string_view(unescaped_).substr(start);
}

}  // namespace wordladder
