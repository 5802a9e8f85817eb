#include "generator/closed/neighbourhood.hpp"

#include <algorithm>

namespace wordladder {
namespace {

constexpr Range span_of(Range one, Range other) { return {std::min(one.min, other.min), std::max(one.max, other.max)}; }

// Going round a list from a random start is cheaper than shuffling it.
constexpr std::size_t wrap(std::size_t index, std::size_t size) { return index < size ? index : index - size; }

}  // namespace

void Neighbourhood::clear(const WordGraph& graph) {
  for (const Vertex vertex : touched_) marks_[vertex] = {};
  touched_.clear();
  if (marks_.size() < graph.vertex_count()) marks_.resize(graph.vertex_count());
}

Neighbourhood::Mark& Neighbourhood::touch(Vertex vertex) {
  touched_.push_back(vertex);
  return marks_[vertex];
}

void Neighbourhood::count_uses(const WordGraph& graph, Vertex word, int change) {
  for (const Vertex pattern : graph.adjacent(word)) touch(pattern).uses += change;
}

Vertex Neighbourhood::next_rung(const WordGraph& graph, int steps_left, const Leg& leg, Random& random) const {
  const Sweep* goal = leg.goal;
  const auto fits = [&](Vertex word, Vertex through) {
    if (word == ladder_.back() || marks_[word].uses != 0 || !leg.allows(word, steps_left == 0)) return false;
    // A word beside the goal must be the last before it.
    if (goal != nullptr && (goal->steps_to(word) > steps_left || goal->steps_to(word) < std::min(steps_left, 2))) {
      return false;
    }
    return std::ranges::all_of(graph.adjacent(word),
                               [&](Vertex pattern) { return pattern == through || marks_[pattern].uses == 0; });
  };
  const auto patterns = graph.adjacent(ladder_.back());
  const std::size_t first_pattern = random.below(patterns.size());
  for (std::size_t turn = 0; turn < patterns.size(); ++turn) {
    const Vertex pattern = patterns[wrap(first_pattern + turn, patterns.size())];
    if (marks_[pattern].uses > 1) continue;
    const auto words = graph.adjacent(pattern);
    const std::size_t first_word = random.below(words.size());
    for (std::size_t offset = 0; offset < words.size(); ++offset) {
      const Vertex word = words[wrap(first_word + offset, words.size())];
      if (fits(word, pattern)) return word;
    }
  }
  return no_vertex;
}

void Neighbourhood::start_walk(const WordGraph& graph, Vertex first) {
  clear(graph);
  ladder_.assign(1, first);
  count_uses(graph, first, 1);
}

bool Neighbourhood::walk(const WordGraph& graph, const Leg& leg, Random& random) {
  const std::size_t before = ladder_.size();
  for (int retreats_left = 2 * leg.steps; ladder_.size() < before + leg.steps;) {
    const Vertex next = next_rung(graph, static_cast<int>(before + leg.steps - ladder_.size()) - 1, leg, random);
    if (next != no_vertex) {
      ladder_.push_back(next);
      count_uses(graph, next, 1);
      continue;
    }
    if (ladder_.size() == before || retreats_left-- == 0) return false;
    touch(ladder_.back()).uses = 1;  // a dead end, not to be tried again
    count_uses(graph, ladder_.back(), -1);
    ladder_.pop_back();
  }
  return true;
}

void Neighbourhood::add(const WordGraph& graph, Vertex word, int level, int rung, Random& random) {
  words_.push_back(word);
  const auto patterns = graph.adjacent(word);
  if (openings_.size() < open_count_ + patterns.size()) openings_.resize(2 * (open_count_ + patterns.size()));
  const std::uint64_t fraction = random.next() >> 32;
  for (const Vertex pattern : patterns) {
    Mark& mark = touch(pattern);
    const auto words = graph.adjacent(pattern);
    const auto size = static_cast<std::uint32_t>(words.size());
    // It is written either way, since a branch here could not be predicted.
    openings_[open_count_] = {words.data(), size, static_cast<std::uint32_t>(fraction * size >> 32), size - 1, word};
    open_count_ += mark.uses++ == 0 ? 1 : 0;
    mark.levels = span_of(mark.levels, {level, level});
    mark.rungs = span_of(mark.rungs, {rung, rung});
  }
}

void Neighbourhood::plant(const WordGraph& graph, std::size_t gap, Random& random) {
  constexpr int chasm = 1 << 29;  // more levels than any list can climb
  clear(graph);
  words_.clear();
  open_count_ = 0;
  side_route_ = false;
  for (std::size_t at = 0; at < ladder_.size(); ++at) {
    touch(ladder_[at]).uses = 1;
    const auto rung = static_cast<int>(at);
    if (at != gap) add(graph, ladder_[at], at > gap ? rung + chasm : rung, rung, random);
  }
}

// Patterns are drawn evenly, not words, so that rhymes do not swamp the list. Half the draws follow the newest
// patterns, which makes dead ends long enough to tempt.
Vertex Neighbourhood::draw_neighbour(Random& random) {
  const std::array choices{open_count_, std::min<std::size_t>(open_count_, 3)};
  const std::size_t among = random.pick(choices);
  Opening& opening = openings_[open_count_ - 1 - random.below(among)];
  const std::size_t at = wrap(opening.next + (opening.words[opening.next] == opening.opener ? 1 : 0), opening.size);
  const Vertex word = opening.words[at];
  opening.next = static_cast<std::uint32_t>(wrap(at + 1, opening.size));
  const std::array replacements{&opening, &openings_[open_count_ - 1]};
  const std::size_t is_spent = --opening.left == 0 ? 1 : 0;
  opening = *replacements[is_spent];
  open_count_ -= is_spent;
  return word;
}

void Neighbourhood::grow(const WordGraph& graph, std::size_t size, bool unique, Random& random) {
  while (words_.size() < size && open_count_ > 0) {
    const Vertex word = draw_neighbour(random);
    if (marks_[word].uses != 0) continue;
    touch(word).uses = 1;
    Mark around;
    for (const Vertex pattern : graph.adjacent(word)) {
      around.levels = span_of(around.levels, marks_[pattern].levels);
      around.rungs = span_of(around.rungs, marks_[pattern].rungs);
    }
    // The last word to join a second shortest ladder would see levels two apart.
    if (around.levels.max - around.levels.min > (unique ? 1 : 2)) continue;
    side_route_ = side_route_ || around.rungs.min != around.rungs.max;
    const int level = random.within({around.levels.max - 1, around.levels.min + 1});
    add(graph, word, level, around.rungs.min, random);
  }
}

}  // namespace wordladder
