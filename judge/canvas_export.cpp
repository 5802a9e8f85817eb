// Canvas's importer (lib/gradebook_importer.rb) takes every cell that differs from its gradebook for a change, and a
// blank for a grade to delete. An export is old by the time that it is uploaded. So the upload has only the columns
// that identify a student, the graded one, and the rows that got a grade.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <regex>
#include <utility>
#include <wordladder/errors.hpp>

#include "judge/gradebook.hpp"
#include "pipeline/text/cell_values.hpp"
#include "solver/words/text.hpp"

namespace wordladder {
namespace {

// Those after the name and the ID.
constexpr std::string_view identity_keys = "sisuserid sisloginid integrationid rootaccount section";

// An assignment's heading ends with its id. A total's may end with a grading period's name, such as (2027).
bool names_assignment(const std::string& heading) {
  static const std::regex with_id(R"(.*\(\d+\)\s*)");
  static const std::regex total("(Current|Final|Override) (Score|Points|Grade)");
  return heading.size() < 1000 && std::regex_match(heading, with_id) && !std::regex_search(heading, total);
}

std::size_t choose_column(const Cells& header, const std::string& assignment) {
  std::vector<std::string> names;
  std::vector<std::size_t> columns;
  std::vector<std::size_t> chosen;
  for (std::size_t column = 0; column < header.size(); ++column) {
    if (!names_assignment(header[column])) continue;
    names.push_back(excerpt(header[column]));
    columns.push_back(column);
    const std::string wanted = assignment.empty() ? "ladder" : header_key(assignment);
    if (header_key(header[column]).find(wanted) != std::string::npos) chosen.push_back(column);
  }
  const auto has_whole_title = [&](std::size_t column) {
    return header_key(header[column].substr(0, header[column].rfind('('))) == header_key(assignment);
  };
  if (std::ranges::count_if(columns, has_whole_title) == 1) chosen = {*std::ranges::find_if(columns, has_whole_title)};
  if (columns.size() == 1 && assignment.empty()) chosen = columns;
  if (columns.empty()) throw Refusal("it has no assignment; make that in Canvas, and export the gradebook again");
  if (chosen.size() != 1)
    throw Refusal(fmt::format("say which one column gets the grades, with --assignment: {}", fmt::join(names, ", ")));
  return chosen.front();
}

// Canvas writes two decimals. A spreadsheet may drop them, and leave 1,000.
std::optional<Points> points_possible_in(const std::string& cell) {
  const bool ends_in_thousands = cell.size() > 4 && cell.find_last_of(".,") == cell.size() - 4;
  return Points::in(ends_in_thousands ? cell + (cell.find(',') == std::string::npos ? ",00" : ".00") : cell);
}

class CanvasExport : public Gradebook {
 public:
  CanvasExport(GradeTable table, const std::string& assignment)
      : Gradebook(std::move(table)), id_column_(table_.column_named("id")) {
    grade_column_ = choose_column(table_.header, assignment);
    for (const Cells& row : table_.rows) {
      if (id_in(row).empty()) full_marks_ = points_possible_in(row[grade_column_]).value_or(full_marks_);
    }
    if (full_marks_.value <= 0)
      throw Refusal(excerpt(table_.header[grade_column_]) +
                    " has no points in the row Points Possible; give it some in Canvas");
    identity_columns_ = id_column_ + 1;
    while (identity_columns_ < grade_column_ && is_among(header_key(table_.header[identity_columns_]), identity_keys))
      ++identity_columns_;
  }

  Platform platform() const override { return Platform::canvas; }

  std::vector<Enrolment> roster(Platform /*of_download*/) const override {
    std::vector<Enrolment> all;
    const std::size_t named = std::min(table_.column_named("section"), identity_columns_);
    for (std::size_t at = 0; at < table_.rows.size(); ++at) {
      const Cells& row = table_.rows[at];
      if (id_in(row).empty()) continue;
      Enrolment& one = all.emplace_back(Enrolment{at, id_in(row), {row.begin(), row.begin() + named}, {}});
      if (id_column_ == 2) one.names[0] += ", " + std::exchange(one.names[1], "");  // LastName, FirstName
    }
    return all;
  }

  std::string_view why_closed(std::size_t row) const override {
    const std::string grade = header_key(table_.rows[row][grade_column_]);
    return grade == "ex" ? "excused" : grade == "na" ? "N/A in the export, so not open to grading" : "";
  }

  // The importer knows commas and semicolons, but not tabs.
  std::string upload() const override {
    const auto cut_down = [this](const Cells& row) {
      Cells cells(row.begin(), row.begin() + identity_columns_);
      cells.push_back(row[grade_column_]);
      return cells;
    };
    GradeTable upload{table_.delimiter == ';' ? ';' : ',', table_.has_byte_order_mark, cut_down(table_.header), {}};
    Cells& points = upload.rows.emplace_back(upload.header.size());
    points.front() = "    Points Possible";
    points.back() = full_marks_.text_of_share(1);
    for (const std::size_t row : entered_) upload.rows.push_back(cut_down(table_.rows[row]));
    return upload.text();
  }

 private:
  std::string id_in(const Cells& row) const { return std::string(whole_number(row[id_column_]).value_or("")); }

  std::size_t id_column_;
  std::size_t identity_columns_ = 0;  // they come first
};

}  // namespace

bool is_canvas_export(const GradeTable& table) {
  const std::size_t id = table.column_named("id");
  return id > 0 && id < std::min<std::size_t>(table.header.size(), 3);
}

std::unique_ptr<Gradebook> canvas_export(GradeTable table, const std::string& assignment) {
  return std::make_unique<CanvasExport>(std::move(table), assignment);
}

}  // namespace wordladder
