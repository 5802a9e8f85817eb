// Each family makes a random case that exposes one mistake, whatever the draw. testset.cpp names the mistakes.
#pragma once

#include "generator/testset/sketch.hpp"

namespace wordladder::testset {

struct Case {
  std::string begin;
  std::string target;
  Words words;
};

// no_ladder_families.cpp
Case cut_off(Random& random);
Case isolated_begin(Random& random);
Case missing_target(Random& random);
Case missing_target_next_to_begin(Random& random);
Case swapped_letters(Random& random);
Case long_chain_cut_off(Random& random);
Case clique_with_no_way_out(Random& random);

// route_families.cpp
Case dead_ends_on_both_sides(Random& random);
Case decoy_first(Random& random);
Case neighbours_in_a_row(Random& random);
Case longer_routes_on_both_sides(Random& random);
Case one_step_among_longer_routes(Random& random);
Case long_bypasses(Random& random);
Case parallel_routes(Random& random);
Case forced_detour(Random& random);
Case tempting_long_route(Random& random);
Case listed_backwards(Random& random);
Case begin_listed(Random& random);

// two_ended_families.cpp
Case early_meeting(Random& random);
Case lopsided_meeting(Random& random);

// letter_families.cpp
Case near_anagram(Random& random);
Case repeated_letters(Random& random);
Case fewer_words_than_letters(Random& random);
Case every_letter(Random& random);
Case every_place(Random& random);

// large_families.cpp
Case longest_chain(Random& random);
Case cliques_with_a_way_out(Random& random);
Case chained_cubes(Random& random);
Case needed_word_last(Random& random);
Case tangle(Random& random);

// leetcode_families.cpp, with as many words as LeetCode 127 allows
constexpr std::size_t leetcode_words = 5000;
Case long_maze(Random& random);
Case two_mazes(Random& random);
Case thicket(Random& random);

// gene_families.cpp, for LeetCode 433
constexpr std::string_view gene_letters = "acgt";
constexpr std::size_t gene_length = 8;
constexpr std::size_t most_genes = 10;
Case longest_gene_chain(Random& random);
Case gene_tangle(Random& random);
Case empty_bank(Random& random);

// The same graph, spelt in genes. Throws Cramped if it is too big for them.
Case in_genes(Case made, Random& random);

// New words that differ from `word` only at `place`, so that all are neighbours of one another.
Words clique(Sketch& sketch, const std::string& word, std::size_t place, int size, Random& random);

inline Case shuffled(Case made, Random& random) {
  random.shuffle(made.words);
  return made;
}

}  // namespace wordladder::testset
