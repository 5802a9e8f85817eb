#include "cli/commands/commands.hpp"

namespace wordladder {
namespace {

constexpr const char* compose_usage = R"(usage: wordladder compose [FILE] [OPTIONS]

Fills in what is blank, and changes nothing else. A row with ends gets a clued ladder, a path gets its missing clues,
and a row with no ends gets a new puzzle that suits the set.

examples:
  printf 'begin,target\nfour,five\n' | wordladder compose
  wordladder compose year.csv -o year.csv
)";

void run_compose(Session& session) {
  ComposeOptions options;
  session.start(options_of(options));
  const Engine engine = session.engine();
  session.settle_seed(options.generate.seed);
  const File input = session.input(true);
  engine.compose_table(input, options, session.table(), session.output(), session.context());
}

}  // namespace

Command compose_command() {
  return {"compose", "fill in the blank puzzles, ladders and clues of a set", compose_usage, 1, "row", run_compose};
}

}  // namespace wordladder
