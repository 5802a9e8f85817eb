// The jobs of `worksheet` and `play`. Each page is written as it is made.
#pragma once

#include "pipeline/jobs/job.hpp"

namespace wordladder {

void publish_sheet(Job& job, const Input& set, const SheetOptions& options, const Output& output);
void publish_game(Job& job, const Input& set, const GameOptions& options, const Output& output);

}  // namespace wordladder
