// Adds up a job's batches, and tells its caller what happens.
#pragma once

#include <mutex>
#include <set>

#include "pipeline/run/batch.hpp"

namespace wordladder {

// Any thread may use it.
class Reporter {
 public:
  explicit Reporter(Context context) : context_(std::move(context)) {}

  std::size_t most_bad_rows_told() const { return std::max<std::size_t>(context_.most_bad_rows_told, 1); }

  // Each message is given once a job. A warning is a notice of a loss.
  void notice(const Problem& problem);
  void warn(const Problem& problem);

  void bad_row(const Problem& problem) { account({.complaints = {problem}, .totals = {.bad_rows = 1}}); }

  void opening(const File& file);

  // Takes in a finished batch. Like throw_if_cancelled(), it throws Cancelled if the caller has had enough.
  void account(const Batch& batch);
  void throw_if_cancelled();

  // Says what of the input the output will lack, if anything.
  void leave_out(const std::string& what);

  const Totals& finish();

 private:
  Context context_;
  std::mutex mutex_;
  Totals totals_;
  std::size_t complaints_ = 0;
  std::set<std::string> said_;
};

}  // namespace wordladder
