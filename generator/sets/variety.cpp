#include "generator/sets/variety.hpp"

#include <fmt/format.h>

#include <bit>

namespace wordladder {
namespace {

bool is_of_opposites(const Request& request, std::uint32_t theme) {
  return request.themes[theme].caption == request.lexicon->opposites_caption;
}

}  // namespace

Variety::Variety(const Request& request, const std::deque<UsableWords>& by_length)
    : request_(request),
      pairs_(request.excluded),
      end_uses_(by_length.back().first_number + by_length.back().words.size()),
      stretch_uses_(std::bit_ceil(256 * std::min<std::size_t>(request.count, 2048))),
      theme_uses_(request.themes.size() + 1),
      spelling_uses_(request.included.size()) {
  for (const UsableWords& usable : by_length) {
    for (const std::string& end : request.used_ends) {
      const Vertex word = usable.words.find(end);
      if (word != no_vertex && word != usable.begin && word != usable.target) end_uses_[usable.first_number + word] = 1;
    }
  }
}

std::size_t Variety::slot_of_stretch(const UsableWords& usable, const Vertex* first) const {
  const std::uint64_t middle = scramble(usable.first_number + first[1]);
  const std::uint64_t sides = (std::uint64_t{first[0]} + 1) * (first[2] + 1) << 16 ^ (first[0] + first[2]);
  return scramble(middle + sides) & (stretch_uses_.size() - 1);
}

std::uint32_t Variety::stretch_uses(const UsableWords& usable, std::span<const Vertex> ladder) const {
  std::uint32_t most = 0;
  for (std::size_t at = 0; at + 2 < ladder.size(); ++at)
    most = std::max(most, stretch_uses_[slot_of_stretch(usable, &ladder[at])]);
  return most;
}

// All pairs of opposites share one caption, and are the best of themed puzzles, so several count as one use.
std::uint32_t Variety::theme_uses(const Ends& ends) const {
  const std::uint32_t theme = ends.usable->shared_theme(ends.begin, ends.target);
  if (theme == no_index) return 0;
  return is_of_opposites(request_, theme) ? static_cast<std::uint32_t>(theme_uses_.back() / (2 + request_.count / 16))
                                          : theme_uses_[theme];
}

std::uint32_t Variety::spelling_uses(const UsableWords& usable, std::span<const Vertex> ladder) const {
  std::uint32_t least = never;
  for (const Vertex word : ladder) least = std::min(least, spelling_uses(usable.traits[word].included));
  return least;
}

void Variety::add(const Ends& ends, std::span<const Vertex> ladder) {
  const UsableWords& usable = *ends.usable;
  pairs_.insert(ends.begin_word(), ends.target_word());
  with_poor_end_ += ends.are_good() && !ends.are_one_word() ? 0 : 1;
  with_used_end_ += end_uses(ends) > 0 ? 1 : 0;
  if (ends.begin != usable.begin) ++end_uses_[usable.first_number + ends.begin];
  if (ends.target != usable.target) ++end_uses_[usable.first_number + ends.target];
  for (std::size_t at = 0; at + 2 < ladder.size(); ++at) ++stretch_uses_[slot_of_stretch(usable, &ladder[at])];
  if (const std::uint32_t theme = usable.shared_theme(ends.begin, ends.target); theme != no_index)
    ++(is_of_opposites(request_, theme) ? theme_uses_.back() : theme_uses_[theme]);
  if (spelling_uses_.empty()) return;
  for (const Vertex word : ladder) {
    if (usable.traits[word].included != no_index) ++spelling_uses_[usable.traits[word].included];
  }
}

std::vector<std::string> Variety::notices() const {
  std::vector<std::string> notices;
  if (with_poor_end_ > 0) {
    notices.push_back(
        fmt::format("too few pairs of base forms fit, so an inflection or a function word is an end in {}",
                    counted(with_poor_end_, "puzzle")));
  }
  if (with_used_end_ > 0) {
    notices.push_back(
        fmt::format("too few unused words fit, so an end word is used again in {}", counted(with_used_end_, "puzzle")));
  }
  return notices;
}

}  // namespace wordladder
