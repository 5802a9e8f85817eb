// Test sets: cases that are each built to expose a mistake that programs make.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string_view>
#include <vector>

#include "solver/puzzle/puzzle.hpp"

namespace wordladder {

struct TestCase {
  OwnedPuzzle puzzle;
  std::string_view aims;  // the name of a mistake
};

// Words of a-z within the classic limits, or LeetCode 433's genes: eight of the letters ACGT, and at most ten in a
// list.
enum class Alphabet { letters, genes };
Alphabet alphabet_of(const PuzzleView& puzzle);

// This many cases aim at every mistake.
constexpr std::size_t full_testset_size = 30;

// Closed puzzles, smallest first. What `on_progress` throws ends the work.
std::vector<TestCase> make_testset(
    std::size_t count, std::uint64_t seed, Alphabet alphabet = Alphabet::letters,
    const std::function<void()>& on_progress = [] {});

// Three with 5,000 words, on which it is slow to compare all pairs.
std::vector<TestCase> make_large_cases(std::uint64_t seed);

// The mistakes that a set of this size does not aim at.
std::vector<std::string_view> mistakes_left_out(std::size_t count, Alphabet alphabet = Alphabet::letters);

// Small puzzles with a ladder, always the same, for telling one mistake from another.
std::span<const OwnedPuzzle> probe_puzzles(Alphabet alphabet = Alphabet::letters);

}  // namespace wordladder
