// Someone's program, built once and ready to be tried on a case from any number of threads.
#pragma once

#include <memory>

#include "judge/answers.hpp"
#include "judge/cases.hpp"
#include "judge/languages.hpp"

namespace wordladder {

// A fault of the machine throws Refusal, here and in attempt(). A fault of the program never does.
// The sandbox must outlive this.
class Submission {
 public:
  // A command of the user's own, which runs in our folder and with our rights.
  Submission(CommandLine command, Asked asked) : recipe_{{}, std::move(command)}, asked_(asked) {}

  // One that cannot be run, for the reason given.
  Submission(Attempt obstacle, Asked asked) : asked_(asked), obstacle_(std::move(obstacle)) {}

  // Puts the files in the folder, which the commands will see at `inside`.
  using Prepare = std::function<Recipe(const ScratchFolder& folder, const std::filesystem::path& inside)>;
  enum class Form { function, program };
  Submission(const Prepare& prepare, Form form, Asked asked, const Sandbox& sandbox);

  // Why no case can be run, if that is so. Its verdict is compile_error or no_solution.
  const std::optional<Attempt>& obstacle() const { return obstacle_; }

  Asked asked() const { return asked_; }

  Attempt attempt(const JudgedCase& judged, Seconds limit) const;

  std::string file;  // the one that is run, as it was found, if that is known

 private:
  void build();
  std::string tidied(const std::string& messages) const;
  Attempt judge_run(const Finished& finished, const JudgedCase& judged) const;

  const Sandbox* sandbox_ = nullptr;
  std::unique_ptr<ScratchFolder> folder_;
  Sandbox::Cell cell_;
  Recipe recipe_;
  Form form_ = Form::program;
  Asked asked_;
  std::optional<Attempt> obstacle_;
};

constexpr std::string_view what_to_hand_in =
    "Write a function solution(begin, target, words) that returns the answer, or a program that reads the puzzle from "
    "standard input.";

}  // namespace wordladder
