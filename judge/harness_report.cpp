#include "judge/harness_report.hpp"

#include <fmt/format.h>

#include "pipeline/text/cell_values.hpp"
#include "pipeline/text/word_cells.hpp"

namespace wordladder {

HarnessReport::HarnessReport(std::string_view text)
    : stage_(take_until(text, '\n')), kind_(take_until(text, '\n')), detail_(text) {}

std::string HarnessReport::advice(bool has_function) const {
  if (stage_ == "unloaded" && kind_ == "import")
    return fmt::format("Your file cannot import from {}. Remove that import, or hand in the file that it needs.",
                       excerpt(detail_));
  if (!has_function || has_entered_function()) return "";
  if (kind_ == "arguments")
    return "Your function should take three arguments: begin, the target, and the list of words.";
  return "Your file fails before your function is called. Look at the code outside the function, such as imports, "
         "global variables and your own tests.";
}

Attempt HarnessReport::judge_result(Asked asked, const JudgedCase& judged) const {
  Attempt attempt = judge_answer(detail_, asked, judged.puzzle.view(), judged.right);
  const auto is_wrong = [&](std::string note) { return Attempt{Verdict::wrong, attempt.actual, "", std::move(note)}; };
  if (asked.form == Asked::Form::all_ladders && !is_among(kind_, "ladders empty")) {
    attempt.actual = excerpt(trim(detail_));
    return is_wrong(
        "Your function should return a list of ladders, each a list of words, or an empty list if there is none.");
  }
  if (asked.form != Asked::Form::number || kind_ == "number") return attempt;
  if (kind_ == "empty")
    return is_wrong(fmt::format("Your function returns [], an empty list, where the number {} is wanted.",
                                expected_answer(asked, judged.right)));
  if (kind_ != "other")
    return is_wrong("Your function returns a ladder. It should return a number: how long the shortest ladder is.");
  return is_wrong(is_among(trim(detail_), "None undefined null") ? "Your function ends without returning a number."
                                                                 : "");
}

}  // namespace wordladder
