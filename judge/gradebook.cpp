#include "judge/gradebook.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <regex>

#include "pipeline/guessing/layout_finder.hpp"
#include "pipeline/table/cell_splitter.hpp"
#include "pipeline/text/cell_values.hpp"
#include "pipeline/text/escaping.hpp"
#include "pipeline/text/word_cells.hpp"
#include "solver/words/text.hpp"

namespace wordladder {
namespace {

// Moodle's headings are in the site's language, so a header is known only by its width.
Look look_of_gradebook_row(const Cells& row) {
  return row.size() >= 3 && row[0].find_first_of(",;\t") == std::string::npos ? Look::either : Look::other;
}

std::optional<double> points_in(std::string_view cell) {
  std::string number(trim(cell));
  std::ranges::replace(number, ',', '.');
  return parse_decimal(number);
}

std::size_t column_named(const Cells& header, std::string_view key) {
  return std::ranges::find(header, key, [](const std::string& name) { return header_key(name); }) - header.begin();
}

bool is_own_comment(const std::string& comment) {
  static const std::regex ours(R"(\s*|(\d+ cases?: \d+ passed|No case could be run: )[^\n]*\.)");
  return comment.size() < 1000 && std::regex_match(comment, ours);
}

std::string as_html(std::string_view text) {
  std::string html;
  for (const char byte : text) html += byte == '<' ? "&lt;" : byte == '&' ? "&amp;" : std::string(1, byte);
  return html;
}

}  // namespace

Gradebook::Gradebook(const File& file, const std::string& assignment) {
  ChunkReader reader(file);
  const TableKind kind{
      {{Syntax::delimited, ','}, {Syntax::delimited, ';'}, {Syntax::delimited, '\t'}}, 2, look_of_gradebook_row};
  const Layout layout = find_layout(reader, kind, {.has_header = true});
  header_ = layout.header.cells;
  delimiter_ = layout.dialect.delimiter;
  is_marked_ = reader.stored_as().needs_mark_as_utf8();
  RecordScanner records(reader.peek_all(64), layout.dialect, true);
  CellSplitter splitter(layout.dialect, layout.list_places);
  std::vector<Value> cells;
  while (const auto record = records.next()) {
    if (splitter.is_blank(*record)) continue;
    splitter.split(*record, max_columns, cells);
    Cells& row = rows_.emplace_back(std::max(cells.size(), header_.size()));
    std::ranges::transform(cells, row.begin(), [](const Value& cell) { return std::string(cell.text); });
  }
  try {
    id_column_ = column_named(header_, "id");
    platform_ =
        id_column_ > 0 && id_column_ < std::min<std::size_t>(header_.size(), 3) ? Platform::canvas : Platform::moodle;
    platform_ == Platform::canvas ? find_canvas_columns(assignment) : find_moodle_columns();
  } catch (const Refusal& refusal) {
    throw reader.refusal(refusal.problem);
  }
}

// An assignment's heading ends with its id. The row "Points Possible" has what each is out of.
void Gradebook::find_canvas_columns(const std::string& assignment) {
  static const std::regex with_id(R"(.*\(\d+\)\s*)");
  std::vector<std::string> names;
  std::vector<std::size_t> columns;
  std::vector<std::size_t> chosen;
  for (std::size_t column = 0; column < header_.size(); ++column) {
    if (!std::regex_match(header_[column].substr(0, 1000), with_id)) continue;
    names.push_back(excerpt(header_[column]));
    columns.push_back(column);
    const std::string wanted = assignment.empty() ? "ladder" : header_key(assignment);
    if (header_key(header_[column]).find(wanted) != std::string::npos) chosen.push_back(column);
  }
  const auto has_whole_title = [&](std::size_t column) {
    return header_key(header_[column].substr(0, header_[column].rfind('('))) == header_key(assignment);
  };
  if (std::ranges::count_if(columns, has_whole_title) == 1) chosen = {*std::ranges::find_if(columns, has_whole_title)};
  if (columns.size() == 1 && assignment.empty()) chosen = columns;
  if (columns.empty()) throw Refusal("it has no assignment; make that in Canvas, and export the gradebook again");
  if (chosen.size() != 1)
    throw Refusal(fmt::format("say which one column gets the grades, with --assignment: {}", fmt::join(names, ", ")));
  grade_column_ = chosen.front();
  for (const Cells& row : rows_) {
    if (id_in(row).empty() && points_in(row[grade_column_])) full_marks_ = row[grade_column_];
  }
  if (points_in(full_marks_).value_or(0) <= 0)
    throw Refusal(excerpt(header_[grade_column_]) +
                  " has no points in the row Points Possible; give it some in Canvas");
}

// The grade stands just before the maximum, which is one number all the way down.
void Gradebook::find_moodle_columns() {
  id_column_ = 0;
  if (rows_.empty() || std::ranges::any_of(rows_, [this](const Cells& row) { return id_in(row).empty(); })) {
    throw Refusal(
        "it is neither Canvas's export, with Student and ID, nor Moodle's grading worksheet, with an Identifier such "
        "as Participant 12 in each row");
  }
  std::size_t maximum = column_named(header_, "maximumgrade");
  for (std::size_t column = header_.size() - 1; maximum == header_.size() && column > 1; --column) {
    const auto is_as_first = [&](const Cells& row) { return row[column] == rows_[0][column]; };
    if (points_in(rows_[0][column]) && std::ranges::all_of(rows_, is_as_first)) maximum = column;
  }
  if (maximum == header_.size() || column_named(header_, "scale") < header_.size() || !points_in(rows_[0][maximum]))
    throw Refusal(
        "it has no Maximum grade; have Moodle grade the assignment in points, and download the worksheet again");
  const std::size_t grade = column_named(header_, "grade");
  grade_column_ = grade < header_.size() ? grade : maximum - 1;
  full_marks_ = rows_[0][maximum];
  comment_column_ = column_named(header_, "feedbackcomments");
}

std::string Gradebook::id_in(const Cells& row) const {
  const std::string_view cell = trim(row[id_column_]);
  const std::size_t start = cell.find_last_not_of("0123456789") + 1;
  return std::string(platform_ == Platform::canvas ? whole_number(cell).value_or("")
                     : start > 0                   ? cell.substr(start)
                                                   : "");
}

std::vector<Rows> Gradebook::match(const ClassFolder& folder) const {
  const std::size_t end = std::min(column_named(header_, "section"), grade_column_);
  const std::size_t group_column = column_named(header_, "group");
  const bool is_english = column_named(header_, "grade") < header_.size();
  std::vector<Enrolment> roster;
  for (std::size_t at = 0; at < rows_.size(); ++at) {
    const Cells& row = rows_[at];
    if (id_in(row).empty()) continue;
    Enrolment& one = roster.emplace_back(Enrolment{at, id_in(row), {}, {}});
    // Under blind marking, Moodle's zip has only the word before the id.
    if (platform_ == Platform::moodle)
      one.names = {row[1], row[0].substr(0, row[0].find_last_not_of("0123456789") + 1)};
    for (std::size_t column = 0; column < end; ++column) {
      // In another language the group's heading is unknown, but it stands after the name and the status.
      const bool may_be_group = is_english ? column == group_column : column > 2 && folder.platform == Platform::moodle;
      (may_be_group && platform_ == Platform::moodle ? one.groups : one.names).push_back(row[column]);
    }
  }
  return match_students(folder, platform_, roster);
}

std::size_t Gradebook::enter(const Rows& rows, double score, std::string_view comment) {
  std::string grade = fmt::format("{:.2f}", score / 100 * *points_in(full_marks_));
  if (full_marks_.find(',') != std::string::npos) std::ranges::replace(grade, '.', ',');
  std::size_t replaced = 0;
  for (const std::size_t at : rows) {
    Cells& row = rows_[at];
    if (header_key(row[grade_column_]) == "ex") continue;  // Canvas's mark for excused
    replaced += points_in(row[grade_column_]).value_or(*points_in(grade)) != *points_in(grade) ? 1 : 0;
    row[grade_column_] = grade;
    if (comment_column_ < header_.size() && is_own_comment(row[comment_column_]))
      row[comment_column_] = as_html(comment);
  }
  return replaced;
}

std::string Gradebook::describe() const {
  return fmt::format("{}, out of {}", excerpt(header_[grade_column_]), trim(full_marks_));
}

std::size_t Gradebook::count_students() const {
  return std::ranges::count_if(rows_, [this](const Cells& row) { return !id_in(row).empty(); });
}

// The cells are the platform's own, and it would not know one that was guarded.
std::string Gradebook::text() const {
  std::string text = is_marked_ ? "\xef\xbb\xbf" : "";
  const auto append_row = [&](const Cells& row) {
    for (const std::string& cell : row) {
      append_cell(cell, delimiter_, false, text);
      text += delimiter_;
    }
    text.back() = '\n';
  };
  append_row(header_);
  std::ranges::for_each(rows_, append_row);
  return text;
}

}  // namespace wordladder
