// The smoothest ladders from a word to all others, where a ladder may be some steps longer than par.
//
// It keeps one way to each word for each number of steps, so a word has at most slack + 1. The shortest ladder that may
// be shown is always among them.
#pragma once

#include "generator/open/survey.hpp"

namespace wordladder {

// One for each thread.
class Detours {
 public:
  struct Way {
    auto rank() const { return std::pair(spelling_uses, blemish_parts); }

    Vertex word;
    std::uint32_t before;  // the way that it extends, or no_index
    int steps;
    std::uint32_t spelling_uses;  // as in Routes
    int blemish_parts;
  };

  Detours(const Request& request, const Variety& variety) : request_(request), variety_(variety) {}

  // The survey is from the same source, and has gone as far.
  void run(const UsableWords& usable, const Survey& survey, Vertex source, int max_steps);

  // Null if none has the steps that were asked for.
  const Way* best_to(Vertex word) const { return best_[word] == no_index ? nullptr : &ways_[best_[word]]; }
  std::size_t size() const { return ways_.size(); }

  // The best, from the word back to the source.
  void append_ladder(Vertex word, std::vector<Vertex>& ladders) const;

 private:
  Way past_its_word(const UsableWords& usable, std::uint32_t index) const;
  bool doubles_back(const UsableWords& usable, const Way& way) const;

  const Request& request_;
  const Variety& variety_;
  std::vector<Way> ways_;              // by their steps
  std::vector<std::uint32_t> latest_;  // by word
  std::vector<std::uint32_t> best_;
};

}  // namespace wordladder
