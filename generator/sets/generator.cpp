#include "generator/sets/generator.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace wordladder {
namespace {

std::string describe_misfits(const Request& request, const std::vector<bool>& fits_a_ladder) {
  std::vector<std::string> named;
  for (std::size_t index = 0; index < fits_a_ladder.size(); ++index) {
    const std::string& word = request.included[index];
    if (fits_a_ladder[index]) continue;
    named.push_back(word + (!request.dictionary->contains(word) ? " (not in " + request.dictionary->name() + ")"
                            : request.blocklist->contains(word) ? " (blocked)"
                                                                : ""));
  }
  return named.empty() ? "" : fmt::format("no ladder that fits can hold {}", fmt::join(named, ", "));
}

}  // namespace

const Answer& Generator::solve(const MadePuzzle& made, CheckedSolver& solver) {
  return solver.solve(made.puzzle.view(), [&](Ladder& path) {
    path.clear();
    for (const Vertex word : made.ladder) path.push_back(made.ends.usable->words[word]);
  });
}

MadePuzzle make_puzzle(const Request& request, const Ends& ends, Difficulty difficulty, int score_tenths) {
  const std::uint32_t theme = ends.usable->shared_theme(ends.begin, ends.target);
  return {{std::string(ends.begin_word()),
           std::string(ends.target_word()),
           {},
           request.words ? nullptr : request.dictionary,
           request.rules},
          ends,
          {},
          difficulty,
          score_tenths,
          theme == no_index ? std::string_view() : request.themes[theme].caption};
}

std::vector<bool> spelling_words_that_fit(const Request& request, const std::deque<UsableWords>& by_length) {
  std::vector<bool> fits_a_ladder(request.included.size());
  if (fits_a_ladder.empty()) return fits_a_ladder;
  for (const UsableWords& usable : by_length) {
    for (const Vertex word : usable.included) {
      const Traits& own = usable.traits[word];
      if (!own.may_be_rung && !own.may_be_end) continue;
      usable.graph.for_each_neighbour(word, [&](Vertex other) {
        if (usable.traits[other].may_be_rung || usable.traits[other].may_be_end) fits_a_ladder[own.included] = true;
      });
    }
  }
  if (std::ranges::count(fits_a_ladder, true) == 0)
    throw Unmet(describe_misfits(request, fits_a_ladder), {"include", "length", "rules"});
  return fits_a_ladder;
}

std::vector<std::string> set_notices(const Request& request, const Variety& variety,
                                     const std::vector<bool>& fits_a_ladder) {
  std::vector<std::string> notices = variety.notices();
  if (const std::string lacking = describe_misfits(request, fits_a_ladder); !lacking.empty())
    notices.push_back("`include`: " + lacking);
  std::vector<std::string_view> left_out;
  for (std::uint32_t index = 0; index < fits_a_ladder.size(); ++index) {
    if (fits_a_ladder[index] && variety.spelling_uses(index) == 0) left_out.emplace_back(request.included[index]);
  }
  if (!left_out.empty()) {
    notices.push_back(fmt::format("`include`: a set of {} has no room for {}", counted(request.count, "puzzle"),
                                  fmt::join(left_out, ", ")));
  }
  return notices;
}

}  // namespace wordladder
