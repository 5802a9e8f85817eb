// Reads what was handed in, from a folder or a zip, into memory.
#pragma once

#include "judge/source_files.hpp"

namespace wordladder {

enum class Wanted { sources, everything };

// Sorted by path, with the files of inner zips, and with each folder as a path that ends in a slash. Throws Refusal,
// under the name of the `option`, if the whole is past a limit; one file never causes that.
std::vector<SourceFile> gather_files(std::string_view option, const std::string& path, Wanted wanted);

// One student's folder or zip; or a source file, with those beside it that it names. Throws Refusal.
std::vector<SourceFile> read_solution(const std::string& path, Wanted wanted);

bool is_zip(const std::filesystem::path& path);

// With no part that could lead out of a folder. Empty for what systems and editors leave behind.
std::filesystem::path safe_path(std::string name);

}  // namespace wordladder
