// All that a run says on standard error.
#pragma once

#include <chrono>
#include <memory>
#include <mutex>
#include <string>
#include <wordladder/context.hpp>

namespace wordladder {

// One line on standard error. Options get their dashes, and control codes are spelled out.
void print_message(std::string_view message);

// Progress and the summary appear only on a terminal.
class Console {
 public:
  explicit Console(bool quiet);
  ~Console();

  void notice(std::string_view message);
  void error(std::string_view message);

  // Shows the count of `noun`s until finish(), once the work has taken a moment.
  void start_progress(std::string_view noun);

  // Wipes the progress line, and keeps it away while the lock is held, so that other text may go to the terminal.
  std::unique_lock<std::mutex> hold_progress();

  void show(const Totals& so_far);
  const Totals& totals() const { return totals_; }

  void finish();

 private:
  class Progress;

  std::string_view noun_ = "row";
  bool quiet_;
  bool on_terminal_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  Totals totals_;
  std::unique_ptr<Progress> progress_;
};

}  // namespace wordladder
