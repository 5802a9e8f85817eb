// How a solution in each language is built and run. Its harness reads one case, and on descriptor 3 writes `called`
// and then `number`, `ladder` or `other` with the result, or `missing`. So the solution may print what it likes.
#pragma once

#include "pipeline/judge/source_files.hpp"
#include "pipeline/process/scratch_folder.hpp"

namespace wordladder {

using CommandLine = std::vector<std::string>;

struct Recipe {
  std::vector<CommandLine> builds;  // tried in turn until one works; for a script, only a check of its syntax
  CommandLine run;
  std::vector<std::filesystem::path> tools;
};

struct Workshop {
  std::span<const SourceFile> files;
  const SourceFile& main;
  std::string function;    // or nothing, and then the recipe only checks the source
  bool are_files_its_own;  // and not just those that lay beside the main one
  const ScratchFolder& folder;
  std::filesystem::path inside;  // that folder, as the commands will see it
};

// Puts the sources and the harness in the folder. Throws Refusal if the language is not installed.
Recipe prepare_solution(const Workshop& shop);

}  // namespace wordladder
