#include "api/workbench.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "pipeline/text/option_text.hpp"
#include "pipeline/text/suggestion.hpp"
#include "pipeline/text/word_cells.hpp"
#include "solver/dictionary/built_in.hpp"
#include "solver/words/simd.hpp"

namespace wordladder {

void Workbench::clean_words(const std::vector<std::string>& words) {
  std::string& list = clean_.words;
  append_joined(words, list);
  const simd::Kernels& kernels = simd::kernels();
  if (kernels.is_plain_list(list) && kernels.count_byte(list, ' ') + 1 == words.size()) return;
  list.clear();
  for (const std::string& word : words) {
    if (!list.empty()) list += ' ';
    words_.spelling().append(word, "list entry", list);
  }
}

PuzzleView Workbench::clean(const Puzzle& puzzle) {
  for (std::string* text : {&clean_.begin, &clean_.target, &clean_.words}) text->clear();
  words_.spelling().append(puzzle.begin, "begin", clean_.begin);
  words_.spelling().append(puzzle.target, "target", clean_.target);
  const bool is_open = !puzzle.dictionary.empty();
  if (is_open && puzzle.dictionary != last_label_) {
    const Dictionary* labelled = words_.dictionary_labelled(puzzle.dictionary);
    if (labelled == nullptr) throw BadPuzzle("there is no built-in dictionary " + excerpt(puzzle.dictionary));
    last_labelled_ = labelled;
    last_label_ = puzzle.dictionary;
  }
  clean_.dictionary = is_open ? last_labelled_ : nullptr;
  clean_.rules = rules_option(puzzle.rules).value_or(words_.rules(is_open ? *last_labelled_ : words_.dictionary()));
  require_ends_of_one_length(clean_.begin, clean_.target, clean_.rules);
  if (!is_open && puzzle.list.empty()) clean_words(puzzle.words);
  PuzzleView view = clean_.view();
  if (!is_open && !puzzle.list.empty()) view.words = clean_list(puzzle.list, words_.spelling(), clean_.words);
  return view;
}

Engine::State::Loan::Loan(State& state) : state_(state) {
  {
    const std::lock_guard lock(state_.mutex_);
    if (!state_.idle_.empty()) bench_.splice(bench_.begin(), state_.idle_, state_.idle_.begin());
  }
  if (bench_.empty()) bench_.emplace_back(state_.words);
}

Engine::State::Loan::~Loan() {
  const std::lock_guard lock(state_.mutex_);
  state_.idle_.splice(state_.idle_.begin(), bench_);
}

std::optional<Rules> rules_option(const std::vector<std::string>& names) {
  if (names.empty()) return std::nullopt;
  if (const std::optional<Rules> rules = rules_named(joined(names))) return rules;
  const OptionText typed{"rules", fmt::format("{}", fmt::join(names, ","))};
  throw typed.bad(fmt::format("some of {}{}", fmt::join(rule_names, ", "),
                              did_you_mean(typed.text, {rule_names.begin(), rule_names.end()})));
}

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

GradedPuzzle graded_puzzle(const PuzzleView& puzzle, const Answer& answer, bool names_rules) {
  Puzzle plain{std::string(puzzle.begin), std::string(puzzle.target)};
  if (const Dictionary* dictionary = puzzle.dictionary) {
    plain.dictionary = shortest_name(*dictionary);
    names_rules = names_rules || !usual_rules(*dictionary).is_default();
  } else {
    plain.words = owned_words(split(puzzle.words, ' '));
  }
  if (names_rules || !puzzle.rules.is_default()) plain.rules = owned_words(split(puzzle.rules.names(), ' '));
  return {puzzle_id(puzzle), std::move(plain), solution_of(answer), grade_of(rate(puzzle, answer))};
}

}  // namespace wordladder
