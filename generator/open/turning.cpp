#include "generator/open/turning.hpp"

#include "generator/threads/threads.hpp"

namespace wordladder {
namespace {

struct Turner {
  // Gives the grade one more puzzle, at the expense of one that is not spent.
  bool supply(Difficulty grade, ByDifficulty<bool> visited) {
    visited[grade] = true;
    for (const Difficulty giver : grades) {
      std::vector<Candidate*>& offers = turnable[giver][grade];
      if (visited[giver] || offers.empty()) continue;
      Candidate* const pair = offers.back();
      quotas.regrade(giver, grade);
      if (is_spent[giver] && !supply(giver, visited)) {
        quotas.regrade(grade, giver);
        continue;
      }
      offers.pop_back();
      *pair = pair->turned_round();
      turnable[grade][giver].push_back(pair);
      return true;
    }
    return false;
  }

  const ByDifficulty<bool>& is_spent;
  Quotas& quotas;
  ByDifficulty<ByDifficulty<std::vector<Candidate*>>> turnable{};  // by grade, and by grade if turned
};

}  // namespace

bool turn_pairs_round(const Request& request, const ByDifficulty<bool>& is_spent, std::vector<Candidate>& chosen,
                      Quotas& quotas) {
  const auto may_give = [&](Difficulty grade) { return !is_spent[grade] && request.weights[grade] > 0; };
  if (quotas.missing().total() == 0 || !request.begin.empty() || !request.target.empty() ||
      std::ranges::none_of(grades, may_give))
    return false;
  std::vector<Difficulty> if_turned(chosen.size());
  in_parallel(chosen.size(), [&](std::size_t at) {
    const Candidate turned = chosen[at].turned_round();
    if_turned[at] = turned.suits(request) ? turned.grade() : Difficulty::unsolvable;
  });
  Turner turner{is_spent, quotas};
  for (std::size_t at = 0; at < chosen.size(); ++at) {
    if (if_turned[at] != Difficulty::unsolvable)
      turner.turnable[chosen[at].grade()][if_turned[at]].push_back(&chosen[at]);
  }
  bool has_turned = false;
  for (const Difficulty grade : grades) {
    while (is_spent[grade] && quotas.missing()[grade] > 0 && turner.supply(grade, {})) has_turned = true;
  }
  return has_turned;
}

}  // namespace wordladder
