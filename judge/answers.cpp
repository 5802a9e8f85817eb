#include "judge/answers.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <utility>

#include "pipeline/text/cell_values.hpp"
#include "pipeline/text/word_cells.hpp"
#include "solver/checker/checker.hpp"
#include "solver/checker/steps.hpp"

namespace wordladder {
namespace {

using Said = std::vector<std::string_view>;

bool is_integer(std::string_view text) { return !text.empty() && text.size() < 20 && whole_number(text) == text; }

std::string shown(std::string_view said) {
  if (trim(said).empty()) return "nothing";
  if (is_integer(trim(said))) return std::string(trim(said));
  return said.size() > max_kept_output ? "over 64 KiB of output" : excerpt(trim(said));
}

// As any language prints a list, or with arrows.
Said words_said(std::string_view text) {
  constexpr std::string_view arrow = "→";
  Said words;
  while (!text.empty()) {
    const std::size_t end = std::min({text.find_first_of(" \t\r\n,;[](){}'\"-=>"), text.size()});
    const std::string_view word = text.substr(0, std::min(end, text.substr(0, end).find(arrow)));
    if (!word.empty()) words.push_back(word);
    text.remove_prefix(std::min(text.size(), word.size() + (word.size() < end ? arrow.size() : 1)));
  }
  return words;
}

// Empty if each step is legal, however many there are.
std::string first_bad_step(const Said& words, const PuzzleView& puzzle) {
  Said listed = split(puzzle.words, ' ');
  std::ranges::sort(listed);
  for (std::size_t at = 1; at < words.size(); ++at) {
    if (!std::ranges::binary_search(listed, words[at])) return "A word of your ladder is not in the list.";
    if (!is_step(words[at - 1], words[at], puzzle.rules))
      return "A step of your ladder does not change exactly one letter.";
  }
  return "";
}

// The words of an answer, clean, so that they can be compared with the puzzle's.
std::vector<std::string> clean_words_said(std::string_view said) {
  std::vector<std::string> words;
  for (const std::string_view word : words_said(said))
    words.push_back(try_clean_word(word).value_or(std::string(word)));
  return words;
}

bool says_nothing(const Said& words, const PuzzleView& puzzle) {
  return words.empty() ||
         (words.size() == 1 && words[0] != puzzle.target && is_among(words[0], "none null nil undefined"));
}

// The checker has worked the puzzle out.
Attempt judge_ladder(const Said& words, const PuzzleView& puzzle, Checker& checker) {
  const std::string actual = printable(abridged(joined(words)).substr(0, 1000));
  if (words.front() != puzzle.begin || words.back() != puzzle.target)
    return {Verdict::wrong, actual, "",
            "The answer should be a ladder and nothing else: its words, from begin to the target, with both."};
  Attempt attempt{Verdict::passed, actual};
  attempt.steps = static_cast<int>(words.size()) - 1;
  if (checker.is_right_path(words)) return attempt;
  attempt.verdict = Verdict::wrong;
  attempt.note = first_bad_step(words, puzzle);
  return attempt;
}

std::string first_ladder_not_in(const std::set<Said>& given, const PuzzleView& puzzle) {
  Solver solver;
  solver.solve(puzzle, Detail::ladders);
  std::string missing;
  solver.ladders().for_each([&](const Ladder& ladder) {
    if (!given.contains(ladder)) missing = joined(ladder);
    return missing.empty();
  });
  return missing;
}

std::string count_of_ladders(std::string_view count, int steps) {
  return fmt::format("{} {} of {}", count, count == "1" || count == "a" ? "ladder" : "ladders", counted(steps, "step"));
}

// A shortest ladder has `begin` only at its start, so each `begin` starts another.
Attempt judge_all_ladders(const Said& words, const PuzzleView& puzzle, const Answer& right, Checker& checker) {
  std::set<Said> given;
  for (auto start = words.begin(); start != words.end();) {
    const auto end = std::find(start + 1, words.end(), puzzle.begin);
    const Said ladder(std::exchange(start, end), end);
    Attempt one = judge_ladder(ladder, puzzle, checker);
    if (one.verdict != Verdict::passed) return one;
    if (!given.insert(ladder).second)
      return {Verdict::wrong, one.actual + ", twice", "", "Each ladder should be given once."};
  }
  Attempt attempt{Verdict::passed, count_of_ladders(std::to_string(given.size()), right.steps)};
  attempt.steps = right.steps;
  if (given.size() == right.ladders.capped) return attempt;
  attempt.verdict = Verdict::wrong;
  attempt.lacks_ladders = true;
  attempt.note = fmt::format("Your answer lacks the ladder {}.", abridged(first_ladder_not_in(given, puzzle)));
  return attempt;
}

Attempt judge_words(std::string_view said, Asked::Form form, const PuzzleView& puzzle, const Answer& right) {
  const std::vector<std::string> clean = clean_words_said(said);
  const Said words(clean.begin(), clean.end());
  if (says_nothing(words, puzzle))
    return {.verdict = right.solved() ? Verdict::wrong : Verdict::passed, .actual = "nothing", .steps = 0};
  Checker checker;
  checker.work_out(puzzle);
  return form == Asked::Form::ladder ? judge_ladder(words, puzzle, checker)
                                     : judge_all_ladders(words, puzzle, right, checker);
}

}  // namespace

std::optional<Asked> asked_by_leetcode(std::string_view function) {
  if (function.size() < 11 || function.size() > 13) return std::nullopt;  // most of a program's tokens
  const std::string key = header_key(function);
  if (key == "ladderlength") return Asked{Convention::leetcode127};
  if (key == "minmutation") return Asked{.counting = Convention::leetcode433, .expects_genes = true};
  if (key == "findladders") return Asked{.form = Asked::Form::all_ladders};
  return std::nullopt;
}

std::string case_input(const PuzzleView& puzzle) {
  const auto words = split(puzzle.words, ' ');
  std::string input = fmt::format("{} {}\n{}\n", puzzle.begin, puzzle.target, words.size());
  for (const std::string_view word : words) input.append(word).push_back('\n');
  return input;
}

std::string expected_answer(Asked asked, const Answer& right) {
  if (asked.form == Asked::Form::number)
    return std::to_string(answer_under(asked.counting, right.solved(), right.steps));
  if (!right.solved()) return "nothing";
  return count_of_ladders(asked.form == Asked::Form::ladder ? "a" : right.ladders.digits, right.steps);
}

Attempt judge_answer(std::string_view said, Asked asked, const PuzzleView& puzzle, const Answer& right) {
  if (asked.form != Asked::Form::number) return judge_words(said, asked.form, puzzle, right);
  Attempt attempt{trim(said) == expected_answer(asked, right) ? Verdict::passed : Verdict::wrong, shown(said)};
  if (is_integer(attempt.actual) && attempt.actual.size() < 10)
    attempt.steps = std::stoi(attempt.actual) - answer_under(asked.counting, true, 0);
  return attempt;
}

std::string abridged(std::string_view words) {
  const Said all = split(words, ' ');
  if (all.size() <= classic::max_words + 1) return std::string(words);
  return fmt::format("{} ... ({} words)", joined(std::span(all).first(5)), all.size());
}

}  // namespace wordladder
