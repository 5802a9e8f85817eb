// A student's grade, row and report.
#pragma once

#include "judge/class_folder.hpp"
#include "judge/examiner.hpp"
#include "judge/trial.hpp"
#include "pipeline/table/table.hpp"

namespace wordladder {

struct StudentGrade {
  double score = 0;
  std::string row;
  std::string comment;  // a line, for a gradebook
  std::string report;   // if it was wanted
  std::string errors;   // of a program that gave no answer at all
};

Table class_table(const TableOptions& options);

StudentGrade grade_student(const Student& student, const Examiner& examiner, std::span<const JudgedCase> cases,
                           const Table& table, bool wants_report);

// For a class that one command runs. Throws Refusal if all failed alike.
void require_own_failures(std::span<const StudentGrade> all);

// Safe as files' names, and all different.
std::vector<std::string> report_names(const std::vector<Student>& students);

}  // namespace wordladder
