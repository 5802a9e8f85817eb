// How many threads a job gets, and its parallel loop. With one thread, oneTBB is never called.
#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <vector>

namespace wordladder {

// Runs `task` with that many threads for it and for all that it starts; 0 means one for each core. It gets fewer if
// the process's limits leave no room for them, which never changes the output.
void with_threads(int threads, const std::function<void()>& task);

// Of the job in hand. The index is below the count.
std::size_t thread_count();
std::size_t thread_index();

// Calls `work` with every index below `count`.
void in_parallel(std::size_t count, const std::function<void(std::size_t)>& work);

// A copy of the first value for each thread of one job that asks.
template <class Value>
class PerThread {
 public:
  explicit PerThread(Value first) : first_(std::move(first)), slots_(thread_count()) {}

  Value& local() {
    std::optional<Value>& own = slots_[thread_index()].value;
    return own ? *own : own.emplace(first_);
  }

 private:
  struct alignas(128) Slot {  // so that no two share a cache line
    std::optional<Value> value;
  };

  Value first_;
  std::vector<Slot> slots_;
};

}  // namespace wordladder
