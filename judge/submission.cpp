#include "judge/submission.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <csignal>
#include <cstring>

#include "pipeline/text/cell_values.hpp"
#include "pipeline/text/utf8.hpp"
#include "pipeline/text/word_cells.hpp"

namespace wordladder {
namespace {

constexpr std::string_view about_input =
    "Your program is given `begin target` on one line, the number of words on the next, and then a word a line.";
constexpr std::string_view about_ladders =
    "Your function returns a ladder. It should return a number: how long the shortest ladder is.";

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
  for (const CommandLine& command : recipe_.builds) {
    const Finished built = sandbox_->run({command, "", std::chrono::seconds(60)}, cell_, Sandbox::Step::build);
    if (built.succeeded()) return obstacle_.reset();
    require_room_on_disk(built);
    if (!obstacle_)
      obstacle_ = {Verdict::compile_error, built.timed_out ? "the compiler took too long" : "it does not compile",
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

Attempt Submission::judge_run(const Finished& finished, const PuzzleView& puzzle, const Answer& right) const {
  std::string_view report = finished.answer;
  const std::string_view stage = take_until(report, '\n');
  const std::string_view kind = take_until(report, '\n');
  if (stage == "missing") {
    return {Verdict::no_solution, "the file has no function named solution that takes a puzzle", "",
            std::string(what_to_hand_in)};
  }
  if (!finished.succeeded() || (form_ == Form::function && kind.empty())) {
    if (!finished.succeeded() && folder_) require_room_on_disk(finished);
    return {Verdict::crashed, finished.succeeded() ? "it exited before returning" : how_it_ended(finished),
            tidied(finished.errors), form_ == Form::program && folder_ ? std::string(about_input) : ""};
  }
  if (form_ == Form::program) return judge_answer(finished.output, asked_, puzzle, right);
  Attempt attempt = judge_answer(report, asked_, puzzle, right);
  if (asked_.is_ladder || kind == "number") return attempt;
  attempt = {Verdict::wrong, attempt.actual};
  if (kind == "ladder") attempt.note = about_ladders;
  if (is_among(trim(report), "None undefined null")) attempt.note = "Your function ends without returning a number.";
  return attempt;
}

Attempt Submission::attempt(const PuzzleView& puzzle, const Answer& right, Seconds limit) const {
  Attempt attempt = obstacle_.value_or(Attempt());
  if (!obstacle_) {
    const std::string input = case_input(puzzle);
    const Launch launch{
        .command = recipe_.run, .input = input, .time_limit = limit, .has_answer_stream = form_ == Form::function};
    const Finished finished = folder_ ? sandbox_->run(launch, cell_, Sandbox::Step::run_case) : run_process(launch);
    attempt = finished.timed_out ? Attempt{Verdict::too_slow, fmt::format("no answer in {} s", limit.count())}
                                 : judge_run(finished, puzzle, right);
    attempt.time = finished.time;
  }
  attempt.expected = expected_answer(asked_, right);
  return attempt;
}

}  // namespace wordladder
