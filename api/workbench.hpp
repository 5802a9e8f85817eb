// What one thread needs to work on the API's puzzles, and the way between those and the solver's.
#pragma once

#include <list>
#include <mutex>
#include <wordladder/engine.hpp>

#include "generator/grade/grader.hpp"
#include "generator/grade/marker.hpp"
#include "pipeline/word_lists/word_source.hpp"

namespace wordladder {

class Workbench {
 public:
  explicit Workbench(const WordSource& words)
      : solver(words.blocklist()), marker(words.blocklist(), words.spelling()), words_(words) {}

  // It lasts until the next call, and while the puzzle does. Throws BadPuzzle.
  PuzzleView clean(const Puzzle& puzzle);

  Solver solver;
  Marker marker;

 private:
  void clean_words(const std::vector<std::string>& words);

  const WordSource& words_;
  OwnedPuzzle clean_;
  std::string last_label_;
  const Dictionary* last_labelled_ = nullptr;
};

class Engine::State {
 public:
  explicit State(WordSource source) : words(std::move(source)) {}

  // A workbench for as long as this lasts. They are kept, since making one costs more than a search does.
  class Loan {
   public:
    explicit Loan(State& state);
    Loan(const Loan&) = delete;
    Loan& operator=(const Loan&) = delete;
    ~Loan();

    Workbench* operator->() { return &bench_.front(); }

   private:
    State& state_;
    std::list<Workbench> bench_;
  };

  const WordSource words;

 private:
  std::mutex mutex_;
  std::list<Workbench> idle_;
};

// Nothing if none is named. Throws BadOption.
std::optional<Rules> rules_option(const std::vector<std::string>& names);

std::vector<std::string> owned_words(const std::vector<std::string_view>& words);
Solution solution_of(const Answer& answer);
Grade grade_of(const Rating& rating);

// With its rules named only where they do not go without saying, or if `names_rules`.
GradedPuzzle graded_puzzle(const PuzzleView& puzzle, const Answer& answer, bool names_rules);

}  // namespace wordladder
