#include "solver/graph/distance_table.hpp"

#include <sys/mman.h>

#include <algorithm>
#include <bit>

namespace wordladder {
namespace {

// Look-ups land anywhere in a large table, so with small pages nearly each would miss the address cache.
std::uint8_t* allocate_table(std::size_t bytes, std::unique_ptr<std::uint8_t[]>& owner) {
  constexpr std::size_t huge_page = 2 << 20;
  const std::size_t alignment = bytes < huge_page ? 64 : huge_page;
  std::size_t room = bytes + alignment;
  void* start = (owner = std::make_unique_for_overwrite<std::uint8_t[]>(room)).get();
  std::align(alignment, bytes, start, room);
#ifdef MADV_HUGEPAGE
  if (alignment == huge_page) madvise(start, bytes / huge_page * huge_page, MADV_HUGEPAGE);
#endif
  return static_cast<std::uint8_t*>(start);
}

// Each bit of a byte, in a byte of its own.
constexpr auto spread_bits = [] {
  std::array<std::uint64_t, 256> spread{};
  for (std::size_t bits = 0; bits < spread.size(); ++bits) {
    std::array<std::uint8_t, 8> bytes{};
    for (std::size_t bit = 0; bit < bytes.size(); ++bit) bytes[bit] = bits >> bit & 1;
    spread[bits] = std::bit_cast<std::uint64_t>(bytes);
  }
  return spread;
}();

}  // namespace

DistanceTable::DistanceTable(const WordGraph& graph, const Components& components, std::uint32_t component,
                             TableBudget& budget)
    : graph_(graph),
      components_(components),
      words_(components.words(component)),
      budget_(budget),
      row_size_((words_.size() + block_columns - 1) / block_columns * block_columns),
      blocks_left_(row_size_ / block_columns) {}

DistanceTable::Layout DistanceTable::lay_out() const {
  constexpr std::size_t most_mean_neighbours = 128;
  Layout layout;
  std::size_t arcs = 0;
  for (const Vertex word : words_) arcs += graph_.count_neighbours(word);
  if (arcs > most_mean_neighbours * words_.size()) arcs = 0;
  // The checker keeps neighbours of its own beside the table.
  const auto bytes = static_cast<std::int64_t>(words_.size() * row_size_ + 2 * arcs * sizeof(std::uint16_t));
  for (std::int64_t left = budget_; left < bytes || !budget_.compare_exchange_weak(left, left - bytes);) {
    if (left < bytes) return layout;
  }
  layout.rows = allocate_table(words_.size() * row_size_, layout.memory);
  for (const Vertex word : words_) {
    for (const Vertex pattern : graph_.adjacent(word)) {
      const auto sharing = graph_.adjacent(pattern);
      if (sharing.front() != word) continue;  // so that each pattern is listed once
      for (const Vertex member : sharing)
        layout.memberships.push_back({components_.seat(member).place, layout.pattern_count});
      ++layout.pattern_count;
    }
    layout.starts.push_back(static_cast<std::uint32_t>(layout.neighbours.size()));
    if (arcs == 0) continue;
    graph_.for_each_neighbour(word, [&](Vertex other) {
      layout.neighbours.push_back(static_cast<std::uint16_t>(components_.seat(other).place));
    });
  }
  layout.starts.push_back(static_cast<std::uint32_t>(layout.neighbours.size()));
  return layout;
}

bool DistanceTable::fill_if_worthwhile() {
  if (requests_.load(std::memory_order_relaxed) < words_.size() / 4) {
    requests_.fetch_add(1, std::memory_order_relaxed);
    return false;
  }
  const Layout& layout = layout_.get([this] { return lay_out(); });
  while (layout.rows != nullptr && next_column_ < row_size_) {
    const std::size_t column = next_column_.fetch_add(block_columns);
    if (column >= row_size_) break;
    if (fill(layout, column)) {
      --blocks_left_;
    } else {
      next_column_ = row_size_;
    }
  }
  return is_ready();
}

// Breadth-first search from 128 words at once: bit i of a word's lanes belongs to the search from first_column + i.
// Distances are counted in binary, a bit to a plane: a lane that is still unreached goes up by one, and so flips the
// bits that the level's own number does. Returns false if a distance does not fit a byte.
bool DistanceTable::fill(const Layout& layout, std::size_t first_column) const {
  using Lanes [[gnu::vector_size(block_columns / 8)]] = std::uint8_t;
  struct Cell {  // a template's argument would lose the attribute
    Lanes lanes;
  };
  const std::size_t size = words_.size();
  std::vector<Cell> reached(size);
  std::vector<Cell> through(layout.pattern_count);
  std::vector<std::vector<Cell>> planes;
  for (std::size_t lane = 0; lane < block_columns; ++lane)
    reached[std::min(first_column + lane, size - 1)].lanes[lane / 8] |= static_cast<std::uint8_t>(1U << lane % 8);

  for (unsigned level = 0;; ++level) {
    const auto is_whole = [](const Cell& cell) {
      return std::bit_cast<std::array<std::int64_t, 2>>(cell) == std::array<std::int64_t, 2>{-1, -1};
    };
    if (std::all_of(reached.rbegin(), reached.rend(), is_whole)) break;
    if (level == UINT8_MAX) return false;
    if (std::has_single_bit(level + 1)) planes.emplace_back(size);
    for (std::vector<Cell>& plane : std::span(planes).first(std::countr_one(level) + 1)) {
      for (std::size_t place = 0; place < size; ++place) plane[place].lanes ^= ~reached[place].lanes;
    }
    for (const auto [place, pattern] : layout.memberships) through[pattern].lanes |= reached[place].lanes;
    for (const auto [place, pattern] : layout.memberships) reached[place].lanes |= through[pattern].lanes;
  }
  for (std::size_t place = 0; place < size; ++place) {
    std::array<std::uint64_t, block_columns / 8> steps{};
    for (std::size_t plane = planes.size(); plane-- > 0;) {
      const auto bits = std::bit_cast<std::array<std::uint8_t, block_columns / 8>>(planes[plane][place]);
      for (std::size_t part = 0; part < steps.size(); ++part) steps[part] = 2 * steps[part] + spread_bits[bits[part]];
    }
    std::memcpy(layout.rows + place * row_size_ + first_column, steps.data(), block_columns);
  }
  return true;
}

}  // namespace wordladder
