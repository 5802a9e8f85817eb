// The tables that several operands name, where a folder stands for those inside it.
#pragma once

#include <vector>
#include <wordladder/file.hpp>

#include "cli/console.hpp"

namespace wordladder {

bool is_folder(const std::string& path);

// In order of name within each folder, and each once. The `set` of puzzles is left out, as are a folder's hidden files
// and an earlier run's `output`. A notice names a folder's other files. Throws Refusal if none is left.
std::vector<File> tables_in(const std::vector<std::string>& operands, const std::string& set, const std::string& output,
                            Console& console);

}  // namespace wordladder
