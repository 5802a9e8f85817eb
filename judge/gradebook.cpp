#include "judge/gradebook.hpp"

#include <fmt/format.h>

#include <wordladder/errors.hpp>

#include "solver/words/text.hpp"

namespace wordladder {

std::unique_ptr<Gradebook> Gradebook::read(const File& file, const std::string& assignment) {
  GradeTable table = GradeTable::read(file);
  try {
    return is_canvas_export(table) ? canvas_export(std::move(table), assignment) : moodle_worksheet(std::move(table));
  } catch (const Refusal& refusal) {
    throw Refusal(refusal.problem.at({printable(file.path)}));
  }
}

void Gradebook::enter(std::size_t row, double share, std::string_view comment) {
  std::string& cell = table_.rows[row][grade_column_];
  const std::optional<Points> earlier = Points::in(cell);
  cell = full_marks_.text_of_share(share);
  if (earlier && earlier->value != Points::in(cell)->value) ++replaced_;
  enter_comment(table_.rows[row], comment);
  entered_.insert(row);
}

std::string Gradebook::describe() const {
  return fmt::format("{}, out of {}", excerpt(table_.header[grade_column_]), full_marks_.text_of_share(1));
}

}  // namespace wordladder
