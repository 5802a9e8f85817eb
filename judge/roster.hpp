// Which rows of a gradebook are whose.
#pragma once

#include "judge/class_folder.hpp"

namespace wordladder {

// For each student, the rows that get their grade: several for a group, and none if that is in any doubt.
using Rows = std::vector<std::size_t>;
std::vector<Rows> match_students(const ClassFolder& folder, Platform platform, const std::vector<Enrolment>& roster);

}  // namespace wordladder
