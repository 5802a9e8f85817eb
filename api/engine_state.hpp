// What an Engine holds, and the Job for one call of it.
#pragma once

#include <wordladder/engine.hpp>

#include "pipeline/jobs/workbench.hpp"

namespace wordladder {

class Engine::State {
 public:
  explicit State(WordSource source) : words(std::move(source)), benches(words) {}

  const WordSource words;
  WorkbenchPool benches;
};

Job job_for(const Engine& engine, const Context& context);

}  // namespace wordladder
