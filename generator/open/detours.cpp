#include "generator/open/detours.hpp"

#include <algorithm>

#include "generator/open/cost.hpp"

namespace wordladder {

// One step on, with its word as a rung.
Detours::Way Detours::past_its_word(const UsableWords& usable, std::uint32_t index) const {
  Way onward = ways_[index];
  onward.before = index;
  if (onward.steps++ == 0) return onward;
  const Traits& traits = usable.traits[onward.word];
  const std::uint32_t uses = variety_.spelling_uses(traits.included);
  onward.spelling_uses = std::min(onward.spelling_uses, uses);
  onward.blemish_parts += static_cast<int>(blemish::parts_of_rung(traits, variety_.repeats_clue(usable, onward.word))) +
                          blemish::parts * (blemish::step_past_par + (uses == 0 ? blemish::new_spelling_word : 0));
  return onward;
}

// A ladder has no word twice, and no rungs that a solver could simply skip, unless one is on the spelling list.
bool Detours::doubles_back(const UsableWords& usable, const Way& way) const {
  const auto patterns = usable.graph.adjacent(way.word);
  bool may_skip = true;
  for (const Way* skipped = &ways_[way.before]; skipped->before != no_index; skipped = &ways_[skipped->before]) {
    const Vertex earlier = ways_[skipped->before].word;
    may_skip = may_skip && usable.traits[skipped->word].included == no_index;
    if (earlier == way.word ||
        (may_skip && std::ranges::find_first_of(patterns, usable.graph.adjacent(earlier)) != patterns.end()))
      return true;
  }
  return false;
}

void Detours::run(const UsableWords& usable, const Survey& survey, Vertex source, int max_steps) {
  for (const Way& way : ways_) latest_[way.word] = best_[way.word] = no_index;
  latest_.resize(std::max<std::size_t>(latest_.size(), usable.words.size()), no_index);
  best_.resize(latest_.size(), no_index);
  ways_.assign(1, {source, no_index, 0, Variety::never, 0});
  for (std::uint32_t index = 0; index < ways_.size(); ++index) {
    const Way way = ways_[index];
    if (contains(request_.steps, way.steps) && (best_[way.word] == no_index || way.rank() < best_to(way.word)->rank()))
      best_[way.word] = index;
    if (way.steps == max_steps || (index > 0 && !usable.traits[way.word].may_be_rung)) continue;
    Way onward = past_its_word(usable, index);
    usable.graph.for_each_neighbour(way.word, [&](Vertex word) {
      const Traits& traits = usable.traits[word];
      if ((!traits.may_be_rung && !traits.may_be_end) || onward.steps - request_.slack > survey.steps_to(word)) return;
      onward.word = word;
      const bool has_rival = latest_[word] != no_index && ways_[latest_[word]].steps == onward.steps;
      if ((has_rival && ways_[latest_[word]].rank() <= onward.rank()) || doubles_back(usable, onward)) return;
      if (has_rival) {
        ways_[latest_[word]] = onward;
      } else {
        latest_[word] = static_cast<std::uint32_t>(ways_.size());
        ways_.push_back(onward);
      }
    });
  }
}

void Detours::append_ladder(Vertex word, std::vector<Vertex>& ladders) const {
  for (std::uint32_t at = best_[word]; at != no_index; at = ways_[at].before) ladders.push_back(ways_[at].word);
}

}  // namespace wordladder
