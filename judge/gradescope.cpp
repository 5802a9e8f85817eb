#include "judge/gradescope.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "judge/feedback.hpp"
#include "pipeline/text/escaping.hpp"

namespace wordladder {
namespace {

std::string json_string(std::string_view text) {
  std::string json;
  append_json({text, Value::Kind::text}, json);
  return json;
}

std::string gradescope_test(std::string_view name, double score, double most, std::string_view output) {
  return fmt::format(R"({{"name":"{}","score":{:.6g},"max_score":{:.6g},"status":"{}","output":{}}})", name, score,
                     most, score == most ? "passed" : "failed", json_string(output));
}

}  // namespace

std::string gradescope_results(const Trial& trial, const std::string& explanation, bool shows_cases) {
  const double each = 100.0 / static_cast<double>(trial.cases.size());
  std::vector<std::string> tests;
  if (!shows_cases) tests.push_back(gradescope_test("all cases", trial.score(), 100, tally(trial)));
  for (const Attempt& attempt : shows_cases ? std::span(trial.attempts) : std::span<const Attempt>()) {
    tests.push_back(gradescope_test(fmt::format("case {}", tests.size() + 1),
                                    attempt.verdict == Verdict::passed ? each : 0, each,
                                    attempt.verdict >= Verdict::compile_error ? attempt.actual : describe(attempt)));
  }
  return fmt::format(R"({{"score":{},"stdout_visibility":"hidden","output_format":"text","output":{},"tests":[{}]}})"
                     "\n",
                     score_text(trial.score()), json_string(tally(trial) + '\n' + explanation),
                     fmt::join(tests, ",\n"));
}

}  // namespace wordladder
