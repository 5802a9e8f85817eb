// What travels down the pipeline, and what is counted on the way.
#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "generator/grade/marker.hpp"
#include "generator/sets/generator.hpp"
#include "pipeline/text/chunk_reader.hpp"

namespace wordladder {

struct Totals {
  void add(const Totals& more) {
    rows += more.rows;
    bad_rows += more.bad_rows;
    failures += more.failures;
    claims += more.claims;
    dropped_keys += more.dropped_keys;
    for (const Difficulty difficulty : difficulties) graded[difficulty] += more.graded[difficulty];
    for (std::size_t verdict = 0; verdict < marked.size(); ++verdict) marked[verdict] += more.marked[verdict];
  }

  std::size_t rows = 0;
  std::size_t bad_rows = 0;
  std::size_t failures = 0;  // wrong claims, failed cases
  std::size_t claims = 0;
  std::size_t dropped_keys = 0;  // rows with JSON keys that the output has no column for
  Tally graded;
  std::array<std::size_t, verdict_names.size()> marked{};
};

// A flood of bad rows gives this many messages, and a count.
constexpr std::size_t most_complaints = 10;

// Batches are reused, buffers and all.
struct Batch {
  struct RowEnd {
    std::size_t offset;  // in `output`
    int rank;
  };

  // For --sort: ends a row of output. Unsolvable rows follow the hardest, and bad rows, which have no rating, those.
  void rank_row(const Rating* rating) {
    const bool is_scored = rating != nullptr && rating->difficulty != Difficulty::unsolvable;
    row_ends.push_back({output.size(), is_scored ? rating->score_tenths : INT_MAX - (rating != nullptr ? 1 : 0)});
  }

  // The console shows each once a run, however many rows give it.
  void notify(std::string_view notice) {
    if (std::ranges::find(notices, notice) == notices.end()) notices.emplace_back(notice);
  }

  // A notice of a loss, which --quiet does not hide.
  void warn(std::string_view warning) {
    if (std::ranges::find(warnings, warning) == warnings.end()) warnings.emplace_back(warning);
  }

  // Filled by the first stage: text to read, puzzles that were made, or just a number.
  Chunk chunk;
  std::vector<MadePuzzle> puzzles;
  std::size_t number = 0;

  // Filled by the parallel stage.
  std::string output;
  std::vector<RowEnd> row_ends;
  std::vector<std::string> complaints;
  std::vector<std::string> notices;
  std::vector<std::string> warnings;
  std::string left_out;  // something of the input that the output lacks, such as "its comments"
  Totals totals;
};

}  // namespace wordladder
