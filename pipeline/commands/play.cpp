#include "pipeline/commands/commands.hpp"
#include "pipeline/publish/game_html.hpp"

namespace wordladder {
namespace {

constexpr const char* play_usage = R"(usage: wordladder play [FILE] [OPTIONS]

Makes one self-contained HTML file on which the set is played, offline. With a date column it opens on
today's puzzle. Players can download their results, which `wordladder check --puzzles FILE` marks.

examples:
  wordladder play puzzles.csv --title "Class 4" -o play.html
)";

void run_play(Session& session) {
  const Arguments& arguments = session.arguments();
  PuzzleFile file = session.open_puzzles();
  const std::vector<Entry> entries =
      read_set(file, UnlistedRungs::refused, [&](const Batch& batch) { session.console().account(batch); });
  const Phrases phrases(arguments.text("lang", std::string(language_of(entries))), session.words().options().list_at,
                        session.notifier());
  session.write(game_html(entries, printable(arguments.text("title", phrases("title"))), phrases, session.words()));
}

}  // namespace

Command play_command() {
  const OptionGroup own{"Game",
                        {{"title", "TEXT", "the heading (default: Word ladders)"},
                         language_option(),
                         vocabulary_option("keep ladders and hints to early, school, common or a list"),
                         rules_option()}};
  return {"play",     "make a page on which a set is played",
          play_usage, {own, input_group(), words_group()},
          1,          "puzzle",
          run_play,   "html htm"};
}

}  // namespace wordladder
