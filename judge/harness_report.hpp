// What a harness writes on descriptor 3, so that the student's function may print what it likes. Here | is a line end:
//
//   called|KIND|RESULT     the function returned; KIND is number, ladder, ladders, empty or other
//   called|arguments       it does not take three
//   called                 it was entered, and never returned
//   missing                there is no such function
//   unloaded|import|NAME   the file could not import that
//
// If the file fails in any other way before the function is called, nothing is written.
#pragma once

#include "judge/answers.hpp"
#include "judge/cases.hpp"

namespace wordladder {

class HarnessReport {
 public:
  // The text must outlive this.
  explicit HarnessReport(std::string_view text);

  bool is_function_missing() const { return stage_ == "missing"; }
  bool has_entered_function() const { return stage_ == "called" && kind_ != "arguments"; }
  bool has_result() const { return has_entered_function() && !kind_.empty(); }

  // Advice on a failure that came before the function was entered. For a program, only on a failed import.
  std::string advice(bool has_function) const;

  // Passed or wrong.
  Attempt judge_result(Asked asked, const JudgedCase& judged) const;

 private:
  std::string_view stage_;
  std::string_view kind_;
  std::string_view detail_;
};

}  // namespace wordladder
