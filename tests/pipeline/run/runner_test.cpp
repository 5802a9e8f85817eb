#include "pipeline/run/runner.hpp"

#include "generator/threads/threads.hpp"
#include "pipeline/run/reporter.hpp"
#include "tests/support/catch.hpp"

namespace wordladder {
namespace {

TEST_CASE("batches are drained in order, and a failure waits for those before it", "[cli]") {
  const Work fail_at_70 = [](Batch& batch) {
    if (batch.number == 70) throw Refusal("seventy");
  };
  for (const int threads : {1, 4}) {
    std::size_t drained = 0;
    const auto run = [&] {
      run_in_order(
          numbered(100), [&] { return Work(fail_at_70); },
          [&](Batch& batch) { drained += batch.number == drained ? 1 : 1000; });
    };
    CHECK_THROWS_AS(with_threads(threads, run), Refusal);
    CHECK(drained == 70);
  }
}

TEST_CASE("a notice is given once, and a bad row that nobody listens for is thrown", "[cli]") {
  std::vector<std::string> said;
  Reporter reporter({.on_notice = [&](const std::string& notice) { said.push_back(notice); }});
  Batch batch;
  batch.notify("a remark");
  batch.warn("a loss");
  batch.totals.rows = 2;
  reporter.account(batch);
  reporter.account(batch);
  CHECK(said == std::vector<std::string>{"a remark", "a loss"});
  CHECK(reporter.finish().rows == 4);
  batch.complaints.emplace_back("line 2: begin is empty");
  CHECK_THROWS_AS(reporter.account(batch), BadPuzzle);
}

}  // namespace
}  // namespace wordladder
