// Canvas's export of its gradebook, or Moodle's grading worksheet, to be filled in and uploaded again.
#pragma once

#include <memory>
#include <set>

#include "judge/grade_table.hpp"
#include "judge/roster.hpp"

namespace wordladder {

class Gradebook {
 public:
  // `assignment` is part of the name of one of Canvas's columns, or empty. Throws Refusal.
  static std::unique_ptr<Gradebook> read(const File& file, const std::string& assignment);

  Gradebook(const Gradebook&) = delete;
  Gradebook& operator=(const Gradebook&) = delete;
  virtual ~Gradebook() = default;

  virtual Platform platform() const = 0;

  // Its students. The class's download may be from another platform, or from none.
  virtual std::vector<Enrolment> roster(Platform of_download) const = 0;

  // Why the platform would take no grade for that row, such as "excused". Empty if it would.
  virtual std::string_view why_closed(std::size_t row) const = 0;

  // For a row that is not closed. The `share` is from 0 to 1.
  void enter(std::size_t row, double share, std::string_view comment);

  // The file to upload, and what the instructor must know to do so.
  virtual std::string upload() const = 0;
  virtual std::vector<std::string> warnings() const { return {}; }

  // Such as "'Ladders (17)', out of 10.00".
  std::string describe() const;
  double full_marks() const { return full_marks_.value; }
  std::size_t count_entered() const { return entered_.size(); }
  std::size_t count_replaced() const { return replaced_; }

 protected:
  explicit Gradebook(GradeTable table) : table_(std::move(table)) {}

  virtual void enter_comment(Cells& /*row*/, std::string_view /*comment*/) {}

  GradeTable table_;
  std::size_t grade_column_ = 0;
  Points full_marks_{};
  std::set<std::size_t> entered_;  // rows

 private:
  std::size_t replaced_ = 0;
};

// canvas_export.cpp and moodle_worksheet.cpp. Each throws Refusal.
bool is_canvas_export(const GradeTable& table);
std::unique_ptr<Gradebook> canvas_export(GradeTable table, const std::string& assignment);
std::unique_ptr<Gradebook> moodle_worksheet(GradeTable table);

}  // namespace wordladder
