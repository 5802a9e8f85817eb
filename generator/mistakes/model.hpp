// A model of a student's program: a textbook search with switches, each of which puts one mistake into it.
// With none thrown, it is right.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "solver/puzzle/puzzle.hpp"

namespace wordladder::mistakes {

// A puzzle of at most 50 words, as the programs see it. Word 0 is begin, and the list follows.
struct Exercise {
  explicit Exercise(const PuzzleView& puzzle);

  std::vector<std::string> words;
  std::string target;
};

using Word = const std::string&;
int differences(Word one, Word other, std::size_t first_places = SIZE_MAX);

struct Model {
  enum class Walk { queue, stack, most_alike, recursion, one_pass, last_of_each_level, both_ends };
  enum class Mark { on_entry, on_leaving, on_leaving_once, on_path, never };
  // Which neighbours it follows.
  enum class Fan { all, first, first_at_begin, first_of_each_place, most_alike, skipping, forwards };
  // With `each_neighbour`, each of a word's neighbours is taken to be a step deeper than the one before.
  enum class Count { depth, each_neighbour, visits, branching_visits, entries };
  enum class Keep { first, least, least_with_pruning, last };  // of the ladders that it finds
  enum class Quirk {
    none,
    fifty,                   // takes 50 for infinity
    short_list,              // loses the fiftieth word
    all_but_last,            // loses the last word
    bounded,                 // goes no deeper than the list is long
    dead_end_is_zero,        // takes a dead end's 0 for the length of a ladder
    early_dead_end_is_zero,  // the same, but only until it has found a ladder
  };

  Walk walk = Walk::queue;
  Mark mark = Mark::on_entry;
  Fan fan = Fan::all;
  Count count = Count::depth;
  Keep keep = Keep::first;
  Quirk quirk = Quirk::none;
  bool stops_early = false;                                        // on a word beside the target
  bool backwards = false;                                          // through the list
  bool restarts = false;                                           // from each neighbour of begin
  bool (*is_near)(Word from, Word to, const Exercise&) = nullptr;  // or else the right test
};

struct Prediction {
  std::optional<int> steps;  // nothing if it finds no ladder
  bool is_cut_short = false;
  int last_count = 0;  // how far it had got by the end
  int work = 0;        // queue pops or calls
};

Prediction predict(const Model& model, const Exercise& exercise, int most_work);

}  // namespace wordladder::mistakes
