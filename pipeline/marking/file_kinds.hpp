// What a file is to `check`, for those that the user did not name one by one.
#pragma once

#include <wordladder/file.hpp>

namespace wordladder {

// Whether it is a grid that we wrote, which has marks and no attempts.
bool is_grid(const File& file);

// Whether it has attempts, and is not a table that `check` wrote from others.
bool holds_unmarked_attempts(const File& file);

}  // namespace wordladder
