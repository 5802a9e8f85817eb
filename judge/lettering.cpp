#include "judge/lettering.hpp"

#include "pipeline/text/word_cells.hpp"
#include "solver/checker/checker.hpp"
#include "solver/words/letters.hpp"

namespace wordladder {

Lettering::Lettering(std::string_view typed, const Spelling& spelling) {
  bool has_small_letter = false;
  for (std::string_view word = take_word(typed); !word.empty(); word = take_word(typed)) {
    std::string clean;
    if (spelling.try_append(word, clean) != WordFault::none) continue;
    has_small_letter = has_small_letter || word != upper_case(word);
    // Any other difference, such as a full-width letter, is not passed on.
    if (word != clean && upper_case(word) == upper_case(clean)) with_capitals_.emplace(clean, word);
  }
  is_all_capitals_ = !with_capitals_.empty() && !has_small_letter;
}

std::string Lettering::apply_to(std::string_view words) const {
  std::vector<std::string> typed;
  for (const std::string_view word : split(words, ' ')) {
    const auto known = with_capitals_.find(word);
    typed.push_back(known != with_capitals_.end() ? known->second
                    : is_all_capitals_            ? upper_case(word)
                                                  : std::string(word));
  }
  return joined(typed);
}

OwnedPuzzle Lettering::apply_to(const OwnedPuzzle& puzzle) const {
  if (with_capitals_.empty() && !is_all_capitals_) return puzzle;
  OwnedPuzzle typed{apply_to(puzzle.begin), apply_to(puzzle.target), apply_to(puzzle.words)};
  Checker checker;
  const Truth clean = checker.work_out(puzzle.view());
  const Truth& as_typed = checker.work_out(typed.view());
  return as_typed.steps == clean.steps && as_typed.ladders == clean.ladders ? typed : puzzle;
}

}  // namespace wordladder
