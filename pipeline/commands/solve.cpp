#include "pipeline/cli/solve_rows.hpp"
#include "pipeline/commands/commands.hpp"

namespace wordladder {
namespace {

constexpr const char* solve_usage = R"(usage: wordladder solve [FILE] [OPTIONS]

Keeps each row, in order, and appends steps and status. The columns are begin, target and words;
without words, rows are solved over the dictionary, which is appended too.

examples:
  wordladder solve puzzles.csv --path -o solved.csv
  wordladder solve pairs.csv --dict words.txt --columns begin,target,steps
)";

constexpr const char* grade_usage = R"(usage: wordladder grade [FILE] [OPTIONS]

Keeps each row and appends steps, status, path, ladders, difficulty, score and tags.

examples:
  wordladder grade puzzles.csv -o graded.csv
  wordladder grade pairs.csv --dict english --difficulty hard,expert --sort
)";

void solve_file(Session& session, std::vector<Column> own) {
  const Arguments& arguments = session.arguments();
  if (arguments.has("convention")) own.push_back(Column::answer);
  if (session.words().must_name_rules()) own.insert(own.begin(), Column::rules);
  SolveOptions options{.own = std::move(own),
                       .table = table_options(arguments),
                       .prefix = arguments.text("prefix"),
                       .convention = convention_option(arguments).value_or(Convention::programmers),
                       .kept = difficulty_option(arguments),
                       .sorts = arguments.has("sort")};
  PuzzleFile file = session.open_puzzles(session.input_path(), input_options(arguments), true);
  const bool may_be_open = !file.layout().has(Column::words) || session.words().is_dictionary_given();
  if (may_be_open) options.own.push_back(Column::dictionary);
  solve_rows(session, file, std::move(options));
}

void run_solve(Session& session) {
  using enum Column;
  solve_file(session,
             session.arguments().has("path") ? std::vector{steps, status, path, ladders} : std::vector{steps, status});
}

void run_grade(Session& session) {
  using enum Column;
  solve_file(session, {steps, status, path, ladders, difficulty, score, tags});
}

std::vector<OptionGroup> groups_with(std::vector<Option> own) {
  own.push_back(rules_option());
  own.push_back({"convention", "NAME", "also append answer, as programmers, leetcode127 or leetcode433 counts it"});
  own.push_back({"prefix", "TEXT", "append the results under prefixed names, and recompute nothing in place"});
  return {{"Results", std::move(own)}, input_group(), words_group(), table_group()};
}

}  // namespace

Command solve_command() {
  return {"solve",     "find the fewest steps for each row of a file",
          solve_usage, groups_with({{"path", "", "also append a shortest ladder, and how many there are"}}),
          1,           "row",
          run_solve};
}

Command grade_command() {
  return {"grade",
          "solve each row, and say how hard it is",
          grade_usage,
          groups_with({{"difficulty", "LIST", "keep only these: easy, medium, hard, expert, unsolvable"},
                       {"sort", "", "from the lowest score to the highest"}}),
          1,
          "row",
          run_grade};
}

}  // namespace wordladder
