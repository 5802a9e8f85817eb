#include "tests/support/shell.hpp"

namespace wordladder {
namespace {

TEST_CASE("a file keeps the edition that it names, and the default is the newest", "[cli]") {
  const Shell shell;
  const std::string first = "english@b541989ff93969ba";
  shell.write("old.csv", "begin,target,dictionary\ngray,grey," + first + "\n");
  for (const std::string dict : {"", " --dict english"})
    CHECK(shell.output("wordladder solve old.csv --columns status" + dict) == "status\nunreachable\n");
  CHECK(shell.output("wordladder solve old.csv --dict english --accept-dict --columns steps") == "steps\n1\n");
  CHECK(shell.output("wordladder ladder gray grey") == "gray grey\n");
  shell.fails(1, "wordladder ladder gray grey --dict " + first, {"'grey' is not in english"});
  CHECK(shell.output("wordladder dict --export | grep -cE '^(axe|grey|donut|sawn),false'") == "4\n");
}

TEST_CASE("a list in another language gets every language's blocklist", "[cli]") {
  const Shell shell;
  shell.write("mots.txt", "merde\nperde\nperle\nmerle\nparle\n");
  CHECK(shell.output("wordladder dict mots.txt --export --columns word,blocked | grep true") == "merde,true\n");
  CHECK(shell.output("wordladder dict --export --columns word,blocked | grep -E '^(bite|slave),'") ==
        "bite,false\nslave,true\n");
}

TEST_CASE("a page shows an offensive word only in a clued path", "[cli]") {
  const Shell shell;
  shell.succeeds("wordladder ladder shin suit", {"offensive", "--vocabulary common"});
  const std::string letters = " | wordladder worksheet | sed 's/<[^>]*>//g' | tr -d ' \\n' | grep -c shit || true";
  CHECK(shell.output("echo shin,suit | wordladder solve --path" + letters) == "0\n");
  CHECK(shell.output("echo shin,suit,shit skin skit" + letters) == "0\n");
  CHECK(shell.output("printf 'begin,target,path,clues\\nshin,suit,shin shit suit,Oath\\n'" + letters) == "1\n");
}

TEST_CASE("hints keep to the vocabulary that a row names, and off words that a school would not print", "[cli]") {
  const Shell shell;
  shell.write("tries.csv", "begin,target,vocabulary,attempt\nhead,tail,,\nhead,tail,early,\nsuave,slate,,\n");
  const std::string hints = shell.output("wordladder check tries.csv --columns hint");
  CHECK_FALSE(mentions(hints, "slave"));
  const std::string early = shell.output("wordladder ladder head tail --vocabulary early | cut -d' ' -f2");
  CHECK(shell.output("wordladder check tries.csv --columns hint | sed -n 3p") == early);
}

}  // namespace
}  // namespace wordladder
