#include "generator/open/sampler.hpp"

#include <algorithm>

namespace wordladder {

Sampler::Sampler(const Request& request, const Variety& variety, const std::vector<bool>& is_source)
    : request_(request), variety_(variety), is_source_(is_source), survey_(variety) {
  for (const Difficulty grade : grades)
    possible_steps_[grade] = overlap(steps_possible_for(grade, request), request.steps);
  possible_steps_[Difficulty::unsolvable] = {0, 0};
}

// All that the request asks of a pair, but for its steps and its score.
std::optional<Candidate> Sampler::pair_with(const Source& source, Vertex partner, std::uint32_t& spelling_uses) const {
  const UsableWords& usable = *source.usable;
  const std::uint32_t theme = usable.shared_theme(source.word, partner);
  if (theme == no_index && !request_.themes.empty()) return std::nullopt;
  Candidate pair{source.word == usable.target ? Ends{&usable, partner, source.word}
                                              : Ends{&usable, source.word, partner}};
  for (const Vertex end : {source.word, partner}) pair.blemishes += usable.traits[end].is_plain ? 0 : blemish::hard_end;
  if (theme != no_index) pair.blemishes += blemish::of_theme(request_.themes[theme].words.size());
  spelling_uses = Variety::never;
  if (!usable.components.connected(source.word, partner)) return pair;

  const Routes& routes = survey_.routes_to(partner);
  const bool are_both_fixed = usable.begin != no_vertex && usable.target != no_vertex;
  if ((routes.pass_offensive_word && !are_both_fixed) || (request_.unique && routes.count > 1)) return std::nullopt;
  pair.steps = survey_.steps_to(partner);
  pair.blemishes += static_cast<int>(routes.blemish_parts / blemish::parts);
  pair.rare_words = routes.rare_words;
  pair.ladders = routes.count;
  pair.passes_offensive_word = routes.pass_offensive_word;
  if (request_.included.empty()) return pair;
  spelling_uses = std::min(routes.spelling_uses, variety_.spelling_uses(usable, std::array{source.word, partner}));
  if (spelling_uses < routes.spelling_uses) pair.blemishes += blemish::spelling_word_given;
  return spelling_uses == Variety::never ? std::nullopt : std::optional(pair);
}

// Those within the limit, cheapest first. Returns the least cost of the rest.
Cost Sampler::list_partners(const Source& source, const Tally& sizes, Cost limit, Random& random) {
  const UsableWords& usable = *source.usable;
  Range steps{INT_MAX, 0};
  for (const Difficulty grade : grades) {
    if (sizes[grade] > 0 && !is_empty(possible_steps_[grade]))
      steps = {std::min(steps.min, possible_steps_[grade].min), std::max(steps.max, possible_steps_[grade].max)};
  }
  survey_.run(usable, source.word, source.partner, steps.max);

  // If every source gave its very smoothest, they would all share a few partners, and the more so the more they give.
  const std::size_t spread = 4 * std::ranges::max(sizes.values);
  Cost cheapest_left = Source::has_no_more;
  partners_.clear();
  const auto consider = [&](Vertex word) {
    if (!usable.traits[word].may_be_end || (source.partner != no_vertex && word != source.partner)) return;
    std::uint32_t spelling_uses = 0;
    const std::optional<Candidate> pair = pair_with(source, word, spelling_uses);
    if (!pair) return;
    Cost order = pair->least_cost(request_, variety_, spelling_uses);
    order.blemishes = 8 * order.blemishes + static_cast<int>(random.below(spread));
    if (order <= limit) partners_.push_back({order, word});
    if (order > limit) cheapest_left = std::min(cheapest_left, order);
  };
  for (const Vertex vertex : survey_.reached()) {
    if (usable.graph.is_word(vertex) && survey_.routes_to(vertex).is_fit() && survey_.steps_to(vertex) >= steps.min)
      consider(vertex);
  }
  const auto [first, last] = source.partner == no_vertex ? std::pair(Vertex{0}, usable.words.size())
                                                         : std::pair(source.partner, source.partner + 1);
  for (Vertex word = first; sizes[Difficulty::unsolvable] > 0 && word < last; ++word) {
    if (!usable.components.connected(source.word, word)) consider(word);
  }
  std::ranges::stable_sort(partners_, {}, &Partner::order);
  return cheapest_left;
}

Sample Sampler::run(Source& source, const Tally& sizes, Cost limit, Random random) {
  limit.reuses_end = true;
  const Cost cheapest_unlisted = list_partners(source, sizes, limit, random);
  Sample sample{.vertices_searched = survey_.reached().size()};
  Tally room = sizes;
  for (const Difficulty grade : difficulties) {
    if (sizes[grade] > 0) source.cheapest_left[grade] = cheapest_unlisted;
  }
  const auto offer = [&](const Candidate& pair, const Partner& partner) {
    const Difficulty grade = pair.grade();
    if (room[grade] == 0 || (pair.steps > 0 && !contains(request_.score_tenths, pair.score_tenths)) ||
        !variety_.is_new(pair))
      return;
    if (--room[grade] == 0) source.cheapest_left[grade] = partner.order;
    sample.candidates.push_back(pair);
    if (pair.steps > 0) survey_.append_ladder(partner.word, sample.rungs);
  };
  const UsableWords& usable = *source.usable;
  for (const Partner& partner : partners_) {
    const int steps = usable.components.connected(source.word, partner.word) ? survey_.steps_to(partner.word) : 0;
    if (std::ranges::none_of(
            difficulties, [&](Difficulty grade) { return room[grade] > 0 && contains(possible_steps_[grade], steps); }))
      continue;
    std::uint32_t spelling_uses = 0;
    Candidate pair = *pair_with(source, partner.word, spelling_uses);
    pair.work_out_score();
    offer(pair, partner);
    if (usable.fixed_end() == no_vertex && !is_source_[usable.first_number + partner.word])
      offer(pair.turned_round(), partner);
  }
  const Vertex* rung = sample.rungs.data();
  for (Candidate& candidate : sample.candidates) {
    if (candidate.steps > 0) candidate.first_rung = std::exchange(rung, rung + candidate.steps + 1);
  }
  return sample;
}

}  // namespace wordladder
