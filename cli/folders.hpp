// The tables that several operands name, where a folder stands for those inside it.
#pragma once

#include <vector>
#include <wordladder/file.hpp>

namespace wordladder {

bool is_folder(const std::string& path);

// In order of name within each folder, and each once. The `set` of puzzles is left out, as are a folder's hidden files
// and its grids of marks. Throws Refusal if none is left.
std::vector<File> tables_in(const std::vector<std::string>& operands, const std::string& set);

// A table of attempts there would be read by the next run, or replace a pupil's. Throws Refusal.
void refuse_output_in_folders(const std::vector<std::string>& operands, const std::string& output);

// Wherever the output is. An earlier run's output may be replaced. Throws Refusal.
void refuse_to_replace_attempts(const std::string& output);

}  // namespace wordladder
