// Which files of a run are the students', and which the instructor's.
#pragma once

#include <wordladder/context.hpp>

#include "judge/options.hpp"

namespace wordladder {

Guarded files_to_guard(const JudgeOptions& options, const File& cases, const std::string& output_path);

// The cases and earlier reports are not taken for a student's files, wherever they lie. `on_read` gets each path.
std::vector<SourceFile> read_handed_in(const JudgeOptions& options, const Guarded& guarded, const OnOpen& on_read);

}  // namespace wordladder
