// Where format 2 of the game kept a player's progress: by row, under one hash of the title and of every row.
#pragma once

#include "publish/entries.hpp"
#include "solver/words/hash.hpp"

namespace wordladder {

class EarlierSaves {
 public:
  // The set may have had either for its title.
  EarlierSaves(const std::string& title, const std::string& name);

  // Takes each entry in turn, and gives the hashes that a set which ended with it may have had. So progress is found
  // though rows were added since.
  std::string hashes_up_to(const Entry& entry);

 private:
  std::vector<StableHash> hashes_;
};

}  // namespace wordladder
