#include "generator/open/pair_pool.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "generator/threads/threads.hpp"
#include "solver/graph/graph_figures.hpp"

namespace wordladder {
namespace {

constexpr std::size_t deep_enough_for_any_list = std::size_t{1} << 24;
constexpr std::size_t longest_hunt = 8'000'000;        // in words reached: about a second
constexpr std::size_t most_partners_kept = 4'000'000;  // 80 MB

}  // namespace

PairPool::PairPool(const Request& request, const std::deque<Stock>& stocks, const Variety& variety)
    : request_(request), variety_(variety), first_survey_(request, variety), random_(request.seed) {
  std::vector<std::vector<Source>> by_length;
  for (const Stock& stock : stocks) {
    auto& sources = by_length.emplace_back(sources_in(stock));
    random_.shuffle(sources);
    std::stable_partition(sources.begin(), sources.end(),
                          [&](const Source& source) { return stock.traits[source.word].is_plain; });
  }
  // The lengths take turns, so that a small set has some of each.
  for (std::size_t turn = 0; !by_length.empty(); ++turn) {
    std::erase_if(by_length, [turn](const auto& sources) { return turn == sources.size(); });
    for (const auto& sources : by_length) sources_.push_back(sources[turn]);
  }
}

std::vector<Source> PairPool::sources_in(const Stock& stock) {
  if (stock.fixed_end() != no_vertex) return {{&stock, stock.fixed_end()}};
  int least_steps = INT_MAX;
  for (const Difficulty grade : grades) {
    if (request_.weights[grade] > 0 || request_.weights.total() == 0)
      least_steps = std::min(least_steps, steps_possible_for(grade, request_).min);
  }
  least_steps = std::max(least_steps, request_.steps.min);
  // In a large list, surveying every word would take minutes to show that few or none have so long a ladder.
  std::vector<bool> reaches(stock.words.size(), true);
  if (stock.words.size() > 7000 && least_steps > 8 && request_.unsolvable_share == 0) {
    reaches = words_with_ladders_of(least_steps, stock.graph, stock.components);
    longest_ = std::max(longest_, std::min(measure(stock.graph, stock.components).diameter, least_steps - 1));
  }
  std::vector<Source> sources;
  for (Vertex word = 0; word < stock.words.size(); ++word) {
    if (stock.traits[word].may_be_end && reaches[word]) sources.push_back({&stock, word});
  }
  return sources;
}

bool PairPool::is_worth_a_survey(const Source& source) const {
  const Stock& stock = *source.stock;
  if (!suits(want_.taste, stock, source.word, variety_)) return false;
  const auto is_within_reach = [&](Vertex word) {
    return stock.components.connected(word, source.word) &&
           (!want_.needs_unused_included || variety_.included_wear(stock.traits[word].included) == 0);
  };
  return request_.included.empty() || request_.unsolvable_share > 0 ||
         std::ranges::any_of(stock.included, is_within_reach);
}

void PairPool::look_for(Want want) {
  want_ = want;
  depth_ = 1;
  pairings_ = {};
  for (Source& source : sources_) source.barren = {};
}

void PairPool::survey(std::span<Source> sources, const Tally& limits, std::size_t partners_each, Tally& contributors) {
  request_.on_progress();
  PerThread<Survey> surveys(first_survey_);
  std::vector<Survey::Findings> findings(sources.size());
  const Random round(random_.next());
  in_parallel(sources.size(), [&](std::size_t index) {
    Source& source = sources[index];
    Tally own_limits;
    for (const Difficulty one : difficulties) own_limits[one] = source.barren[one] ? 0 : limits[one];
    if (own_limits.total() == 0 || !is_worth_a_survey(source)) return;
    findings[index] = surveys.local().run(source, want_, own_limits, round.fork(index));
    if (source.partners.size() > partners_each)
      source = {.stock = source.stock, .word = source.word, .barren = source.barren};
    source.partners.shrink_to_fit();
  });
  for (std::size_t index = 0; index < sources.size(); ++index) {
    longest_ = std::max(longest_, findings[index].longest);
    for (const Difficulty difficulty : difficulties) {
      const std::vector<Pairing>& found = findings[index].pairings[difficulty];
      if (found.size() == limits[difficulty]) has_all_[difficulty] = false;
      if (found.empty() && limits[difficulty] > 0) sources[index].barren[difficulty] = true;
      if (!found.empty()) ++contributors[difficulty];
      has_found_any_ = has_found_any_ || !found.empty();
      pairings_[difficulty].insert(pairings_[difficulty].end(), found.begin(), found.end());
    }
  }
}

void PairPool::gather(const Tally& missing) {
  const auto suitable = static_cast<std::size_t>(
      std::ranges::count_if(sources_, [this](const Source& source) { return is_worth_a_survey(source); }));
  Tally limits;  // on one source's part, so that no end word crowds the pool
  for (const Difficulty difficulty : difficulties) {
    if (missing[difficulty] == 0 || !pairings_[difficulty].empty()) continue;
    has_all_[difficulty] = true;
    // A search costs more than its pairs, so a large set takes enough for one grade to stand in for the others.
    limits[difficulty] = depth_ * 8 *
                         (1 + (request_.is_for_reading() ? missing[difficulty] : missing.total() / 2) /
                                  std::max<std::size_t>(suitable, 1));
  }
  if (limits.total() == 0) return;
  depth_ = std::min(depth_ * 8, deep_enough_for_any_list);

  Tally contributors;
  std::size_t words_searched = 0;
  const std::size_t enough = request_.included.empty() && request_.themes.empty() ? 0 : 256;  // for a choice among few
  // Nobody reads a large set through, so once its good ends are spent, any pairs will do.
  const bool is_top_up = !request_.is_for_reading() && want_.taste > Taste::good_ends;
  for (std::span<Source> rest = sources_; !rest.empty() && limits.total() > 0;) {
    const std::size_t count = std::min(rest.size(), std::clamp<std::size_t>(missing.total(), 32, 256));
    survey(rest.first(count), limits, most_partners_kept / std::max<std::size_t>(suitable, 1), contributors);
    for (const Source& source : rest.first(count))
      words_searched += is_worth_a_survey(source) ? source.stock->component_size(source.word) : 0;
    rest = rest.subspan(count);
    // Only the last stage must be exhaustive. Before it, a grade that nobody asked for is not worth a long hunt.
    const bool is_weary =
        words_searched > longest_hunt && has_found_any_ && want_.taste < Taste::none && request_.weights.total() == 0;
    for (const Difficulty difficulty : difficulties) {
      if (is_weary && contributors[difficulty] == 0 && difficulty != Difficulty::unsolvable) limits[difficulty] = 0;
      const bool has_enough = is_top_up ? pairings_[difficulty].size() > missing.total()
                                        : contributors[difficulty] >= std::max(2 * missing.total(), enough);
      if (rest.empty() || !has_enough) continue;
      limits[difficulty] = 0;
      has_all_[difficulty] = false;
    }
  }
  for (auto& pairings : pairings_.values) random_.shuffle(pairings);
}

std::string PairPool::explain_shortage() const {
  const std::string words = request_.vocabulary.is_common() ? "common words" : "words of the vocabulary";
  if (request_.steps.min > longest_ && longest_ > 0 && request_.unsolvable_share == 0) {
    return fmt::format("no fitting ladder of {} has more than {}", words, counted(longest_, "step"));
  }
  return fmt::format("{} has no more pairs of {} that fit", request_.dictionary->name(), words);
}

}  // namespace wordladder
