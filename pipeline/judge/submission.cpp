#include "pipeline/judge/submission.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <csignal>
#include <cstring>

#include <wordladder/errors.hpp>
#include "pipeline/text/utf8.hpp"
#include "pipeline/text/word_cells.hpp"

namespace wordladder {
namespace {

constexpr std::string_view about_the_function =
    "Write a function solution(begin, target, words) that returns the answer; LeetCode's ladderLength does too.";
constexpr std::string_view about_input =
    "Your program reads input. The judge does not type anything: it calls your function with the puzzle as arguments.";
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

void compare(std::string_view answer, Attempt& attempt) {
  const std::string_view text = trim(answer);
  const bool is_integer = !text.empty() && text.size() < 20 && whole_number(text) == text;
  attempt.verdict = text == std::to_string(attempt.expected) ? Verdict::passed : Verdict::wrong;
  attempt.actual = is_integer                        ? std::string(text)
                   : text.empty()                    ? "nothing"
                   : answer.size() > max_kept_output ? "over 64 KiB of output"
                                                     : excerpt(text);
}

}  // namespace

std::string case_input(const PuzzleView& puzzle) {
  const auto words = split(puzzle.words, ' ');
  std::string input = fmt::format("{} {}\n{}\n", puzzle.begin, puzzle.target, words.size());
  for (const std::string_view word : words) input.append(word).push_back('\n');
  return input;
}

Submission::Submission(std::span<const SourceFile> files, bool are_files_its_own, const Sandbox& sandbox,
                       std::optional<Convention> convention)
    : sandbox_(&sandbox), folder_(std::in_place), convention_(convention.value_or(Convention::programmers)) {
  const SourceFile* main = main_file(files);
  const auto unread = std::ranges::find_if(files, [](const SourceFile& file) { return !file.problem.empty(); });
  if (main == nullptr || !main->problem.empty()) {
    obstacle_ = {Verdict::no_solution, 0,
                 unread != files.end() ? unread->problem : "there is no .py, .js, .java or .cpp file", "",
                 std::string(about_the_function)};
    return;
  }
  const Tokens tokens(*main);
  std::string function(tokens.defined_function());
  if (function.empty() &&
      (tokens.has({"solution", "("}) || tokens.has({"solution", "="}) || tokens.has({"import", "solution"})))
    function = "solution";
  if (function == "ladderLength") convention_ = Convention::leetcode127;
  reads_input_ = tokens.reads_input();
  recipe_ = prepare_solution({files, *main, function, are_files_its_own, *folder_, sandbox.inside(folder_->path())});
  build();
  if (!obstacle_ && function.empty()) {
    obstacle_ = {Verdict::no_solution, 0, "the file has no function named solution", "",
                 fmt::format("{}{}{}", reads_input_ ? about_input : "", reads_input_ ? " " : "", about_the_function)};
  }
}

void Submission::build() {
  for (const CommandLine& command : recipe_.builds) {
    const Finished built =
        sandbox_->run({{command, "", std::chrono::seconds(30)}, folder_->path(), recipe_.tools, true});
    if (built.succeeded()) return obstacle_.reset();
    require_room_on_disk(built);
    if (built.errors.starts_with("bwrap:")) throw Refusal("the sandbox failed: " + std::string(trim(built.errors)));
    if (!obstacle_)
      obstacle_ = {Verdict::compile_error, 0, built.timed_out ? "the compiler took too long" : "it does not compile",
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

void Submission::read_report(const Finished& finished, Attempt& attempt) const {
  std::string_view report = finished.answer;
  const std::string_view stage = take_until(report, '\n');
  const std::string_view kind = take_until(report, '\n');
  if (stage == "missing") {
    attempt.verdict = Verdict::no_solution;
    attempt.actual = "the file has no function named solution that takes a puzzle";
    attempt.note = about_the_function;
  } else if (!finished.succeeded() || kind.empty()) {
    attempt.verdict = Verdict::crashed;
    attempt.actual = finished.succeeded() ? "it exited before returning" : how_it_ended(finished);
    if (reads_input_ && (stage.empty() || attempt.errors.find("EOFError") != std::string::npos))
      attempt.note = about_input;
  } else {
    compare(report, attempt);
    if (kind != "number") attempt.verdict = Verdict::wrong;
    if (kind == "ladder") attempt.note = about_ladders;
    if (is_among(trim(report), "None undefined null")) attempt.note = "Your function ends without returning a number.";
  }
}

Attempt Submission::attempt(const PuzzleView& puzzle, const Answer& right, Seconds limit) const {
  Attempt attempt = obstacle_.value_or(Attempt());
  attempt.expected = answer_under(convention_, right.solved(), right.steps);
  if (obstacle_) return attempt;
  const std::string input = case_input(puzzle);
  const Launch launch{
      .command = recipe_.run, .input = input, .time_limit = limit, .has_answer_stream = folder_.has_value()};
  const Finished finished = folder_ ? sandbox_->run({launch, folder_->path(), recipe_.tools}) : run_process(launch);
  attempt.time = finished.time;
  if (finished.timed_out) {
    attempt.verdict = Verdict::too_slow;
    attempt.actual = fmt::format("no answer in {} s", limit.count());
    return attempt;
  }
  if (!finished.succeeded() && folder_) require_room_on_disk(finished);
  attempt.errors = tidied(finished.errors);
  if (folder_) {
    read_report(finished, attempt);
  } else if (finished.succeeded()) {
    compare(finished.output, attempt);
  } else {
    attempt.verdict = Verdict::crashed;
    attempt.actual = how_it_ended(finished);
  }
  if (attempt.verdict != Verdict::crashed) attempt.errors.clear();
  return attempt;
}

}  // namespace wordladder
