#include "generator/sets/generator.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace wordladder {
namespace {

std::string describe_unholdable(const Request& request, const std::vector<bool>& holdable) {
  std::vector<std::string> named;
  for (std::size_t index = 0; index < holdable.size(); ++index) {
    const std::string& word = request.included[index];
    if (holdable[index]) continue;
    named.push_back(word + (!request.dictionary->contains(word) ? " (not in " + request.dictionary->name() + ")"
                            : request.blocklist->contains(word) ? " (blocked)"
                                                                : ""));
  }
  return named.empty() ? "" : fmt::format("no ladder that fits can hold {}", fmt::join(named, ", "));
}

}  // namespace

MadePuzzle make_puzzle(const Request& request, const Ends& ends, Difficulty difficulty, int score_tenths) {
  const std::uint32_t theme = ends.stock->shared_theme(ends.begin, ends.target);
  return {{std::string(ends.begin_word()),
           std::string(ends.target_word()),
           {},
           request.words ? nullptr : request.dictionary,
           request.rules},
          ends,
          difficulty,
          score_tenths,
          theme == no_index ? std::string_view() : request.themes[theme].caption};
}

std::vector<bool> holdable_words(const Request& request, const std::deque<Stock>& stocks) {
  std::vector<bool> holdable(request.included.size());
  if (holdable.empty()) return holdable;
  for (const Stock& stock : stocks) {
    for (const Vertex word : stock.included) {
      const Traits& own = stock.traits[word];
      if (!own.may_be_rung && !own.may_be_end) continue;
      stock.graph.for_each_neighbour(word, [&](Vertex other) {
        if (stock.traits[other].may_be_rung || stock.traits[other].may_be_end) holdable[own.included] = true;
      });
    }
  }
  if (std::ranges::count(holdable, true) == 0)
    throw Unmet(describe_unholdable(request, holdable), {"include", "length", "rules"});
  return holdable;
}

std::vector<std::string> set_notices(const Request& request, const Variety& variety,
                                     const std::vector<bool>& holdable) {
  std::vector<std::string> notices = variety.notices();
  if (const std::string lacking = describe_unholdable(request, holdable); !lacking.empty())
    notices.push_back("`include`: " + lacking);
  std::vector<std::string_view> left_out;
  for (std::uint32_t index = 0; index < holdable.size(); ++index) {
    if (holdable[index] && variety.included_wear(index) == 0) left_out.emplace_back(request.included[index]);
  }
  if (!left_out.empty()) {
    notices.push_back(fmt::format("`include`: a set of {} has no room for {}", counted(request.count, "puzzle"),
                                  fmt::join(left_out, ", ")));
  }
  return notices;
}

}  // namespace wordladder
