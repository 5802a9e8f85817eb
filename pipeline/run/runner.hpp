// The one pipeline: get a batch ready (parallel), fill it (serial), work on it (parallel), drain it (serial, in order).
#pragma once

#include <functional>
#include <memory>

#include "pipeline/run/batch.hpp"

namespace wordladder {

struct Fill {
  std::function<bool(Batch&)> next;       // false when there is no more
  std::function<void(Batch&)> prepare{};  // whatever can be done before that, by the batch's number alone
};
using Work = std::function<void(Batch&)>;
using Drain = std::function<void(Batch&)>;
using MakeWork = std::function<Work()>;  // called once on each thread

// Only a few batches exist, so memory is flat. An exception from any stage comes out after every earlier batch is
// drained. Where one batch may take far longer than the rest, `more_batches` lets the other threads go on meanwhile.
void run_in_order(const Fill& fill, const MakeWork& make_work, const Drain& drain, std::size_t more_batches = 0);

// Without `more_batches`, batches whose numbers differ by this many are never in the pipeline together.
std::size_t batches_in_flight();

// Gives each thread its own Worker, made from references to the arguments.
template <class Worker, class... Arguments>
MakeWork worker_for_each_thread(Arguments&... arguments) {
  return [&arguments...]() -> Work {
    return [worker = std::make_shared<Worker>(arguments...)](Batch& batch) { (*worker)(batch); };
  };
}

// Numbers `count` batches from 0.
inline Fill numbered(std::size_t count) {
  return {[count](const Batch& batch) { return batch.number < count; }};
}

}  // namespace wordladder
