#include "judge/grade_entry.hpp"

#include <fmt/format.h>
#include <algorithm>

#include "judge/feedback.hpp"

namespace wordladder {

std::vector<std::string> enter_grades(const ClassFolder& folder, std::span<const Rows> rows,
                                      std::span<const StudentGrade> graded, Gradebook& gradebook, Reporter& reporter) {
  std::vector<std::string> left_to_do;
  const std::vector<Enrolment> roster = gradebook.roster(folder.platform);
  for (std::size_t at = 0; at < graded.size(); ++at) {
    const Student& student = folder.students[at];
    const StudentGrade& grade = graded[at];
    const std::string who = excerpt(student.name + (student.id.empty() ? "" : ' ' + student.id));
    const std::string score =
        fmt::format("{} of {}", score_text(grade.share * gradebook.full_marks()), score_text(gradebook.full_marks()));
    bool has_open_row = false;
    for (const std::size_t row : rows[at]) {
      const std::string_view why_closed = gradebook.why_closed(row);
      has_open_row = has_open_row || why_closed.empty();
      if (why_closed.empty() && !grade.needs_a_person()) gradebook.enter(row, grade.share, grade.comment);
      if (why_closed.empty()) continue;
      const Enrolment& one = *std::ranges::find(roster, row, &Enrolment::row);
      reporter.warn(
          fmt::format("{} is {}, so the score of {} is not entered", excerpt(one.names[0]), why_closed, score));
    }
    if (grade.needs_a_person() && (has_open_row || rows[at].empty())) {
      left_to_do.push_back(
          fmt::format("{} gets no grade: {}", who,
                      grade.has_unfit_cases ? "the program is for genes, and the cases are not" : grade.why_not_run));
    } else if (rows[at].empty()) {
      left_to_do.push_back(fmt::format("no one row of the gradebook is surely that of {}, who has {}", who, score));
    }
  }
  if (gradebook.count_replaced() > 0)
    reporter.warn(fmt::format("{} in that column changed", counted(gradebook.count_replaced(), "earlier grade")));
  for (const std::string& warning : gradebook.warnings()) reporter.warn(warning);
  reporter.notice(fmt::format("filled in {}, for {} of {}", gradebook.describe(), gradebook.count_entered(),
                              counted(roster.size(), "student")));
  return left_to_do;
}

}  // namespace wordladder
