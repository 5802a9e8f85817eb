// The public API of wordladder. Every function may be called from any thread.
//
// Words are UTF-8, in any case. Engine has all that the program can do, and errors.hpp says what is thrown.
#pragma once

#include <wordladder/engine.hpp>
#include <wordladder/errors.hpp>
#include <wordladder/option_table.hpp>

namespace wordladder {

// Short for the same call on Engine(), which has the built-in dictionaries.
Solution solve(const Puzzle& puzzle);
Grade grade(const Puzzle& puzzle);
Set generate(const GenerateOptions& options);
Mark check(const Puzzle& puzzle, const std::vector<std::string>& attempt);
std::vector<std::string> themes(const std::string& dictionary = "english");

}  // namespace wordladder
