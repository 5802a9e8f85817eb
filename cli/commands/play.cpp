#include "cli/commands/commands.hpp"

namespace wordladder {
namespace {

constexpr const char* play_usage = R"(usage: wordladder play [FILE] [OPTIONS]

Makes one self-contained HTML file on which the set is played, offline. With a date column it opens on
today's puzzle. Players can download their results, which `wordladder check --puzzles FILE` marks.
Their progress outlives a new page with the same --name, or else the same title.

examples:
  wordladder play puzzles.csv --title "Class 4" -o play.html
)";

void run_play(Session& session) {
  GameOptions options;
  session.start(options_of(options));
  session.engine().write_game(session.input(), options, session.output(), session.context());
}

}  // namespace

Command play_command() {
  return {"play", "make a page on which a set is played", play_usage, 1, "puzzle", run_play, "html htm"};
}

}  // namespace wordladder
