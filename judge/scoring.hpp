// How the cases that a program passed become its score.
#pragma once

#include <cstddef>

namespace wordladder {

struct Scoring {
  enum class Rule { share, all };

  // Of full marks, from 0 to 1.
  double share(std::size_t passed, std::size_t cases) const {
    if (rule == Rule::all) return passed == cases ? 1 : 0;
    return static_cast<double>(passed) / static_cast<double>(cases);
  }

  Rule rule = Rule::share;
  double points = 100;  // full marks; a gradebook has its own
};

}  // namespace wordladder
