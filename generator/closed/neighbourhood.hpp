// Builds one closed list: first a ladder with no shortcut, then the words around it.
//
// Every word in the list gets a level: its rung, for a word of the ladder. Neighbours never differ by more than one
// level, so however the list grows, no route is shorter than the ladder.
#pragma once

#include <algorithm>
#include <functional>
#include <span>
#include <vector>

#include "generator/sets/random.hpp"
#include "solver/graph/sweep.hpp"

namespace wordladder {

class Neighbourhood {
 public:
  struct Leg {
    int steps;
    const Sweep* goal;  // if there is one, a sweep from the word that the leg must end on
    std::function<bool(Vertex word, bool is_last)> allows;
  };

  // A ladder is walked at random, a leg at a time, and never next to an earlier word. A leg may get stuck.
  void start_walk(const WordGraph& graph, Vertex first);
  bool walk(const WordGraph& graph, const Leg& leg, Random& random);
  void turn_round() { std::ranges::reverse(ladder_); }
  std::span<const Vertex> ladder() const { return ladder_; }

  // Starts a list from the walk. Leaving out the rung `gap` parts the list in two for good.
  static constexpr std::size_t no_gap = SIZE_MAX;
  void plant(const WordGraph& graph, std::size_t gap, Random& random);

  // Adds neighbours until there are `size` words or no more fit. With `unique`, none opens a second shortest ladder.
  void grow(const WordGraph& graph, std::size_t size, bool unique, Random& random);

  // The first is the ladder's first.
  std::span<const Vertex> words() const { return words_; }

  // Whether some word joins two rungs of the ladder other than by a step of it.
  bool has_side_route() const { return side_route_; }

 private:
  // What is known of a word, or of the listed words of a pattern.
  struct Mark {
    int uses = 0;
    Range levels{INT_MAX, INT_MIN};
    Range rungs{INT_MAX, INT_MIN};  // where on the ladder their branches start
  };
  // A pattern's words, of which `left` have not been tried, from `next` round. The one that opened it is not counted.
  struct Opening {
    const Vertex* words;
    std::uint32_t size;
    std::uint32_t next;
    std::uint32_t left;
    Vertex opener;
  };

  void clear(const WordGraph& graph);
  Mark& touch(Vertex vertex);
  void count_uses(const WordGraph& graph, Vertex word, int change);
  Vertex next_rung(const WordGraph& graph, int steps_left, const Leg& leg, Random& random) const;
  void add(const WordGraph& graph, Vertex word, int level, int rung, Random& random);
  Vertex draw_neighbour(Random& random);

  std::vector<Mark> marks_;  // by vertex
  std::vector<Vertex> touched_;
  std::vector<Vertex> ladder_;
  std::vector<Vertex> words_;
  std::vector<Opening> openings_;
  std::size_t open_count_ = 0;  // those past it are spare room
  bool side_route_ = false;
};

}  // namespace wordladder
