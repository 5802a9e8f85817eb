// Adds up a job's batches, and tells its caller what happens.
#pragma once

#include <mutex>
#include <set>

#include "pipeline/run/batch.hpp"

namespace wordladder {

// For work whose problems another pass reports.
Context without_messages(int threads = 0);

// Any thread may use it.
class Reporter {
 public:
  explicit Reporter(Context context) : context_(std::move(context)) {}

  const Context& context() const { return context_; }
  std::size_t most_bad_rows_told() const { return std::max<std::size_t>(context_.most_bad_rows_told, 1); }

  // Each message is given once a job. A warning is a notice of a loss.
  void notice(const Problem& problem);
  void warn(const Problem& problem);

  // A notice that any number of rows may have. Only the first few are given.
  void row_notice(const Problem& problem);

  void bad_row(const Problem& problem);
  void count_rows(std::size_t rows);

  void opening(const File& file);

  // Takes in a finished batch. Like throw_if_cancelled(), it throws Cancelled if the caller has had enough.
  void account(const Batch& batch);
  void throw_if_cancelled();

  const Totals& finish();

 private:
  Context context_;
  std::mutex mutex_;
  Totals totals_;
  std::size_t complaints_ = 0;
  std::atomic<std::size_t> row_notices_ = 0;
  std::set<std::string> said_;
};

}  // namespace wordladder
