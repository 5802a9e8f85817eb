// Runs another program, within limits that the machine's load cannot move.
#pragma once

#include <chrono>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "process/unprivileged_user.hpp"

namespace wordladder {

using Seconds = std::chrono::duration<double>;
constexpr std::size_t max_kept_output = std::size_t{64} << 10;

struct Launch {
  std::vector<std::string> command;  // a program on PATH, and its arguments; there is no shell
  std::string_view input{};
  // For the processor time of all its processes, and again for the time that they all spend asleep.
  Seconds time_limit = std::chrono::minutes(5);
  std::filesystem::path folder{};          // or else ours
  std::size_t memory = 0;                  // in bytes; with a limit on that, its processes and files are limited too
  bool has_answer_stream = false;          // descriptor 3
  std::optional<UnprivilegedUser> user{};  // or else it has our rights
  std::size_t reserved_memory = 0;         // what it may map besides `memory`, but not use
  std::size_t most_output = max_kept_output;
};

struct Finished {
  bool succeeded() const { return !timed_out && excess.empty() && signal == 0 && exit_code == 0; }

  bool timed_out = false;
  std::string_view excess;  // what else it was stopped for, if anything
  int signal = 0;           // that ended it, if one did
  int exit_code = 0;
  Seconds time{};
  std::string output;  // the first Launch::most_output bytes, and one more if there were more
  std::string errors;  // the last max_kept_output bytes
  std::string answer;  // as `output`
};

// Nothing that the program started outlives the call, or us. Throws Refusal if it cannot be started, or if the user
// interrupts.
Finished run_process(const Launch& launch);

// Empty if it is not on PATH. One that is `for_anyone` lies in no private folder.
std::filesystem::path find_program(const std::string& name, bool for_anyone = false);

// While one of these exists, Ctrl-C and the like wait for throw_if_interrupted(), so that scratch folders are removed.
// When it goes, the signal takes its usual course.
class InterruptGuard {
 public:
  InterruptGuard();
  InterruptGuard(const InterruptGuard&) = delete;
  InterruptGuard& operator=(const InterruptGuard&) = delete;
  ~InterruptGuard();
};
void throw_if_interrupted();

}  // namespace wordladder
