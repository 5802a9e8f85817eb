#include "judge/class_grading.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "generator/mistakes/advice.hpp"
#include "judge/feedback.hpp"
#include "pipeline/text/cell_values.hpp"
#include "pipeline/text/word_cells.hpp"

namespace wordladder {
namespace {

constexpr std::size_t most_mistakes_summed_up = 5;

std::string file_judged(const Student& student, const Submission& submission) {
  if (!submission.file.empty()) return submission.file;
  const SourceFile* main = ways_to_run(student.files).main;
  return main != nullptr ? main->found_as : student.files.empty() ? "" : student.files.front().found_as;
}

std::string comment_on(const Trial& trial, const mistakes::Diagnosis& diagnosis) {
  if (trial.submission.obstacle()) return fmt::format("No case could be run: {}.", trial.submission.obstacle()->actual);
  if (!trial.attempts.front().has_started) return fmt::format("{}. {}", tally(trial), trial.attempts.front().note);
  if (diagnosis.mistake.empty()) return tally(trial) + '.';
  return fmt::format("{}. Your program behaves like one that {}.", tally(trial),
                     mistakes::advice_on(diagnosis.mistake).what);
}

// A name is someone's text, so it is cut down to what is safe in a file's name.
std::string safe_name(const std::string& name) {
  std::string safe;
  const std::string shown = printable(name);
  for (const std::string_view letter : letters_of(shown)) {
    const bool is_plain =
        !header_key(letter).empty() || (!safe.empty() && std::string_view(" -.,'").find(letter) != std::string::npos);
    if (safe.size() < 120) safe += is_plain ? letter : "_";
  }
  return safe.empty() ? "_" : safe;
}

}  // namespace

Table class_table(const TableOptions& options) {
  return {options, {"student", "file", "passed", "cases", "score", "verdict", "mistake", "example", "student_id"}};
}

StudentGrade grade_student(const Student& student, const Examiner& examiner, std::span<const JudgedCase> cases,
                           Scoring scoring, const Table& table, bool wants_report) try {
  const Submission submission = student.files.empty() ? Submission({Verdict::no_solution, "there is no file"}, {})
                                                      : examiner.receive(student.files, true);
  Trial trial(cases, submission, examiner.limit());
  trial.run_all();
  const Attempt& first = trial.attempts.front();
  if (!trial.has_answered()) examiner.require_fair_chance(student.files, first);
  if (!trial.has_answered() && first.verdict == Verdict::too_slow) examiner.require_time_to_start(student.files);
  const mistakes::Diagnosis diagnosis = trial.diagnose();
  const std::size_t example = trial.example(diagnosis);
  const Verdict verdict = example == cases.size() ? Verdict::passed : trial.attempts[example].verdict;

  const std::string file = file_judged(student, submission);
  StudentGrade grade{verdict, scoring.share(trial.passed(), cases.size()), std::string(diagnosis.mistake)};
  const std::string score = score_text(grade.share * scoring.points);
  grade.comment = comment_on(trial, diagnosis);
  grade.has_unfit_cases = verdict != Verdict::passed && trial.has_unfit_cases();
  if (std::ranges::none_of(trial.attempts,
                           [](const Attempt& one) { return one.verdict < Verdict::compile_error && one.has_started; }))
    grade.why_not_run = first.verdict == Verdict::crashed ? "it fails as it starts" : first.actual;
  if (!trial.has_answered()) grade.errors = first.errors;
  const auto text = [](std::string_view cell) {
    return Value{cell, cell.empty() ? Value::Kind::null : Value::Kind::text};
  };
  const auto number = [](std::string_view digits) { return Value{digits, Value::Kind::literal}; };
  table.append_values({text(student.name), text(file), number(std::to_string(trial.passed())),
                       number(std::to_string(cases.size())), number(score), text(student_verdict(verdict)),
                       text(diagnosis.mistake), text(failing_example(trial, diagnosis)), text(student.id)},
                      grade.row);
  if (wants_report) {
    grade.report = fmt::format("{}\n{}\nScore {} of {}. {}.\n{}", printable(student.name), printable(file), score,
                               score_text(scoring.points), tally(trial),
                               explain_failure(trial, diagnosis, std::chrono::seconds(2)));
  }
  return grade;
} catch (const Refusal& refusal) {
  throw_if_interrupted();
  throw Refusal(fmt::format("while grading {}: {}", excerpt(student.name), refusal.what()));
}

std::vector<std::string> class_summary(std::span<const Student> students, std::span<const StudentGrade> graded) {
  const std::size_t passed = std::ranges::count(graded, Verdict::passed, &StudentGrade::verdict);
  std::vector<std::string> not_run;
  std::map<std::string, int> counts;
  for (std::size_t at = 0; at < graded.size(); ++at) {
    if (!graded[at].why_not_run.empty())
      not_run.push_back(fmt::format("could not run {}: {}", excerpt(students[at].name), graded[at].why_not_run));
    if (!graded[at].mistake.empty()) ++counts[graded[at].mistake];
  }
  std::vector lines{fmt::format("{} of {} passed every case, {} did not, and {} could not be run", passed,
                                counted(graded.size(), "student"), graded.size() - passed - not_run.size(),
                                not_run.size())};
  lines.insert(lines.end(), not_run.begin(), not_run.end());
  std::vector<std::pair<std::string, int>> commonest(counts.begin(), counts.end());
  std::ranges::stable_sort(commonest, std::greater(), &std::pair<std::string, int>::second);
  commonest.resize(std::min(commonest.size(), most_mistakes_summed_up));
  for (const auto& [mistake, count] : commonest)
    lines.push_back(
        fmt::format("mistake {}, in {}: it {}", mistake, counted(count, "program"), mistakes::advice_on(mistake).what));
  return lines;
}

void require_own_failures(std::span<const StudentGrade> all) {
  const auto is_as_first = [&](const StudentGrade& grade) { return grade.errors == all.front().errors; };
  if (all.size() < 2 || all.front().errors.empty() || !std::ranges::all_of(all, is_as_first)) return;
  throw Refusal("every student's program fails with the same words, so the fault is in the command or the machine: " +
                std::string(trim(all.front().errors).substr(0, 300)));
}

std::vector<std::string> report_names(const std::vector<Student>& students) {
  std::map<std::string, int> bearers;
  for (const Student& student : students) ++bearers[upper_case(safe_name(student.name))];
  std::vector<std::string> names;
  std::set<std::string> taken;
  for (const Student& student : students) {
    std::string safe = safe_name(student.name);
    if (bearers[upper_case(safe)] > 1 && !student.id.empty()) safe += " (" + student.id.substr(0, 40) + ')';
    std::string name = safe;
    for (int number = 2; !taken.insert(upper_case(name)).second; ++number) name = fmt::format("{} ({})", safe, number);
    names.push_back(name + ".txt");
  }
  return names;
}

}  // namespace wordladder
