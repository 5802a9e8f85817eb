#include "judge/answers.hpp"

#include <fmt/format.h>

#include <algorithm>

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

Attempt judge_ladder(std::string_view said, const PuzzleView& puzzle, const Answer& right) {
  const Said words = words_said(said);
  const bool is_nothing = words.empty() || (words.size() == 1 && words[0] != puzzle.target &&
                                            is_among(words[0], "None null nil undefined"));
  if (is_nothing)
    return {.verdict = right.solved() ? Verdict::wrong : Verdict::passed, .actual = "nothing", .steps = 0};
  if (words.front() != puzzle.begin || words.back() != puzzle.target) {
    return {Verdict::wrong, shown(said), "",
            "The answer should be a ladder and nothing else: its words, from begin to the target, with both."};
  }
  Attempt attempt{Verdict::wrong, printable(abridged(joined(words)).substr(0, 1000)), "",
                  first_bad_step(words, puzzle)};
  attempt.steps = static_cast<int>(words.size()) - 1;
  Checker checker;
  checker.work_out(puzzle);
  if (checker.is_right_path(words)) attempt.verdict = Verdict::passed;
  return attempt;
}

}  // namespace

std::string case_input(const PuzzleView& puzzle) {
  const auto words = split(puzzle.words, ' ');
  std::string input = fmt::format("{} {}\n{}\n", puzzle.begin, puzzle.target, words.size());
  for (const std::string_view word : words) input.append(word).push_back('\n');
  return input;
}

std::string expected_answer(Asked asked, const Answer& right) {
  if (!asked.is_ladder) return std::to_string(answer_under(asked.counting, right.solved(), right.steps));
  return right.solved() ? "a ladder of " + counted(right.steps, "step") : "nothing";
}

Attempt judge_answer(std::string_view said, Asked asked, const PuzzleView& puzzle, const Answer& right) {
  if (asked.is_ladder) return judge_ladder(said, puzzle, right);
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
