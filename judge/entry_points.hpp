// Which of a student's files to run, and how.
#pragma once

#include "judge/source_files.hpp"

namespace wordladder {

struct EntryPoint {
  const SourceFile* file;
  std::string function;  // or nothing, for a program that reads its input
};

struct WaysToRun {
  // The first entry's file, or else any source. Null if no file is in a language of ours.
  const SourceFile* main = nullptr;
  // The likeliest first: a few files with a function, and then one to run as a program, if any reads its input.
  std::vector<EntryPoint> entries;
};

WaysToRun ways_to_run(std::span<const SourceFile> files);

// Whether most of the files that have a function have LeetCode 433's.
bool are_mostly_for_genes(std::span<const SourceFile> files);

}  // namespace wordladder
