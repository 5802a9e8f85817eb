// The search that has no target.
#pragma once

#include <climits>
#include <functional>
#include <span>
#include <vector>

#include "solver/graph/word_graph.hpp"

namespace wordladder {

// Breadth-first search from one word to everything it reaches. Reuse one: a run costs only what it visits.
class Sweep {
 public:
  static constexpr int unreached = -1;

  void run(const WordGraph& graph, std::span<const Vertex> sources, int max_steps = INT_MAX);
  void run(const WordGraph& graph, Vertex source, int max_steps = INT_MAX) { run(graph, {&source, 1}, max_steps); }

  // It reaches the words that `passes` turns down, but goes no further through them.
  void run_through(const std::function<bool(Vertex word)>& passes, const WordGraph& graph,
                   std::span<const Vertex> sources, int max_steps);

  // Words and patterns, nearest first.
  std::span<const Vertex> reached() const { return order_; }
  int arcs_to(Vertex vertex) const { return arcs_[vertex]; }
  int steps_to(Vertex word) const { return arcs_[word] == unreached ? unreached : arcs_[word] / arcs_per_step; }
  int farthest_steps() const { return arcs_[order_.back()] / arcs_per_step; }

 private:
  struct Search;

  std::vector<Vertex> order_;
  std::vector<int> arcs_;
};

}  // namespace wordladder
