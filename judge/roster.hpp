// Which rows of a gradebook are whose.
#pragma once

#include "judge/class_folder.hpp"

namespace wordladder {

// What a student's row says of them.
struct Enrolment {
  std::size_t row;
  std::string id;
  std::vector<std::string> names;   // a name first, and then any login or address
  std::vector<std::string> groups;  // cells that may name one
};

// For each student, the rows that get their grade: several for a group, and none if that is in any doubt.
using Rows = std::vector<std::size_t>;
std::vector<Rows> match_students(const ClassFolder& folder, Platform platform, const std::vector<Enrolment>& roster);

}  // namespace wordladder
