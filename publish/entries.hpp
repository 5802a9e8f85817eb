// A set as a sheet or a game presents it: each puzzle with the ladder to show, and the words that go with that.
#pragma once

#include "pipeline/puzzles/puzzle_file.hpp"

namespace wordladder {

struct Entry {
  bool is_solved() const { return outcome == Outcome::solved; }
  int steps() const { return static_cast<int>(ladder.size()) - 1; }

  std::size_t number;  // of its row, from 1, so that `check` finds it though a bad row is left out
  std::string id;
  OwnedPuzzle puzzle;
  Outcome outcome;
  int par;
  std::string ladders;  // how many are as short as that
  Difficulty difficulty;
  std::vector<std::string> ladder{};  // it may be longer than par
  std::vector<std::string> clues{};   // for the rungs between the ends, or none
  std::string
      bank{};  // the words of a closed list that may be shown, sorted, since its order might give the ladder away
  WordTest vocabulary{};  // empty for any word
  std::string vocabulary_name{};
  std::string note{};  // clues that do not fit the rungs
  std::string theme{};
  std::string date{};  // as typed
  std::optional<std::chrono::sys_days> day{};
};

// An author may use a name as a rung. A sheet can print it, but a game would turn it down.
enum class UnlistedRungs { shown, refused };

// Throws Refusal if no puzzle is left after the bad rows.
std::vector<Entry> read_set(PuzzleFile& file, UnlistedRungs unlisted, Reporter& reporter);

// Korean if its words are, and otherwise English.
std::string_view language_of(const Entry& entry);

}  // namespace wordladder
