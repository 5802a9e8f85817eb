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

struct ClassFolder {
  Platform platform;
  std::vector<Student> students;  // sorted by name
  std::string assumed;            // how it was read, for a notice
};

// `command_names` are the words of the class's command, if it has one. Canvas numbers a file that is uploaded again;
// that number is taken off, unless the command has it.
ClassFolder find_students(std::span<const SourceFile> files, const std::vector<std::string>& command_names);

}  // namespace wordladder
