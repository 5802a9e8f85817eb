#include "python/binding/call.hpp"

#include <algorithm>
#include <atomic>
#include <future>

namespace wordladder::python {
namespace {

bool is_finished(const std::future<void>& job) {
  const py::gil_scoped_release release;
  return job.wait_for(std::chrono::milliseconds(50)) == std::future_status::ready;
}

}  // namespace

void Call::run(const std::function<void(const Context&)>& work, const std::function<void()>& meanwhile) {
  std::vector<std::pair<std::string, bool>> said;
  std::atomic<std::size_t> rows = 0;
  std::atomic<bool> is_cancelled = false;
  const Context context{.threads = threads,
                        .on_notice = [&](const std::string& message) { said.emplace_back(message, false); },
                        .on_warning = [&](const std::string& message) { said.emplace_back(message, true); },
                        .on_progress =
                            [&](const Totals& so_far) {
                              rows = so_far.rows;
                              return !is_cancelled;
                            }};
  std::future<void> job = std::async(std::launch::async, [&] { work(context); });
  try {
    meanwhile();
    for (bool has_ended = false; !has_ended;) {
      has_ended = is_finished(job);
      if (PyErr_CheckSignals() != 0) throw py::error_already_set();
      if (!on_progress.is_none()) on_progress(rows_before + rows);
    }
  } catch (...) {
    is_cancelled = true;
    while (!is_finished(job)) continue;
    throw;
  }
  for (const auto& [message, is_loss] : said) notices.append(py::make_tuple(python_message(message), is_loss));
  job.get();
}

std::string keyword_for(std::string_view option) {
  std::string keyword(option);
  std::ranges::replace(keyword, '-', '_');
  return keyword == "dict" ? "dictionary" : keyword == "from" ? "from_" : keyword;
}

py::str python_message(std::string_view message) {
  const std::string spelt =
      spell_options(message, [](std::string_view option) { return '`' + keyword_for(option) + '`'; });
  return py::bytes(spelt).attr("decode")("utf-8", "replace");
}

}  // namespace wordladder::python
