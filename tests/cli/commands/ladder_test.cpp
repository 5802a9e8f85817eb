#include "tests/support/shell.hpp"

namespace wordladder {
namespace {

TEST_CASE("ladder lists, draws and explains", "[cli]") {
  const Shell shell;
  shell.write("w.txt", "hot\ndot\ndog\nlot\nlog\ncog\nzzz\nhit\n");
  CHECK(shell.output("wordladder ladder HIT cog --dict w.txt --all") == "hit hot dot dog cog\nhit hot lot log cog\n");
  CHECK(shell.succeeds("wordladder ladder hit cog --dict w.txt --all --limit 1", {"1 of 2"}).output ==
        "hit hot dot dog cog\n");
  CHECK(shell.output("wordladder ladder hit cog --dict w.txt --dot | grep -c -- '->'") == "7\n");
  shell.fails(1, "wordladder ladder hit zzz --dict w.txt", {"cut off"});
  shell.fails(1, "wordladder ladder cold wram", {"'wram' is not in english", "warm"});
}

TEST_CASE("ladder traces its search, and keeps to a vocabulary", "[cli]") {
  const Shell shell;
  const std::string ladder = "wordladder ladder hit cog --words 'hot dot dog lot log cog' ";
  CHECK(shell.output(ladder) == "hit hot dot dog cog\n");
  CHECK(shell.output(ladder + "--trace") == "hit\nhot\ndot lot\ndog log\ncog\n");
  CHECK(shell.output(ladder + "--trace --format csv | sed -n 1,2p") == "level,words\n0,hit\n");
  CHECK(shell.fails(1, "wordladder ladder hit cog --words hot,dot,cog --trace", {"runs dry"}).output ==
        "hit\nhot\ndot\n");
  CHECK(shell.output("wordladder ladder cqt cot --trace | sed -n 1p") == "cqt\n");
  shell.write("few.txt", "hat\nhot\ndot\n");
  CHECK(shell.succeeds("wordladder ladder cat dog --vocabulary few.txt", {"longer than par"}).output ==
        "cat hat hot dot dog\n");
  shell.fails(1, "wordladder ladder cat pig --vocabulary few.txt", {"vocabulary"});
}

}  // namespace
}  // namespace wordladder
