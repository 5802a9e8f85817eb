// A student's grade, row and report.
#pragma once

#include "judge/class_folder.hpp"
#include "judge/examiner.hpp"
#include "judge/scoring.hpp"
#include "judge/trial.hpp"
#include "pipeline/table/table.hpp"

namespace wordladder {

struct StudentGrade {
  // Such work may be right, so it gets no grade in a gradebook.
  bool needs_a_person() const { return verdict == Verdict::no_solution || has_unfit_cases; }

  Verdict verdict = Verdict::passed;
  double share = 0;  // of full marks
  std::string mistake{};
  std::string why_not_run{};  // empty if it ran
  bool has_unfit_cases = false;
  std::string row{};
  std::string comment{};  // a line, for a gradebook
  std::string report{};   // if it was wanted
  std::string errors{};   // of a program that gave no answer at all
};

Table class_table(const TableOptions& options);

StudentGrade grade_student(const Student& student, const Examiner& examiner, std::span<const JudgedCase> cases,
                           Scoring scoring, const Table& table, bool wants_report);

// How many passed, who could not be run, and the commonest mistakes, a line each.
std::vector<std::string> class_summary(std::span<const Student> students, std::span<const StudentGrade> graded);

// For a class that one command runs. Throws Refusal if all failed alike.
void require_own_failures(std::span<const StudentGrade> all);

// Safe as files' names, and all different.
std::vector<std::string> report_names(const std::vector<Student>& students);

}  // namespace wordladder
