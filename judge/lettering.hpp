// The letter case in which a file of cases writes its words. Programs get them that way, since one that is written for
// the genes AACCGGTT does not know aaccggtt.
#pragma once

#include <map>
#include <string>

#include "solver/puzzle/puzzle.hpp"
#include "solver/words/spelling.hpp"

namespace wordladder {

class Lettering {
 public:
  // All in lower case.
  Lettering() = default;

  // From any text that holds a puzzle's words.
  Lettering(std::string_view typed, const Spelling& spelling);

  // The words are clean, between spaces. One that the file lacks is in capitals if all the file's are.
  std::string apply_to(std::string_view words) const;

  // The puzzle itself if its letter case would change the answer, as `Hit` beside `hot` does.
  OwnedPuzzle apply_to(const OwnedPuzzle& puzzle) const;

 private:
  std::map<std::string, std::string, std::less<>> with_capitals_;  // by clean word
  bool is_all_capitals_ = false;
};

}  // namespace wordladder
