#include "judge/options.hpp"

#include "api/options/option_rows.hpp"

namespace wordladder {

OptionTable judge_options(JudgeOptions& options) {
  using namespace option;
  const auto set_asked = [&options](const OptionText& typed) {
    std::vector<std::string> names = convention_names();
    names.insert(names.end(), {"ladder", "leetcode126"});
    const std::size_t choice = typed.choice(names);
    options.asked = {};
    if (names[choice] == "ladder") {
      options.asked.form = Asked::Form::ladder;
    } else if (names[choice] == "leetcode126") {
      options.asked.form = Asked::Form::all_ladders;
    } else {
      options.testset.convention = options.asked.counting = static_cast<Convention>(choice);
    }
  };
  const auto set_scoring = [&options](const OptionText& typed) {
    options.scoring.rule = static_cast<Scoring::Rule>(typed.choice({"share", "all"}));
  };
  // The judge's own `convention` has more choices.
  std::vector<Option> for_cases = options_of(options.testset).front().options;
  std::erase_if(for_cases, [](const Option& option) { return option.name == "convention"; });
  return {
      {"Programs",
       {text({"solution", "SOURCE", "a .py, .js, .java or .cpp file, or a folder of them"}, options.solution),
        text({"submissions", "DIR|ZIP",
              "a class: a file or folder for each student, or a download from Moodle or Canvas"},
             options.submissions),
        text({"build", "SCRIPT", "before COMMAND: a shell's line to run once in each student's folder"}, options.build),
        custom({"convention", "NAME",
                "the answer: programmers (the default), leetcode127, leetcode433, ladder, or leetcode126 for all "
                "shortest ladders"},
               OptionKind::text, set_asked)}},
      {"Results",
       {custom({"scoring", "share|all",
                "score the share of the cases that pass (the default), or give full marks or none"},
               OptionKind::text, set_scoring),
        decimal({"points", "N", "the full score, for Gradescope and a class's table (default: 100)"},
                options.scoring.points, 0.01, 1e6),
        text({"reports", "DIR", "with --submissions: write each student's feedback here"}, options.reports),
        file({"gradebook", "FILE",
              "write Canvas's export or Moodle's worksheet with its grades filled in, in place of the table"},
             OptionKind::file, options.gradebook),
        text({"assignment", "NAME", "which of Canvas's columns to fill in"}, options.assignment),
        text({"results", "FILE", "also write Gradescope's results.json"}, options.results),
        flag("show-cases", "in that, show the student every case, and not only one failure", options.show_cases)}},
      {"Limits",
       {decimal({"time-limit", "SECONDS", "of processor time for each case, start-up included (default: 2)"},
                options.time_limit, 0.001, 86'400),
        number({"memory-limit", "MIB", "for each program (default: 2048)"}, options.memory_limit, 64, 1 << 20),
        flag("sandbox", "run a bare COMMAND in the sandbox too, as with --solution .", options.sandbox),
        flag("no-sandbox", "run students' programs with all your rights", options.no_sandbox)}},
      {"Cases, with no FILE", for_cases},
      options_of(options.read).front()};
}

void settle(JudgeOptions& options) {
  const auto require = [](bool holds, const char* complaint) {
    if (!holds) throw BadOption(complaint);
  };
  require(options.is_own_command() ? !options.command.empty() : options.solution.empty() || options.submissions.empty(),
          "judge needs one of --solution SOURCE, --submissions DIR or -- COMMAND");
  require(options.reports.empty() || options.is_class(), "--reports needs --submissions");
  require(!options.gradebook.is_given() || options.is_class(), "--gradebook needs --submissions");
  require(options.assignment.empty() || options.gradebook.is_given(), "--assignment needs --gradebook");
  require(options.results.empty() || !options.is_class(), "--results is for one program, and not for --submissions");
  require(!options.show_cases || !options.results.empty(), "--show-cases needs --results");
  require(options.build.empty() || (!options.command.empty() && !options.is_own_command()),
          "--build needs -- COMMAND, with --solution or --submissions");
  require(!options.sandbox || !options.no_sandbox, "--sandbox does not go with --no-sandbox");
  // Such a command is a student's.
  if (options.is_own_command() && !options.no_sandbox && (options.sandbox || !options.results.empty()))
    options.solution = ".";
}

}  // namespace wordladder
