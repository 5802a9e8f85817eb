// A set as one page on which it is played. resources/game_set.js says what the data in it means.
#pragma once

#include "publish/entries.hpp"
#include "publish/phrases.hpp"

namespace wordladder {

struct Game {
  const std::vector<Entry>& entries;
  std::string title;
  std::string name;
  const Phrases& phrases;
  const WordSource& words;
};

// What its publisher should know. Throws Refusal if a date cannot be read, since the game would not know when to open
// that puzzle, or if two puzzles have one id, since their results could not be marked.
std::vector<std::string> check_game(const Game& game);

// A puzzle at a time.
void write_game_page(const Game& game, const Output& output);

}  // namespace wordladder
