#include "generator/open/finder.hpp"

#include <algorithm>
#include <set>

#include "solver/graph/sweep.hpp"

namespace wordladder {
namespace {

// Two words that are both nearer than steps / 2 to some hub are less than `steps` apart. So every long ladder has an
// end that is far from its hub, and only those need a search.
std::vector<Vertex> ends_far_out(const UsableWords& usable, int steps) {
  std::vector<Vertex> hubs;
  for (std::uint32_t component = 0; component < usable.components.size(); ++component) {
    const auto words = usable.components.words(component);
    if (std::ssize(words) > steps)
      hubs.push_back(std::ranges::max(words, {}, [&](Vertex word) { return usable.graph.count_neighbours(word); }));
  }
  Sweep sweep;
  sweep.run(usable.graph, hubs);
  std::vector<Vertex> ends;
  for (Vertex word = 0; word < usable.words.size(); ++word) {
    if (usable.traits[word].may_be_end && 2 * sweep.steps_to(word) >= steps) ends.push_back(word);
  }
  return ends;
}

std::vector<Vertex> sources_among(const UsableWords& usable, const Request& request, int least_steps) {
  if (usable.fixed_end() != no_vertex)
    return usable.traits[usable.fixed_end()].may_be_end ? std::vector{usable.fixed_end()} : std::vector<Vertex>();
  if (request.unsolvable_share == 0) return ends_far_out(usable, least_steps);
  std::vector<Vertex> ends;
  for (Vertex word = 0; word < usable.words.size(); ++word) {
    if (usable.traits[word].may_be_end) ends.push_back(word);
  }
  return ends;
}

// The word's only possible partners, where they are few enough to be searched one by one, or else just no_vertex.
std::vector<Vertex> partners_of(const UsableWords& usable, Vertex word, const Request& request) {
  if (usable.begin != no_vertex && usable.target != no_vertex) return {usable.target};
  if (usable.themes_of.empty() || request.slack > 0) return {no_vertex};
  std::set<Vertex> partners;
  for (const std::uint32_t theme : usable.themes_of[word]) {
    if (usable.theme_words[theme].size() > search::widest_listed_theme) return {no_vertex};
    partners.insert(usable.theme_words[theme].begin(), usable.theme_words[theme].end());
  }
  partners.erase(word);
  return {partners.begin(), partners.end()};
}

}  // namespace

Finder::Finder(const Request& request, const std::deque<UsableWords>& by_length, const Variety& variety)
    : request_(request),
      by_length_(by_length),
      variety_(variety),
      random_(request.seed),
      is_source_(by_length.back().first_number + by_length.back().words.size()),
      first_sampler_(request, variety, is_source_),
      samplers_(first_sampler_) {
  choose_sources();
}

// At random, but plain words, written pairs and opposites come early, and the lengths take turns, so that a small set
// has some of each.
void Finder::choose_sources() {
  int least_steps = INT_MAX;
  for (const Difficulty grade : grades) {
    if (request_.weights[grade] > 0 || request_.weights.total() == 0)
      least_steps = std::min(least_steps, first_sampler_.possible_steps(grade).min);
  }
  const auto is_of_two_word_theme = [this](const Source& source) {
    if (request_.themes.empty()) return false;
    const std::uint32_t theme = source.partner == no_vertex ? source.usable->themes_of[source.word].front()
                                                            : source.usable->shared_theme(source.word, source.partner);
    return theme != no_index && request_.themes[theme].words.size() == 2;
  };
  std::vector<std::pair<std::pair<bool, std::size_t>, Source>> by_turn;
  for (const UsableWords& usable : by_length_) {
    std::vector<Source> own;
    for (const Vertex word : sources_among(usable, request_, least_steps)) {
      is_source_[usable.first_number + word] = true;
      for (const Vertex partner : partners_of(usable, word, request_)) {
        if (partner == no_vertex || request_.unsolvable_share > 0 || usable.components.connected(word, partner))
          own.push_back({&usable, word, partner});
      }
    }
    random_.shuffle(own);
    for (std::size_t turn = 0; turn < own.size(); ++turn) {
      const bool is_hard = !usable.traits[own[turn].word].is_plain;
      by_turn.push_back(
          {{is_hard, is_of_two_word_theme(own[turn]) ? turn / search::pairs_per_source : turn}, own[turn]});
    }
  }
  std::ranges::stable_sort(by_turn, {}, [](const auto& entry) { return entry.first; });
  for (const auto& entry : by_turn) sources_.push_back(entry.second);
}

void Finder::start_again(SpellingWords wanted) {
  for (const UsableWords& usable : by_length_) {
    std::vector<Vertex> words = usable.included;
    if (wanted == SpellingWords::unused)
      std::erase_if(words, [&](Vertex word) { return variety_.spelling_uses(usable.traits[word].included) > 0; });
    Sweep sweep;
    sweep.run_through([&](Vertex word) { return usable.traits[word].may_be_rung; }, usable.graph, words,
                      request_.steps.max);
    for (Source& source : sources_) {
      if (source.usable != &usable) continue;
      const bool is_in_reach = request_.included.empty() || sweep.steps_to(source.word) != Sweep::unreached;
      source.is_beside_spelling_word = sweep.steps_to(source.word) == 1;
      for (const Difficulty grade : grades) source.cheapest_left[grade] = is_in_reach ? Cost() : Source::has_no_more;
    }
  }
  if (wanted == SpellingWords::any) return;
  // A ladder that starts beside one has the most steps left for others.
  std::stable_partition(sources_.begin(), sources_.end(),
                        [](const Source& source) { return source.is_beside_spelling_word; });
  next_ = 0;
}

bool Finder::may_offer(const Source& source, Difficulty grade, Cost limit) const {
  const Cost of_own_word{.repeats_spelling_word = limit.repeats_spelling_word,
                         .has_poor_end = !source.usable->traits[source.word].is_good_end,
                         .reuses_end = variety_.end_uses(*source.usable, source.word) > 0};
  return source.cheapest_left[grade] != Source::has_no_more &&
         std::max(source.cheapest_left[grade], of_own_word) <= limit && !is_empty(first_sampler_.possible_steps(grade));
}

std::vector<Sample> Finder::find(const Tally& missing, Cost limit, std::size_t round_size) {
  std::vector<Source*> round;
  auto room = static_cast<std::ptrdiff_t>(search::pairs_per_source * round_size);
  for (std::size_t tried = 0; tried < sources_.size() && room > 0; ++tried) {
    Source& source = sources_[next_++ % sources_.size()];
    if (std::ranges::none_of(difficulties,
                             [&](Difficulty grade) { return missing[grade] > 0 && may_offer(source, grade, limit); }))
      continue;
    round.push_back(&source);
    room -= source.partner == no_vertex ? search::pairs_per_source : 1;
  }
  std::vector<Sample> samples(round.size());
  const Random streams(random_.next());
  constexpr std::size_t between_reports = 256;
  for (std::size_t first = 0; first < round.size(); first += between_reports) {
    const std::span<Sample> part = std::span(samples).subspan(first, std::min(between_reports, round.size() - first));
    in_parallel(part.size(), [&](std::size_t at) {
      Source& source = *round[first + at];
      Tally sizes;
      for (const Difficulty grade : difficulties) {
        if (missing[grade] > 0 && may_offer(source, grade, limit))
          sizes[grade] = search::least_sample + search::sample_per_puzzle * missing[grade] / round.size();
      }
      part[at] = samplers_.local().run(source, sizes, limit, streams.fork(first + at));
    });
    std::size_t effort = 0;
    for (const Sample& sample : part) effort += sample.vertices_searched + 50 * sample.candidates.size();
    request_.on_progress(effort);
  }
  return samples;
}

}  // namespace wordladder
