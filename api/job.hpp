// One call of an engine: its words as this call's options have them, its files, and its caller.
#pragma once

#include <wordladder/engine.hpp>

#include "pipeline/puzzles/puzzle_file.hpp"

namespace wordladder {

class Job {
 public:
  Job(const Engine& engine, const Context& context);

  // Runs the work on the context's threads, and gives the totals.
  Totals run(const std::function<void()>& work);

  // The job's own table. What the options say of rules and dictionaries goes into `words`.
  InputOptions prepare_to_read(const ReadOptions& options);
  PuzzleFile open(File file, const ReadOptions& options, const InputOptions& prepared);
  PuzzleFile open(const File& file, const ReadOptions& options) {
    return open(file, options, prepare_to_read(options));
  }

  // A set beside it, such as one to exclude. We wrote that, so no option says how to read it.
  PuzzleFile open_other_set(const File& file, InputOptions options);

  Reporter reporter;
  WordSource words;

 private:
  int threads_;
};

}  // namespace wordladder
