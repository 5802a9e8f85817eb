// A worksheet's headings are in the site's language, but their order is fixed (mod/assign/gradingtable.php):
//
//   Identifier, name, ..., Status, [Group], Grade, Maximum grade, [workflow state], Grade can be changed,
//   Last modified (submission), [Online text], Last modified (grade), [Feedback comments]
//
// The importer (feedback/offline/locallib.php) skips a locked row. It also skips one that was graded in Moodle after
// its "Last modified (grade)", which it reads with PHP's strtotime(). That knows only English, so in any other language
// every row that has been graded before is skipped, unless the instructor ticks a box.
#include <fmt/format.h>

#include <algorithm>
#include <regex>
#include <wordladder/errors.hpp>

#include "judge/gradebook.hpp"
#include "pipeline/text/cell_values.hpp"
#include "pipeline/text/word_cells.hpp"
#include "solver/words/text.hpp"

namespace wordladder {
namespace {

// As header_key() gives them.
constexpr std::string_view words_for_yes =
    "yes ja oui sí si sì sim tak ano áno da igen kyllä evet ya có да так ναι כן نعم はい 是 예 네";
constexpr std::string_view words_for_no =
    "no nein non não nee nej nei ne nie nu nem ei hayır tidak không нет ні не όχι לא لا いいえ 否 아니오 아니요";

// It is "-" until there is one.
bool could_be_time(std::string_view cell) {
  static const std::regex year_and_clock(R"(\d{4}.*\d[:.h时時]+ ?\d\d|\d[:.]\d\d.*\d{4})");
  return trim(cell) == "-" || (cell.size() < 100 && std::regex_search(cell.begin(), cell.end(), year_and_clock));
}

bool can_moodle_read(std::string_view time) {
  static const std::regex english(R"(((Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)day|^\d{4}-\d\d-\d\d)\b)");
  return time.size() < 100 && std::regex_search(time.begin(), time.end(), english);
}

bool is_own_comment(const std::string& comment) {
  static const std::regex ours(R"(\s*|(<p>)?(\d+ cases?: \d+ passed|No case could be run: )[^\n]*\.(</p>)?)");
  return comment.size() < 1000 && std::regex_match(comment, ours);
}

std::string as_html(std::string_view text) {
  std::string html;
  for (const char byte : text) html += byte == '<' ? "&lt;" : byte == '&' ? "&amp;" : std::string(1, byte);
  return html;
}

// "Participant 12" has the word for that in the site's language, and then the id.
std::size_t start_of_id(std::string_view identifier) { return identifier.find_last_not_of("0123456789") + 1; }

std::string id_in(const Cells& row) {
  const std::string_view identifier = trim(row[0]);
  return std::string(start_of_id(identifier) > 0 ? identifier.substr(start_of_id(identifier)) : "");
}

class MoodleWorksheet : public Gradebook {
 public:
  explicit MoodleWorksheet(GradeTable table) : Gradebook(std::move(table)) {
    if (table_.rows.empty() || std::ranges::any_of(table_.rows, &std::string::empty, id_in)) {
      throw Refusal(
          "it is neither Canvas's export, with Student and ID, nor Moodle's grading worksheet, with an Identifier such "
          "as Participant 12 in each row");
    }
    const std::size_t maximum = find_maximum();
    full_marks_ = *Points::in(table_.rows[0][maximum]);
    grade_column_ = table_.has_column("grade") ? table_.column_named("grade") : maximum - 1;
    const auto is_yes_or_no = [](const std::string& cell) {
      return is_among(header_key(cell), words_for_yes) || is_among(header_key(cell), words_for_no);
    };
    for (std::size_t column = maximum + 1; column < table_.header.size(); ++column) {
      if (!lock_column_ && all_cells(column, is_yes_or_no)) lock_column_ = column;
      if (all_cells(column, could_be_time)) time_column_ = column;
    }
    if (table_.has_column("lastmodifiedgrade")) time_column_ = table_.column_named("lastmodifiedgrade");
    if (table_.has_column("feedbackcomments")) {
      comment_column_ = table_.column_named("feedbackcomments");
    } else if (!is_english() && time_column_ && *time_column_ + 1 < table_.header.size()) {
      comment_column_ = *time_column_ + 1;
    }
  }

  Platform platform() const override { return Platform::moodle; }

  std::vector<Enrolment> roster(Platform of_download) const override {
    std::vector<Enrolment> all;
    const std::size_t group_column = table_.column_named("group");
    for (std::size_t at = 0; at < table_.rows.size(); ++at) {
      const Cells& row = table_.rows[at];
      // Under blind marking, Moodle's zip has only the word before the id.
      Enrolment& one = all.emplace_back(Enrolment{at, id_in(row), {row[1], row[0].substr(0, start_of_id(row[0]))}, {}});
      for (std::size_t column = 0; column < grade_column_; ++column) {
        // In another language the group's heading is unknown, but it stands after the name and the status.
        const bool may_be_group = is_english() ? column == group_column : column > 2 && of_download == Platform::moodle;
        (may_be_group ? one.groups : one.names).push_back(row[column]);
      }
    }
    return all;
  }

  std::string_view why_closed(std::size_t row) const override {
    return lock_column_ && is_among(header_key(table_.rows[row][*lock_column_]), words_for_no) ? "locked in Moodle"
                                                                                               : "";
  }

  std::string upload() const override { return table_.text(); }

  std::vector<std::string> warnings() const override {
    std::vector<std::string> all;
    const auto would_be_skipped = [this](std::size_t row) {
      const std::string_view time = time_column_ ? trim(table_.rows[row][*time_column_]) : "-";
      return time != "-" && !time.empty() && !can_moodle_read(time);
    };
    if (const std::size_t skipped = std::ranges::count_if(entered_, would_be_skipped)) {
      all.push_back(
          fmt::format("Moodle cannot read its own \"Last modified\" dates in this language, and would skip {} that it "
                      "has graded before; "
                      "when you upload, tick \"Allow updating records that have been modified more recently in Moodle "
                      "than in the spreadsheet\"",
                      counted(skipped, "student")));
    }
    if (!lock_column_)
      all.emplace_back("no column was found that says which grades are locked; Moodle will skip any that are");
    if (!comment_column_)
      all.emplace_back(
          "no column was found for feedback comments, so students get only a grade; --reports writes their feedback to "
          "files");
    return all;
  }

 private:
  bool is_english() const { return table_.has_column("grade"); }

  template <class Test>
  bool all_cells(std::size_t column, const Test& test) const {
    return std::ranges::all_of(table_.rows, [&](const Cells& row) { return test(row[column]); });
  }

  // It is the last column that has one number all the way down.
  std::size_t find_maximum() const {
    const auto could_be = [this](std::size_t column) {
      const std::string& first = table_.rows[0][column];
      return Points::in(first) && all_cells(column, [&](const std::string& cell) { return cell == first; });
    };
    std::size_t maximum = table_.column_named("maximumgrade");
    for (std::size_t column = table_.header.size() - 1; maximum == table_.header.size() && column > 1; --column) {
      if (could_be(column)) maximum = column;
    }
    if (maximum == table_.header.size() || table_.has_column("scale") || !Points::in(table_.rows[0][maximum]))
      throw Refusal(
          "it has no Maximum grade; have Moodle grade the assignment in points, and download the worksheet again");
    return maximum;
  }

  void enter_comment(Cells& row, std::string_view comment) override {
    if (comment_column_ && is_own_comment(row[*comment_column_])) row[*comment_column_] = as_html(comment);
  }

  std::optional<std::size_t> lock_column_;
  std::optional<std::size_t> time_column_;  // when the grade was last changed
  std::optional<std::size_t> comment_column_;
};

}  // namespace

std::unique_ptr<Gradebook> moodle_worksheet(GradeTable table) {
  return std::make_unique<MoodleWorksheet>(std::move(table));
}

}  // namespace wordladder
