// The grades, their names, and tables with an entry for each.
#pragma once

#include <array>
#include <numeric>
#include <optional>
#include <string_view>
#include <wordladder/values.hpp>

namespace wordladder {

inline constexpr std::array grades{Difficulty::easy, Difficulty::medium, Difficulty::hard, Difficulty::expert};
inline constexpr std::array difficulties{Difficulty::easy, Difficulty::medium, Difficulty::hard, Difficulty::expert,
                                         Difficulty::unsolvable};

template <class Value>
struct ByDifficulty {
  constexpr Value& operator[](Difficulty difficulty) { return values[static_cast<std::size_t>(difficulty)]; }
  constexpr const Value& operator[](Difficulty difficulty) const {
    return values[static_cast<std::size_t>(difficulty)];
  }
  Value total() const { return std::accumulate(values.begin(), values.end(), Value{}); }

  std::array<Value, difficulties.size()> values{};
};

using Tally = ByDifficulty<std::size_t>;

constexpr std::optional<Difficulty> difficulty_named(std::string_view name) {
  for (const Difficulty difficulty : difficulties) {
    if (name_of(difficulty) == name) return difficulty;
  }
  return std::nullopt;
}

}  // namespace wordladder
