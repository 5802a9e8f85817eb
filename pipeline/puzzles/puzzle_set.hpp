// A whole set in memory, for looking its puzzles up by id.
#pragma once

#include <unordered_map>

#include "pipeline/puzzles/puzzle_file.hpp"

namespace wordladder {

class PuzzleSet {
 public:
  struct Member {
    OwnedPuzzle puzzle;
    std::string clued_ladder;
    std::string vocabulary;
  };

  // A bad row, or one id for two puzzles, throws Refusal.
  PuzzleSet(PuzzleFile& file, Reporter& reporter);

  // By the id that the file gives it or, where it gives none, by ours. Throws BadPuzzle.
  const Member& find(std::string_view id) const;

 private:
  std::string name_;
  std::unordered_map<std::string, Member> puzzles_;
};

// What a row's puzzle is called in a file of attempts.
std::string id_of_row(std::string_view id_cell, const PuzzleView& puzzle);

}  // namespace wordladder
