// What the judge is told, and which of it goes together.
#pragma once

#include <wordladder/option_table.hpp>

#include "judge/answers.hpp"
#include "judge/languages.hpp"
#include "judge/scoring.hpp"

namespace wordladder {

struct JudgeOptions {
  bool is_class() const { return !submissions.empty(); }
  // A command with no student's files is the user's own.
  bool is_own_command() const { return solution.empty() && submissions.empty(); }

  std::string solution;
  std::string submissions;
  CommandLine command;
  std::string build;
  Asked asked;

  Scoring scoring;
  std::string reports;
  File gradebook;
  std::string assignment;
  std::string results;
  bool show_cases = false;

  double time_limit = 2;
  std::size_t memory_limit = 2048;  // in MiB
  bool sandbox = false;
  bool no_sandbox = false;

  TestsetOptions testset;
  ReadOptions read;
};

OptionTable judge_options(JudgeOptions& options);

// Once the command is known. Throws BadOption if they do not go together.
void settle(JudgeOptions& options);

}  // namespace wordladder
