// Played backwards, a pair can have another grade. So a grade that has no pairs left may get one that another has
// taken.
#pragma once

#include "generator/open/candidate.hpp"
#include "generator/sets/quotas.hpp"

namespace wordladder {

// Moves places that are missing from `is_spent` grades to one that may have pairs left, through other spent grades if
// need be. This is the augmenting path of a matching, so if it returns false, no choice of directions would do better.
bool turn_pairs_round(const Request& request, const ByDifficulty<bool>& is_spent, std::vector<Candidate>& chosen,
                      Quotas& quotas);

}  // namespace wordladder
