#include "pipeline/cli/solve_rows.hpp"
#include "pipeline/commands/commands.hpp"

namespace wordladder {
namespace {

constexpr const char* check_usage = R"(usage: wordladder check [FILE] [OPTIONS]

Marks attempts. Each row has a puzzle, or with --puzzles its id, and an attempt. The row is kept, and gets
steps, verdict, taken, fault, remaining and hint. The verdict is shortest, longer, unfinished,
not-a-word, illegal-step or no-ladder. A wrong attempt is data, and no failure.

examples:
  wordladder check attempts.csv -o marked.csv
  wordladder check results.csv --puzzles puzzles.csv --columns id,verdict,hint
)";

void run_check(Session& session) {
  const Arguments& arguments = session.arguments();
  InputOptions options = input_options(arguments);
  std::optional<PuzzleSet> set;
  if (arguments.has("puzzles")) {
    PuzzleFile puzzles = session.open_other_set(arguments.text("puzzles"),
                                                {.strict = options.strict, .ends_may_differ = options.ends_may_differ});
    set.emplace(puzzles, session.notifier());
    options.needed = {Column::id};
    options.map.emplace(Column::words, "");
  }
  options.needed.push_back(Column::attempt);
  PuzzleFile file = session.open_puzzles(session.input_path(), options, true);
  using enum Column;
  solve_rows(session, file,
             {.own = {steps, verdict, taken, fault, remaining, hint},
              .table = table_options(arguments),
              .prefix = arguments.text("prefix"),
              .set = set ? &*set : nullptr});
}

}  // namespace

Command check_command() {
  const OptionGroup own{
      "Attempts",
      {{"puzzles", "SET", "the puzzles that the rows name by id"},
       rules_option(),
       {"prefix", "TEXT", "append the results under prefixed names, and recompute nothing in place"}}};
  return {"check",     "mark people's or programs' attempts",
          check_usage, {own, input_group(), words_group(), table_group()},
          1,           "attempt",
          run_check};
}

}  // namespace wordladder
