// Canvas's export of its gradebook, or Moodle's grading worksheet, to be filled in and uploaded again.
#pragma once

#include <wordladder/file.hpp>

#include "judge/roster.hpp"
#include "pipeline/table/layout.hpp"

namespace wordladder {

// Only grades, and Moodle's comments if they are empty or ours, are changed.
class Gradebook {
 public:
  // `assignment` is part of the name of one of Canvas's columns, or empty. Throws Refusal.
  Gradebook(const File& file, const std::string& assignment);

  std::vector<Rows> match(const ClassFolder& folder) const;

  // `score` is out of 100. Returns how many other grades it replaced.
  std::size_t enter(const Rows& rows, double score, std::string_view comment);

  // Such as "'Ladders (17)', out of 10".
  std::string describe() const;
  std::size_t count_students() const;

  std::string text() const;

 private:
  void find_canvas_columns(const std::string& assignment);
  void find_moodle_columns();
  std::string id_in(const Cells& row) const;

  Platform platform_ = Platform::none;
  char delimiter_;
  bool is_marked_;
  Cells header_;
  std::vector<Cells> rows_;  // each as wide as the header
  std::size_t id_column_ = 0;
  std::size_t grade_column_ = 0;
  std::size_t comment_column_ = Layout::nowhere;
  std::string full_marks_;  // as it is written, perhaps with a decimal comma
};

}  // namespace wordladder
