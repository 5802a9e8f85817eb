// Puts a class's grades into a gradebook, and accounts for every student who gets none.
#pragma once

#include "judge/class_grading.hpp"
#include "judge/gradebook.hpp"

namespace wordladder {

// `rows` and `graded` are by student. Returns a message for each student whom the instructor must grade by hand.
std::vector<std::string> enter_grades(const ClassFolder& folder, std::span<const Rows> rows,
                                      std::span<const StudentGrade> graded, Gradebook& gradebook, Reporter& reporter);

}  // namespace wordladder
