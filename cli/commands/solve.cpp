#include "cli/commands/commands.hpp"

namespace wordladder {
namespace {

constexpr const char* solve_usage = R"(usage: wordladder solve [FILE] [OPTIONS]

Keeps each row, in order, and appends steps and status. The columns are begin, target and words;
without words, rows are solved over the dictionary, which is appended too.

examples:
  wordladder solve puzzles.csv --path -o solved.csv
  wordladder solve pairs.csv --dict words.txt --columns begin,target,steps
)";

void run_solve(Session& session) {
  SolveOptions options;
  session.start(options_of(options));
  const File input = session.input(true);
  session.engine().solve_table(input, options, session.table(), session.output(), session.context());
}

}  // namespace

Command solve_command() {
  return {"solve", "find the fewest steps for each row of a file", solve_usage, 1, "row", run_solve};
}

}  // namespace wordladder
