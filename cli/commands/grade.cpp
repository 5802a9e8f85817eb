#include "cli/commands/commands.hpp"

namespace wordladder {
namespace {

constexpr const char* grade_usage = R"(usage: wordladder grade [FILE] [OPTIONS]

Keeps each row and appends steps, status, path, ladders, difficulty, score and tags.

examples:
  wordladder grade puzzles.csv -o graded.csv
  wordladder grade pairs.csv --dict english --difficulty hard,expert --sort
)";

void run_grade(Session& session) {
  GradeOptions options;
  session.start(options_of(options));
  const File input = session.input(true);
  session.engine().grade_table(input, options, session.table(), session.output(), session.context());
}

}  // namespace

Command grade_command() {
  return {"grade", "solve each row, and say how hard it is", grade_usage, 1, "row", run_grade};
}

}  // namespace wordladder
