#include "generator/testset/testset.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <array>
#include <climits>

#include "generator/mistakes/catalogue.hpp"
#include "generator/testset/families.hpp"
#include "solver/solver.hpp"

namespace wordladder {
namespace {

using namespace testset;

struct Family {
  std::string_view name;
  Case (*make)(Random&);
};

// The commonest mistakes come first, so a small set covers the most programs.
constexpr std::array<Family, full_testset_size> families{{
    {"unreachable", cut_off},
    {"count-nodes", dead_ends_on_both_sides},
    {"clique", cliques_with_a_way_out},
    {"dfs-first", longer_routes_on_both_sides},
    {"multiset", near_anagram},
    {"remove-iter", neighbours_in_a_row},
    {"isolated", isolated_begin},
    {"chain50", longest_chain},
    {"dfs-shared", long_bypasses},
    {"dfs-stack", parallel_routes},
    {"last-result", one_step_among_longer_routes},
    {"away", forced_detour},
    {"first-nb", decoy_first},
    {"cubes", chained_cubes},
    {"clique-unreachable", clique_with_no_way_out},
    {"reversed", listed_backwards},
    {"words-len-typo", fewer_words_than_letters},
    {"begin-in", begin_listed},
    {"every-letter", every_letter},
    {"every-position", every_place},
    {"target-missing", missing_target},
    {"repeated-letters", repeated_letters},
    {"greedy", tempting_long_route},
    {"two-ended", early_meeting},
    {"swapped-letters", swapped_letters},
    {"one-step-missing", missing_target_next_to_begin},
    {"last-word", needed_word_last},
    {"chain-unreachable", long_chain_cut_off},
    {"tangle", tangle},
    {"two-ended", lopsided_meeting},
}};

// Only what ten genes can show. A classic family serves where its case can be spelt in genes.
constexpr auto gene_families = std::to_array<Family>({
    {"unreachable", cut_off},
    {"count-nodes", dead_ends_on_both_sides},
    {"dfs-first", longer_routes_on_both_sides},
    {"multiset", near_anagram},
    {"remove-iter", neighbours_in_a_row},
    {"isolated", isolated_begin},
    {"dfs-shared", parallel_routes},
    {"dfs-stack", parallel_routes},
    {"last-result", one_step_among_longer_routes},
    {"away", forced_detour},
    {"first-nb", decoy_first},
    {"reversed", listed_backwards},
    {"words-len-typo", fewer_words_than_letters},
    {"begin-in", begin_listed},
    {"every-letter", longest_gene_chain},
    {"every-position", longest_gene_chain},
    {"target-missing", missing_target},
    {"repeated-letters", repeated_letters},
    {"greedy", gene_tangle},
    {"two-ended", gene_tangle},
    {"swapped-letters", swapped_letters},
    {"one-step-missing", missing_target_next_to_begin},
    {"last-word", listed_backwards},
    {"one-step-missing", empty_bank},
    {"tangle", gene_tangle},
});

std::span<const Family> families_for(Alphabet alphabet) {
  return alphabet == Alphabet::genes ? std::span<const Family>(gene_families) : families;
}

// Whether the usual model of that mistake fails on it, if there is one.
bool exposes(const OwnedPuzzle& puzzle, std::string_view mistake) {
  const auto wrong = std::ranges::find(mistakes::wrong_solvers(), mistake, &mistakes::WrongSolver::mistake);
  if (wrong == mistakes::wrong_solvers().end()) return true;
  const mistakes::Exercise exercise(puzzle.view());
  return predict(wrong->model, exercise, INT_MAX).steps != predict({}, exercise, INT_MAX).steps;
}

// Random letters can spell anything.
bool is_fit_to_show(const Case& made) {
  const auto is_blocked = [](const std::string& word) { return built_in_blocklist().contains(word); };
  return !is_blocked(made.begin) && !is_blocked(made.target) && std::ranges::none_of(made.words, is_blocked);
}

TestCase make_case(const Family& family, Random random, Alphabet alphabet = Alphabet::letters) {
  for (;;) {
    try {
      const Case made = alphabet == Alphabet::genes ? in_genes(family.make(random), random) : family.make(random);
      const OwnedPuzzle puzzle{made.begin, made.target, joined(made.words)};
      if (alphabet == Alphabet::genes ? exposes(puzzle, family.name) : is_fit_to_show(made))
        return {puzzle, family.name};
    } catch (const Cramped&) {
      continue;
    }
  }
}

std::vector<OwnedPuzzle> make_probes(Alphabet alphabet) {
  const Random random(43163);
  const std::span<const Family> all = families_for(alphabet);
  std::vector<OwnedPuzzle> small;
  for (std::size_t index = 0; index < 6 * all.size(); ++index) {
    OwnedPuzzle puzzle = make_case(all[index % all.size()], random.fork(index), alphabet).puzzle;
    if (split(puzzle.words, ' ').size() <= 16 && Solver().solve(puzzle.view(), Detail::steps).solved())
      small.push_back(std::move(puzzle));
  }
  return small;
}

}  // namespace

std::vector<TestCase> make_testset(std::size_t count, std::uint64_t seed, Alphabet alphabet,
                                   const std::function<void()>& on_progress) {
  const std::span<const Family> all = families_for(alphabet);
  std::vector<TestCase> cases;
  for (std::size_t index = 0; index < count; ++index) {
    on_progress();
    cases.push_back(make_case(all[index % all.size()], Random(seed).fork(index), alphabet));
  }
  std::ranges::stable_sort(cases, {}, [](const TestCase& made) {
    return std::pair(made.puzzle.words.size() / (made.puzzle.begin.size() + 1), made.puzzle.begin.size());
  });
  return cases;
}

std::vector<TestCase> make_large_cases(std::uint64_t seed) {
  const Random random = Random(seed).fork(UINT64_MAX);
  std::vector<TestCase> cases;
  for (const auto make : {thicket, two_mazes, long_maze})
    cases.push_back(make_case({"all-pairs", make}, random.fork(cases.size())));
  return cases;
}

std::vector<std::string_view> mistakes_left_out(std::size_t count, Alphabet alphabet) {
  const std::span<const Family> all = families_for(alphabet);
  std::vector<std::string_view> names;
  for (std::size_t index = count; index < all.size(); ++index) {
    const bool is_first = &*std::ranges::find(all, all[index].name, &Family::name) == &all[index];
    if (is_first) names.push_back(all[index].name);
  }
  return names;
}

std::span<const OwnedPuzzle> probe_puzzles(Alphabet alphabet) {
  if (alphabet == Alphabet::genes) {
    static const std::vector<OwnedPuzzle> genes = make_probes(alphabet);
    return genes;
  }
  static const std::vector<OwnedPuzzle> words = make_probes(alphabet);
  return words;
}

Alphabet alphabet_of(const PuzzleView& puzzle) {
  const std::string all = fmt::format("{} {} {}", puzzle.begin, puzzle.target, puzzle.words);
  const auto is_gene = [](std::string_view word) {
    return word.size() == gene_length && word.find_first_not_of(gene_letters) == std::string_view::npos;
  };
  return std::ranges::all_of(split(all, ' '), is_gene) ? Alphabet::genes : Alphabet::letters;
}

}  // namespace wordladder
