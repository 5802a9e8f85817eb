// Finds the students in a folder or a zip, as people, Moodle and Canvas lay them out.
#pragma once

#include "judge/source_files.hpp"

namespace wordladder {

enum class Platform { none, canvas, moodle };

struct Student {
  std::string name;
  std::string id;  // the platform's
  std::vector<SourceFile> files;
};

// What a student's row in a gradebook says of them.
struct Enrolment {
  std::size_t row;
  std::string id;
  std::vector<std::string> names;   // a name first, and then any login or address
  std::vector<std::string> groups;  // cells that may name one
};

struct ClassFolder {
  Platform platform;
  std::vector<Student> students;  // sorted by name
  std::string assumed;            // how it was read, for a notice
};

// `command_names` are the words of the class's command, if it has one. Canvas numbers a file that is uploaded again;
// that number is taken off, unless the command has it. Canvas's own list of students, if there is one, tells a number
// in a name from an id.
ClassFolder find_students(std::span<const SourceFile> files, const std::vector<std::string>& command_names,
                          const std::vector<Enrolment>& canvas_roster);

}  // namespace wordladder
