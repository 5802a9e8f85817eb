#include "generator/mistakes/catalogue.hpp"

#include <algorithm>
#include <array>

namespace wordladder::mistakes {
namespace {

// Wrong tests of "one letter apart".

std::ptrdiff_t letters_not_in(Word one, Word other) {
  return std::ranges::count_if(one, [&](char letter) { return other.find(letter) == std::string::npos; });
}

std::ptrdiff_t kinds_not_in(std::string one, Word other) {
  std::ranges::sort(one);
  one.erase(std::unique(one.begin(), one.end()), one.end());
  return letters_not_in(one, other);
}

std::size_t first_change(Word from, Word to) { return std::ranges::mismatch(from, to).in1 - from.begin(); }

bool gains_a_letter(Word from, Word to, const Exercise& /*exercise*/) { return letters_not_in(to, from) == 1; }
bool loses_a_letter(Word from, Word to, const Exercise& /*exercise*/) { return letters_not_in(from, to) == 1; }
bool gains_a_kind(Word from, Word to, const Exercise& /*exercise*/) { return kinds_not_in(to, from) == 1; }
bool loses_a_kind(Word from, Word to, const Exercise& /*exercise*/) { return kinds_not_in(from, to) == 1; }

bool leaves_one_unpaired(Word from, Word to, const Exercise& /*exercise*/) {
  std::string unpaired = to;
  for (const char letter : from) {
    if (const std::size_t at = unpaired.find(letter); at != std::string::npos) unpaired.erase(at, 1);
  }
  return unpaired.size() == 1;
}

// As str.replace does, with a wildcard or with a letter.
bool frees_every_copy(Word from, Word to, const Exercise& /*exercise*/) {
  const char wild = from[first_change(from, to)];
  return from != to &&
         std::ranges::equal(from, to, [wild](char own, char other) { return own == wild || own == other; });
}

bool replaces_every_copy(Word from, Word to, const Exercise& /*exercise*/) {
  const std::size_t place = first_change(from, to);
  std::string replaced = from;
  std::ranges::replace(replaced, from[place], to[place]);
  return from != to && replaced == to;
}

bool replaces_first_copy(Word from, Word to, const Exercise& /*exercise*/) {
  return differences(from, to) == 1 && from.find(from[first_change(from, to)]) == first_change(from, to);
}

bool allows_two(Word from, Word to, const Exercise& /*exercise*/) { return differences(from, to) <= 2; }

template <char Missing>
bool never_puts_in(Word from, Word to, const Exercise& /*exercise*/) {
  return differences(from, to) == 1 && to[first_change(from, to)] != Missing;
}

bool keeps_last_place(Word from, Word to, const Exercise& /*exercise*/) {
  return differences(from, to) == 1 && from.back() == to.back();
}

bool ignores_last_place(Word from, Word to, const Exercise& /*exercise*/) {
  return differences(from, to, from.size() - 1) == 1;
}

bool sees_three_places(Word from, Word to, const Exercise& /*exercise*/) { return differences(from, to, 3) == 1; }

// "All letters but one agree" written as a number, which holds only for three letters.
bool agrees_in_two(Word from, Word to, const Exercise& /*exercise*/) {
  return std::ssize(from) - differences(from, to) == 2;
}
bool agrees_in_two_or_more(Word from, Word to, const Exercise& /*exercise*/) {
  return std::ssize(from) - differences(from, to) >= 2;
}

bool sees_as_many_places_as_words(Word from, Word to, const Exercise& exercise) {
  return differences(from, to, exercise.words.size() - 1) == 1;
}

bool gets_no_further(Word from, Word to, const Exercise& exercise) {
  return differences(from, to) == 1 && differences(to, exercise.target) <= differences(from, exercise.target);
}

bool gets_nearer(Word from, Word to, const Exercise& exercise) {
  return differences(from, to) == 1 && differences(to, exercise.target) < differences(from, exercise.target);
}

using enum Model::Walk;
using enum Model::Mark;
using enum Model::Count;
using enum Model::Quirk;
using Fan = Model::Fan;
using Keep = Model::Keep;

constexpr auto catalogue = std::to_array<WrongSolver>({
    {"count-nodes", {.count = visits}},
    {"count-nodes", {.mark = on_leaving, .count = visits}},
    {"count-nodes", {.count = visits, .stops_early = true}},
    {"count-nodes", {.count = entries}},
    {"count-nodes", {.count = branching_visits}},
    {"count-nodes", {.walk = stack, .count = visits}},
    {"count-nodes", {.walk = stack, .count = visits, .stops_early = true}},
    {"count-nodes", {.walk = stack, .mark = on_leaving_once, .count = visits}},
    {"count-nodes", {.walk = stack, .count = entries}},
    {"count-nodes", {.walk = recursion, .mark = on_leaving, .count = visits}},
    {"count-nodes", {.walk = recursion, .mark = on_path, .count = visits, .stops_early = true}},

    {"count-neighbours", {.count = each_neighbour}},

    {"dfs-first", {.walk = recursion, .mark = on_leaving}},
    {"dfs-first", {.walk = recursion, .mark = on_path}},
    {"dfs-first", {.walk = recursion, .mark = on_leaving, .stops_early = true}},
    {"dfs-shared", {.walk = recursion, .mark = on_leaving, .keep = Keep::least}},
    {"dfs-shared", {.walk = recursion, .mark = on_leaving, .keep = Keep::least, .restarts = true}},
    {"dfs-shared", {.walk = recursion, .mark = on_entry, .keep = Keep::least}},
    {"dfs-stack", {.walk = stack}},
    {"dfs-stack", {.walk = stack, .mark = on_leaving}},
    {"dfs-stack", {.walk = stack, .restarts = true}},
    {"dfs-stack", {.walk = recursion, .mark = on_path, .backwards = true}},  // a stack of whole paths
    {"last-result", {.walk = recursion, .mark = on_path, .keep = Keep::last}},
    {"last-result", {.walk = recursion, .mark = on_leaving, .keep = Keep::last}},
    {"last-result", {.mark = on_leaving, .keep = Keep::last}},
    {"dead-end", {.walk = recursion, .mark = on_path, .keep = Keep::least, .quirk = dead_end_is_zero}},
    {"dead-end",
     {.walk = recursion, .mark = on_path, .keep = Keep::least, .quirk = dead_end_is_zero, .stops_early = true}},
    {"dead-end",
     {.walk = recursion, .mark = on_entry, .keep = Keep::least, .quirk = early_dead_end_is_zero, .stops_early = true}},
    {"dead-end",
     {.walk = recursion,
      .mark = on_leaving,
      .keep = Keep::least,
      .quirk = early_dead_end_is_zero,
      .stops_early = true}},

    {"clique", {.walk = recursion, .mark = on_path, .keep = Keep::least}},
    {"clique", {.walk = recursion, .mark = on_path, .keep = Keep::least_with_pruning}},
    {"cubes", {.mark = on_leaving}},
    {"revisits", {.mark = never}},
    {"revisits", {.mark = never, .quirk = bounded}},
    {"chain50", {.quirk = fifty}},
    {"two-ended", {.walk = both_ends}},
    {"two-ended", {.walk = both_ends, .mark = on_leaving}},

    {"first-nb", {.fan = Fan::first_at_begin}},
    {"first-nb", {.fan = Fan::first_at_begin, .backwards = true}},
    {"first-nb", {.fan = Fan::first}},
    {"first-nb", {.fan = Fan::first, .stops_early = true}},
    {"first-nb", {.fan = Fan::first_of_each_place}},
    {"first-nb", {.walk = last_of_each_level}},
    {"greedy", {.walk = most_alike}},
    {"greedy", {.fan = Fan::most_alike}},
    {"greedy", {.mark = never, .fan = Fan::most_alike}},
    {"away", {.is_near = gets_no_further}},
    {"away", {.is_near = gets_nearer}},
    {"remove-iter", {.fan = Fan::skipping}},
    {"remove-iter", {.walk = stack, .fan = Fan::skipping}},
    {"reversed", {.fan = Fan::forwards}},
    {"reversed", {.walk = one_pass}},
    {"reversed", {.walk = one_pass, .stops_early = true}},
    {"reversed", {.walk = one_pass, .quirk = all_but_last, .stops_early = true}},
    {"last-word", {.quirk = all_but_last}},
    {"last-word", {.quirk = short_list}},

    {"multiset", {.is_near = gains_a_letter}},
    {"multiset", {.is_near = loses_a_letter}},
    {"multiset", {.is_near = gains_a_kind}},
    {"multiset", {.is_near = loses_a_kind}},
    {"multiset", {.is_near = leaves_one_unpaired}},
    {"multiset", {.walk = stack, .count = visits, .is_near = gains_a_letter}},
    {"multiset", {.walk = one_pass, .stops_early = true, .is_near = loses_a_letter}},
    {"repeated-letters", {.is_near = frees_every_copy}},
    {"repeated-letters", {.is_near = replaces_every_copy}},
    {"repeated-letters", {.is_near = replaces_first_copy}},
    {"swapped-letters", {.is_near = allows_two}},
    {"every-letter", {.is_near = never_puts_in<'a'>}},
    {"every-letter", {.is_near = never_puts_in<'z'>}},
    {"every-letter", {.is_near = never_puts_in<'t'>}},  // the last letter of a gene
    {"every-position", {.is_near = keeps_last_place}},
    {"every-position", {.is_near = ignores_last_place}},
    {"three-letters", {.is_near = sees_three_places}},
    {"three-letters", {.is_near = agrees_in_two}},
    {"three-letters", {.is_near = agrees_in_two_or_more}},
    {"words-len-typo", {.is_near = sees_as_many_places_as_words}},
});

}  // namespace

std::span<const WrongSolver> wrong_solvers() { return catalogue; }

}  // namespace wordladder::mistakes
