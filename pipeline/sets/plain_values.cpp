#include "pipeline/sets/plain_values.hpp"

#include "solver/dictionary/built_in.hpp"

namespace wordladder {

std::vector<std::string> owned_words(const std::vector<std::string_view>& words) {
  return {words.begin(), words.end()};
}

Solution solution_of(const Answer& answer) {
  return {answer.solved(), answer.steps, owned_words(answer.path), answer.ladders.digits};
}

Grade grade_of(const Rating& rating) {
  std::string tags;
  append_tags(rating.tags, tags);
  const bool has_score = rating.difficulty != Difficulty::unsolvable;
  return {rating.difficulty, has_score ? std::optional(rating.score_tenths / 10.0) : std::nullopt,
          owned_words(split(tags, ' '))};
}

Puzzle puzzle_of(const PuzzleView& puzzle) {
  Puzzle plain{std::string(puzzle.begin), std::string(puzzle.target)};
  const Dictionary* dictionary = puzzle.dictionary;
  if (dictionary != nullptr) {
    plain.dictionary = shortest_name(*dictionary);
  } else {
    plain.words = owned_words(split(puzzle.words, ' '));
  }
  if (!puzzle.rules.is_default() || (dictionary != nullptr && !usual_rules(*dictionary).is_default()))
    plain.rules = owned_words(split(puzzle.rules.names(), ' '));
  return plain;
}

}  // namespace wordladder
