// Catch2 2 cannot skip a test, so the exit code tells CTest that one was skipped.
#pragma once

namespace wordladder {

inline bool has_skipped_a_test = false;

}  // namespace wordladder
