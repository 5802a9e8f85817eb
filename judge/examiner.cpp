#include "judge/examiner.hpp"

#include <fmt/format.h>

#include <algorithm>

#include <wordladder/errors.hpp>
#include "pipeline/text/word_cells.hpp"

namespace wordladder {
namespace {

Attempt nothing_to_run(std::span<const SourceFile> files) {
  const auto unread = std::ranges::find_if(files, [](const SourceFile& file) { return !file.problem.empty(); });
  const auto other = std::ranges::find_if(files, [](const SourceFile& file) { return file.path.has_filename(); });
  std::string why = "there is no .py, .js, .java or .cpp file";
  if (other != files.end()) why += ", but there is " + excerpt(other->path.filename().string());
  return {Verdict::no_solution, unread != files.end() ? unread->problem : why, "", std::string(what_to_hand_in)};
}

Attempt try_example(const Submission& submission, Seconds limit) {
  constexpr std::string_view genes = "AACCGGTT AACCGGTA AACCGCTA AAACGGTA";
  if (submission.asked().counting != Convention::leetcode433)
    return submission.attempt(JudgedCase({"hit", "cog", "hot dot dog lot log cog"}), limit);
  return submission.attempt(JudgedCase({"aaccggtt", "aaacggta", "aaccggta aaccgcta aaacggta"},
                                       std::make_shared<Lettering>(genes, Spelling())),
                            limit);
}

// Higher is better. Of two that both fail, the likelier is kept unless it never started.
int merit_of(const Attempt& attempt) {
  const bool has_started = attempt.verdict < Verdict::compile_error && attempt.has_started;
  return attempt.verdict == Verdict::passed ? 3 : attempt.steps ? 2 : has_started ? 1 : 0;
}

}  // namespace

Submission Examiner::build(std::span<const SourceFile> files, bool are_files_its_own, const EntryPoint& entry,
                           Asked asked) const {
  const auto prepare = [&](const ScratchFolder& folder, const std::filesystem::path& inside) {
    return prepare_solution({files, *entry.file, entry.function, are_files_its_own, folder, inside, sandbox_});
  };
  // The function's name says how it counts. It does not excuse it from giving a ladder, where the instructor wants one.
  const std::optional<Asked> own = asked_by_leetcode(entry.function);
  if (own && (asked.form == Asked::Form::number || own->form != Asked::Form::number)) asked = *own;
  Submission built(prepare, entry.function.empty() ? Submission::Form::program : Submission::Form::function, asked,
                   sandbox_);
  built.file = entry.file->found_as;
  return built;
}

Submission Examiner::receive(std::span<const SourceFile> files, bool are_files_its_own) const {
  if (command_ != nullptr) return command_->receive(files, asked_);
  const auto [main, entries] = ways_to_run(files);
  if (main == nullptr || !main->problem.empty()) return {nothing_to_run(files), asked_};
  Submission best = build(files, are_files_its_own, entries.empty() ? EntryPoint{main, ""} : entries.front(), asked_);
  if (entries.empty() && !best.obstacle()) {
    return {{Verdict::no_solution, "the file has no function named solution, and reads no input", "",
             std::string(what_to_hand_in)},
            asked_};
  }
  if (entries.size() < 2) return best;

  Attempt best_attempt = try_example(best, limit_);
  for (const EntryPoint& entry : std::span(entries).subspan(1)) {
    if (best_attempt.verdict == Verdict::passed) break;
    Submission other = build(files, are_files_its_own, entry, asked_);
    const Attempt attempt = try_example(other, limit_);
    // Starter code answers too, so another function must pass; a program's errors say more than a function's absence.
    const bool is_better = entry.function.empty()
                               ? merit_of(attempt) > merit_of(best_attempt) || merit_of(best_attempt) == 0
                               : attempt.verdict == Verdict::passed;
    if (!is_better) continue;
    best = std::move(other);
    best_attempt = attempt;
  }
  return best;
}

void Examiner::require_fair_chance(std::span<const SourceFile> files, const Attempt& attempt) const {
  if (command_ != nullptr) return command_->require_fair_chance(attempt);
  const SourceFile* main = ways_to_run(files).main;
  if (main == nullptr || !main->problem.empty()) return;
  const std::lock_guard lock(mutex_);
  if (start_up_.contains(language_of(main->path))) return;
  const std::array trivial{trivial_solution(language_of(main->path))};
  const Attempt tried = build(trivial, true, {trivial.data(), "solution"}, {})
                            .attempt(JudgedCase({"a", "b", "b"}), std::chrono::seconds(30));
  if (tried.verdict != Verdict::passed) {
    throw Refusal(fmt::format(
        "not even a one-line {} program runs here ({}), so none is graded; put the compiler or interpreter itself on "
        "PATH, and not a shim, or raise --memory-limit",
        trivial[0].found_as, trim(tried.errors).empty() ? tried.actual : trim(tried.errors).substr(0, 300)));
  }
  start_up_[language_of(main->path)] = tried.time;
}

void Examiner::require_time_to_start(std::span<const SourceFile> files) const {
  const SourceFile* main = ways_to_run(files).main;
  const std::lock_guard lock(mutex_);
  const auto known = main == nullptr ? start_up_.end() : start_up_.find(language_of(main->path));
  if (known == start_up_.end() || known->second <= limit_) return;
  throw Refusal(fmt::format("{} takes {:.2f} s to start here, so raise --time-limit",
                            trivial_solution(known->first).found_as, known->second.count()));
}

}  // namespace wordladder
