// Bubblewrap's command line, and what its failures mean.
#pragma once

#include "judge/sandbox.hpp"

namespace wordladder {

// All that a program in bubblewrap sees, besides the system's programs.
struct View {
  std::filesystem::path program;  // at /program
  bool may_write_program;
  std::size_t room;  // in bytes, in an empty folder at /case
  Paths shown;
  Paths hidden;  // even if they lie among the system's programs
};

// What goes before a command.
std::vector<std::string> bubblewrap_command(const View& view);

// The cause and its cure, from what bubblewrap said.
std::string explain_bubblewrap_failure(std::string_view errors);

bool lies_in(const std::filesystem::path& path, const std::filesystem::path& folder);

}  // namespace wordladder
