#include "judge/feedback.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

#include "generator/mistakes/advice.hpp"
#include "judge/shrink.hpp"
#include "pipeline/text/word_cells.hpp"
#include "solver/checked_solver.hpp"

namespace wordladder {
namespace {

std::string quoted_lines(std::string_view text, bool from_start) {
  constexpr std::size_t most_lines = 20;
  const auto lines = split(text, '\n');
  const std::size_t count = std::min(lines.size(), most_lines);
  std::string quoted;
  for (const std::string_view line : from_start ? std::span(lines).first(count) : std::span(lines).last(count)) {
    if (!trim(line).empty())
      quoted += fmt::format("  | {}\n", printable(line.substr(line.starts_with('\t') ? 1 : 0, 200)));
  }
  return quoted;
}

std::string why_expected(const Answer& answer, Asked asked) {
  if (!answer.solved()) return "with no ladder, the answer is " + expected_answer(asked, answer);
  const bool counts_words = asked.counting == Convention::leetcode127 && asked.form == Asked::Form::number;
  return fmt::format("that ladder has {}, and none is shorter",
                     counts_words ? counted(answer.steps + 1, "word") : counted(answer.steps, "step"));
}

std::string as_note(const Attempt& attempt) { return attempt.note.empty() ? "" : fmt::format("\n{}\n", attempt.note); }

std::string show_case(std::string_view heading, const Trial& trial, std::size_t number, Seconds shrinking) {
  const OwnedPuzzle& whole = trial.cases[number].puzzle;
  // A list that is slow for its length would only shrink to the brink of the time limit.
  if (trial.attempts[number].verdict == Verdict::too_slow && count_words(whole) > classic::max_words) shrinking = {};
  const Failure small = shrink({trial.cases[number], trial.attempts[number]}, trial.submission, trial.limit, shrinking);
  const OwnedPuzzle& puzzle = small.judged.puzzle;
  const OwnedPuzzle& given = small.judged.given;
  const bool is_shrunk = puzzle.begin != whole.begin || puzzle.target != whole.target || puzzle.words != whole.words;
  CheckedSolver solver;
  const Answer& answer = solver.solve(puzzle.view());
  const std::string_view why_none =
      answer.outcome == Outcome::cut_off ? "none: the target is cut off" : "none: the target is not in the list";
  return fmt::format(
      R"(
{}: case {}, {}{}
  begin     {}
  target    {}
  words     {}
  expected  {}
  actual    {}
  ladder    {}
  why       {}
{}{})",
      heading, number + 1, case_verdict(small.attempt.verdict), is_shrunk ? ", shrunk to" : "", given.begin,
      given.target, abridged(given.words), small.attempt.expected, small.attempt.actual,
      answer.solved() ? abridged(small.judged.lettering->apply_to(joined(answer.path))) : std::string(why_none),
      why_expected(answer, trial.submission.asked()), quoted_lines(small.attempt.errors, false),
      as_note(small.attempt));
}

// Each with its heading.
std::vector<std::pair<std::size_t, std::string_view>> failures_to_show(const Trial& trial,
                                                                       const mistakes::Diagnosis& diagnosis,
                                                                       Failures failures) {
  const auto has_failed = [](const Attempt& attempt) { return attempt.verdict != Verdict::passed; };
  const std::size_t first = std::ranges::find_if(trial.attempts, has_failed) - trial.attempts.begin();
  const std::size_t smallest = trial.smallest_failure();
  std::vector<std::pair<std::size_t, std::string_view>> shown{
      {smallest, smallest == first ? "First failure" : "Smallest failure"}};
  if (!diagnosis.mistake.empty() && diagnosis.shown_by != smallest)
    shown.emplace_back(diagnosis.shown_by, "Another failure, which shows the mistake below");
  if (failures == Failures::only_one && shown.size() > 1) shown = {{diagnosis.shown_by, "A failure"}};
  const std::size_t wrong = trial.smallest_failure(Verdict::wrong);
  const auto is_wrong = [&](const auto& one) { return trial.attempts[one.first].verdict == Verdict::wrong; };
  if (wrong == trial.cases.size() || std::ranges::any_of(shown, is_wrong)) return shown;
  if (failures == Failures::only_one) shown.clear();
  shown.emplace_back(wrong, "A wrong answer");
  return shown;
}

std::string about_mistake(std::string_view mistake) {
  const mistakes::Advice advice = mistakes::advice_on(mistake);
  return fmt::format("\nMistake: {}\n  Your program behaves like one that {}.\n  What to look at: {}\n", advice.mistake,
                     advice.what, advice.look_at);
}

std::string about_unnamed_mistake(const Trial& trial, std::size_t shown) {
  const Attempt& attempt = trial.attempts[shown];
  const std::size_t words = count_words(trial.cases[shown].puzzle);
  if (trial.has_unfit_cases())
    return "\nThese cases are not genes. For a program that knows only A, C, G and T, use `testset --convention "
           "leetcode433`.\n";
  if (attempt.verdict == Verdict::too_slow && words > classic::max_words)
    return fmt::format(
        "\nThat list has {}. Comparing each with every other takes too long, as does a loop that never ends.\n",
        counted(words, "word"));
  if (attempt.verdict == Verdict::too_slow && trial.passed() == 0)
    return "\nEven so small a puzzle gets no answer. Is there a loop that never ends, or a wait?\n";
  return attempt.note.empty()
             ? "\nThe judge cannot name the mistake. Follow your program by hand on the puzzle above.\n"
             : "";
}

}  // namespace

std::string_view case_verdict(Verdict verdict) {
  return std::array<std::string_view, 6>{
      "passed", "wrong", "crashed", "too slow", "crashed", "crashed"}[static_cast<std::size_t>(verdict)];
}

std::string_view student_verdict(Verdict verdict) {
  return std::array<std::string_view, 6>{
      "passed", "wrong", "crashed", "too-slow", "compile-error", "no-solution"}[static_cast<std::size_t>(verdict)];
}

std::string describe(const Attempt& attempt) {
  if (attempt.verdict == Verdict::passed) return "passed";
  return fmt::format("{}: expected {}, got {}", case_verdict(attempt.verdict), attempt.expected, attempt.actual);
}

std::string failing_example(const Trial& trial, const mistakes::Diagnosis& diagnosis) {
  const std::size_t number = trial.example(diagnosis);
  if (number == trial.cases.size()) return "";
  const Attempt& attempt = trial.attempts[number];
  const auto lines = split(attempt.errors, '\n');
  const auto cause = std::ranges::find_if(lines, [](std::string_view line) {
    return line.find("rror") != line.npos || line.find("Exception") != line.npos;
  });
  const std::string said = (cause == lines.end() ? "" : fmt::format(" ({})", printable(trim(*cause).substr(0, 120)))) +
                           (attempt.note.empty() ? "" : ". " + attempt.note);
  if (attempt.verdict >= Verdict::compile_error || !attempt.has_started) return attempt.actual + said;
  const OwnedPuzzle& puzzle = trial.cases[number].given;
  return fmt::format("case {}: {} to {} over {}: expected {}, got {}{}", number + 1, puzzle.begin, puzzle.target,
                     abridged(puzzle.words), attempt.expected, attempt.actual, said);
}

std::string explain_failure(const Trial& trial, const mistakes::Diagnosis& diagnosis, Seconds shrinking,
                            Failures failures) {
  if (trial.passed() == trial.cases.size()) return "";
  const Attempt& attempt = trial.attempts[trial.smallest_failure()];
  if (attempt.verdict >= Verdict::compile_error && !trial.has_answered())
    return fmt::format("\nNo case could be run: {}.\n{}{}", attempt.actual, quoted_lines(attempt.errors, true),
                       as_note(attempt));
  const auto has_started = [](const Attempt& one) { return one.has_started; };
  if (std::ranges::none_of(trial.attempts, has_started))
    return fmt::format("\nNo case was reached: {}.\n{}{}", attempt.actual, quoted_lines(attempt.errors, false),
                       as_note(attempt));
  if (!trial.has_answered()) shrinking = {};  // any puzzle would do
  const auto shown = failures_to_show(trial, diagnosis, failures);
  std::string text;
  bool is_named = false;
  for (const auto& [number, heading] : shown) {
    text += show_case(heading, trial, number, shrinking / shown.size());
    if (diagnosis.mistake.empty() || number != diagnosis.shown_by) continue;
    text += about_mistake(diagnosis.mistake);
    is_named = true;
  }
  return is_named ? text : text + about_unnamed_mistake(trial, shown.back().first);
}

std::string tally(const Trial& trial) {
  std::vector<std::string> parts;
  for (const Verdict verdict : {Verdict::passed, Verdict::wrong, Verdict::crashed, Verdict::too_slow}) {
    const auto count = std::ranges::count(trial.attempts, case_verdict(verdict),
                                          [](const Attempt& attempt) { return case_verdict(attempt.verdict); });
    if (count > 0 || verdict == Verdict::passed) parts.push_back(fmt::format("{} {}", count, case_verdict(verdict)));
  }
  if (trial.attempts.front().verdict >= Verdict::compile_error) parts = {"none run"};
  return fmt::format("{}: {}", counted(trial.cases.size(), "case"), fmt::join(parts, ", "));
}

double rounded_score(double score) { return std::round(100 * score) / 100; }
std::string score_text(double score) { return fmt::format("{:.9g}", rounded_score(score)); }

}  // namespace wordladder
