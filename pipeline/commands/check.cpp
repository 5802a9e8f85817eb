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
  CheckOptions options;
  session.start(options_of(options));
  session.engine().check_table(session.input(true), options, session.table(), session.output(), session.context());
}

}  // namespace

Command check_command() {
  return {"check", "mark people's or programs' attempts", check_usage, 1, "attempt", run_check};
}

}  // namespace wordladder
