#include "cli/console.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <cstdio>
#include <mutex>
#include <thread>
#include <utility>

#include "cli/arguments.hpp"
#include "solver/words/text.hpp"

namespace wordladder {
namespace {

using Clock = std::chrono::steady_clock;
constexpr std::string_view erase_line = "\r\x1b[K";

// If standard error is closed or full, there is nobody left to tell.
void print(std::string_view text) { static_cast<void>(std::fwrite(text.data(), 1, text.size(), stderr)); }

double seconds_since(Clock::time_point start) { return std::chrono::duration<double>(Clock::now() - start).count(); }

// Empty if all the counts are 0.
std::string chart(const std::vector<std::pair<std::string_view, std::size_t>>& counts) {
  constexpr std::size_t width = 30;
  std::size_t most = 0;
  std::size_t name_width = 10;
  for (const auto& [name, count] : counts) {
    most = std::max(most, count);
    name_width = std::max(name_width, name.size());
  }
  std::string lines;
  for (const auto& [name, count] : counts) {
    if (most > 0)
      lines += fmt::format("  {:<{}} {:<{}} {}\n", name, name_width,
                           std::string((count * width + most - 1) / most, '#'), width, count);
  }
  return lines;
}

std::string charts(const Totals& totals) {
  std::vector<std::pair<std::string_view, std::size_t>> graded;
  std::vector<std::pair<std::string_view, std::size_t>> marked;
  graded.reserve(difficulty_names.size());
  for (const std::string_view grade : difficulty_names) graded.emplace_back(grade, totals.graded[graded.size()]);
  if (graded.back().second == 0) graded.pop_back();  // unsolvable
  marked.reserve(verdict_names.size());
  for (const std::string_view verdict : verdict_names) marked.emplace_back(verdict, totals.marked[marked.size()]);
  return chart(graded) + chart(marked);
}

}  // namespace

void print_message(std::string_view message) { print(fmt::format("wordladder: {}\n", printable(with_flags(message)))); }

// It has its own thread, so the clock moves even while no batch finishes.
class Console::Progress {
 public:
  Progress(std::string_view noun, Clock::time_point start)
      : thread_([this, noun, start](const std::stop_token& stop) {
          std::unique_lock lock(mutex_);
          while (!wake_.wait_for(lock, stop, std::chrono::milliseconds(250), [&] { return stop.stop_requested(); })) {
            print(fmt::format("{}{}, {:.1f} s", erase_line, counted(count_, noun), seconds_since(start)));
            is_shown_ = true;
          }
          wipe();
        }) {}

  void show(std::size_t count) { count_ = count; }

  std::unique_lock<std::mutex> hold() {
    std::unique_lock lock(mutex_);
    wipe();
    return lock;
  }

 private:
  void wipe() {
    if (std::exchange(is_shown_, false)) print(erase_line);
  }

  bool is_shown_ = false;
  std::atomic<std::size_t> count_ = 0;
  std::mutex mutex_;
  std::condition_variable_any wake_;
  std::jthread thread_;
};

Console::Console(bool quiet) : quiet_(quiet), on_terminal_(!quiet && isatty(STDERR_FILENO) != 0) {}
Console::~Console() = default;

void Console::notice(std::string_view message) {
  if (!quiet_) error(message);
}

void Console::error(std::string_view message) {
  const auto held = hold_progress();
  print_message(message);
}

void Console::start_progress(std::string_view noun) {
  noun_ = noun;
  progress_.reset();
  if (on_terminal_) progress_ = std::make_unique<Progress>(noun, start_);
}

std::unique_lock<std::mutex> Console::hold_progress() {
  return progress_ ? progress_->hold() : std::unique_lock<std::mutex>();
}

void Console::show(const Totals& so_far) {
  totals_ = so_far;
  if (progress_) progress_->show(totals_.rows);
}

void Console::finish() {
  progress_.reset();
  if (!on_terminal_) return;
  const std::string bad = totals_.bad_rows == 0 ? "" : fmt::format(", {} bad,", totals_.bad_rows);
  print(fmt::format("{}{} in {:.2f} s\n{}", counted(totals_.rows, noun_), bad, seconds_since(start_), charts(totals_)));
}

}  // namespace wordladder
