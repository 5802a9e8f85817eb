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

// A test with no points shows only whether it passed.
std::string gradescope_test(std::string_view name, bool has_passed, std::string_view output, double score,
                            double most) {
  const std::string points = most == 0 ? "" : fmt::format(R"("score":{:.9g},"max_score":{:.9g},)", score, most);
  return fmt::format(R"({{"name":"{}",{}"status":"{}","output":{}}})", name, points, has_passed ? "passed" : "failed",
                     json_string(output));
}

}  // namespace

std::string gradescope_results(const Trial& trial, const std::string& explanation, Scoring scoring, bool shows_cases) {
  const std::size_t count = trial.cases.size();
  const double score = rounded_score(scoring.points * scoring.share(trial.passed(), count));
  const bool scores_each_case = shows_cases && scoring.rule == Scoring::Rule::share;
  const double each = scores_each_case ? scoring.points / static_cast<double>(count) : 0;
  std::vector<std::string> tests;
  if (!scores_each_case)
    tests.push_back(gradescope_test("all cases", trial.passed() == count, tally(trial), score, scoring.points));
  for (std::size_t at = 0; shows_cases && at < count; ++at) {
    const Attempt& attempt = trial.attempts[at];
    const bool has_passed = attempt.verdict == Verdict::passed;
    const std::string output = attempt.verdict >= Verdict::compile_error ? attempt.actual : describe(attempt);
    tests.push_back(gradescope_test(fmt::format("case {}", at + 1), has_passed, output, has_passed ? each : 0, each));
  }
  return fmt::format(R"({{"score":{},"stdout_visibility":"hidden","output_format":"text","output":{},"tests":[{}]}})"
                     "\n",
                     score_text(score), json_string(tally(trial) + '\n' + explanation), fmt::join(tests, ",\n"));
}

}  // namespace wordladder
