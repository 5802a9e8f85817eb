#include "judge/submission.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <csignal>
#include <cstring>

#include "judge/harness_report.hpp"
#include "pipeline/text/utf8.hpp"
#include "pipeline/text/word_cells.hpp"

namespace wordladder {
namespace {

constexpr std::string_view about_input =
    "Your program is given `begin target` on one line, the number of words on the next, and then a word a line.";
constexpr std::string_view about_silence =
    "Your file reads its input, so it is run as a program, but it prints no answer.";

// LeetCode 126 allows 100,000 words, and ours may have 64 letters.
constexpr std::size_t most_bytes_of_ladders = std::size_t{32} << 20;

// A program can print anything, so its talk of a full disk only says how much room to try for.
void require_room_on_disk(const Finished& finished) {
  const auto says = [&](std::string_view phrase) { return finished.errors.find(phrase) != std::string::npos; };
  const bool blames_disk = says("No space left") || says("quota exceeded") || says("File size limit") ||
                           says("File too large") || finished.signal == SIGXFSZ;
  ScratchFolder().write("room", std::string(blames_disk ? 32 << 20 : 16 << 10, ' '));
}

std::string how_it_ended(const Finished& finished) {
  if (!finished.excess.empty()) return std::string(finished.excess);
  return finished.signal != 0
             ? fmt::format("signal {} ({})", finished.signal,
                           sigdescr_np(finished.signal) != nullptr ? sigdescr_np(finished.signal) : "unknown")
             : fmt::format("exit code {}", finished.exit_code);
}

}  // namespace

Submission::Submission(const Prepare& prepare, Form form, Asked asked, const Sandbox& sandbox)
    : sandbox_(&sandbox), folder_(std::make_unique<ScratchFolder>()), form_(form), asked_(asked) {
  recipe_ = prepare(*folder_, sandbox.inside(folder_->path()));
  cell_ = sandbox.admit(folder_->path(), recipe_.tools);
  build();
}

void Submission::build() {
  const std::string with_tool = recipe_.version.empty() ? "" : " with " + recipe_.version;
  for (const CommandLine& command : recipe_.builds) {
    const Launch launch{
        .command = command, .time_limit = std::chrono::seconds(60), .reserved_memory = recipe_.reserved_memory};
    const Finished built = sandbox_->run(launch, cell_, Sandbox::Step::build);
    if (built.succeeded()) return obstacle_.reset();
    require_room_on_disk(built);
    if (!obstacle_)
      obstacle_ = {Verdict::compile_error,
                   built.timed_out ? "the compiler took too long" : "it does not compile" + with_tool,
                   tidied(built.output + built.errors)};
    if (built.timed_out) return;
  }
}

// Paths in the scratch folder mean nothing to the learner.
std::string Submission::tidied(const std::string& messages) const {
  std::string text = as_utf8(messages);
  for (const char* folder : {"source/", ""}) {
    const std::string part = folder_ ? (sandbox_->inside(folder_->path()) / folder).string() : "";
    for (std::size_t at = text.find(part); folder_ && at != std::string::npos; at = text.find(part, at))
      text.erase(at, part.size());
  }
  return text;
}

Attempt Submission::judge_run(const Finished& finished, const JudgedCase& judged) const {
  const HarnessReport report(finished.answer);
  if (report.is_function_missing())
    return {Verdict::no_solution, "the file has no function named solution that takes a puzzle", "",
            std::string(what_to_hand_in)};
  if (!finished.succeeded() || (form_ == Form::function && !report.has_result())) {
    if (!finished.succeeded() && folder_) require_room_on_disk(finished);
    Attempt crash{Verdict::crashed, finished.succeeded() ? "it exited before returning" : how_it_ended(finished),
                  tidied(finished.errors), report.advice(form_ == Form::function)};
    crash.has_started = crash.note.empty();
    if (crash.has_started && form_ == Form::program && folder_) crash.note = about_input;
    return crash;
  }
  if (form_ == Form::function) return report.judge_result(asked_, judged);
  Attempt attempt = judge_answer(finished.output, asked_, judged.puzzle.view(), judged.right);
  if (asked_.form == Asked::Form::number && trim(finished.output).empty()) attempt.note = about_silence;
  return attempt;
}

Attempt Submission::attempt(const JudgedCase& judged, Seconds limit) const {
  Attempt attempt = obstacle_.value_or(Attempt());
  if (!obstacle_) {
    const std::string input = case_input(judged.given.view());
    Launch launch{.command = recipe_.run,
                  .input = input,
                  .time_limit = limit,
                  .has_answer_stream = recipe_.has_harness,
                  .reserved_memory = recipe_.reserved_memory};
    if (asked_.form == Asked::Form::all_ladders) launch.most_output = most_bytes_of_ladders;
    const Finished finished = folder_ ? sandbox_->run(launch, cell_, Sandbox::Step::run_case) : run_process(launch);
    attempt = finished.timed_out ? Attempt{Verdict::too_slow, fmt::format("no answer in {} s", limit.count())}
                                 : judge_run(finished, judged);
    attempt.time = finished.time;
  }
  attempt.expected = expected_answer(asked_, judged.right);
  return attempt;
}

}  // namespace wordladder
