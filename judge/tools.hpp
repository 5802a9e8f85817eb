// Finds the compilers and interpreters that are installed.
#pragma once

#include "judge/sandbox.hpp"

namespace wordladder {

struct Tool {
  std::string program;
  Paths folders;          // that it needs
  std::string version{};  // of a language that the judge builds by itself, such as "Python 3.14.0"
};

// What is on PATH may be a version manager's shim, which is slow and needs the home folder. So Python, Node and Java
// are asked where they really are. Throws Refusal if it is missing.
Tool find_tool(const std::string& name, const Sandbox& sandbox);

}  // namespace wordladder
