// A command that is run among each student's own files, for a language that the judge does not know.
#pragma once

#include "judge/submission.hpp"

namespace wordladder {

class ClassCommand {
 public:
  // `build` is for a shell, and may be empty. Throws Refusal if a program that they name cannot run in the sandbox,
  // which must outlive this.
  ClassCommand(CommandLine command, std::string build, const Sandbox& sandbox);

  Submission receive(std::span<const SourceFile> files, Asked asked) const;

  // Throws Refusal if the attempt failed for want of a program that the command names.
  void require_fair_chance(const Attempt& attempt) const;

 private:
  bool works_inside(const CommandLine& command) const;
  bool starts_a_command(const std::string& name) const;

  CommandLine command_;
  std::string build_;
  const Sandbox& sandbox_;
  std::vector<std::string> names_;
  Paths tools_;
};

// The words of a command and its build, as a shell would part them.
std::vector<std::string> names_in(const CommandLine& command, const std::string& build);

}  // namespace wordladder
