#include "solver/graph/sweep.hpp"

#include "solver/graph/boost_search.hpp"

namespace wordladder {

struct Sweep::Search {
  std::span<const Vertex> adjacent(Vertex vertex) const {
    const bool stops = passes && graph.is_word(vertex) && sweep.arcs_[vertex] > 0 && !passes(vertex);
    return stops ? std::span<const Vertex>() : graph.adjacent(vertex);
  }
  bool is_seen(Vertex vertex) const { return sweep.arcs_[vertex] != unreached; }
  void discover(Vertex from, Vertex to) { sweep.arcs_[to] = sweep.arcs_[from] + 1; }
  void revisit(Vertex /*from*/, Vertex /*to*/) {}

  void push(Vertex vertex) { sweep.order_.push_back(vertex); }
  Vertex top() const { return sweep.order_[head]; }
  void pop() { ++head; }
  bool empty() const { return head == sweep.order_.size() || sweep.steps_to(top()) >= max_steps; }

  Sweep& sweep;
  const WordGraph& graph;
  const std::function<bool(Vertex)>& passes;
  int max_steps;
  std::size_t head = 0;
};

void Sweep::run(const WordGraph& graph, std::span<const Vertex> sources, int max_steps) {
  run_through({}, graph, sources, max_steps);
}

[[gnu::flatten]] void Sweep::run_through(const std::function<bool(Vertex word)>& passes, const WordGraph& graph,
                                         std::span<const Vertex> sources, int max_steps) {
  for (const Vertex vertex : order_) arcs_[vertex] = unreached;
  order_.clear();
  if (arcs_.size() < graph.vertex_count()) arcs_.resize(graph.vertex_count(), unreached);
  for (const Vertex source : sources) arcs_[source] = 0;
  Search search{*this, graph, passes, max_steps};
  run_boost_search(search, sources);
}

}  // namespace wordladder
