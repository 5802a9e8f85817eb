#include "tests/support/shell.hpp"

namespace wordladder {
namespace {

TEST_CASE("a command writes only its own columns", "[cli]") {
  const Shell shell;
  CHECK(shell.output("wordladder solve $DATA/reported/own-columns.csv | cut -d, -f1-6") ==
        "begin,target,path,difficulty,steps,status\ncat,dog,cat bat bag bog dog,hard,3,solved\n");
  CHECK(shell.output("wordladder solve --columns score", "begin,target,words,score\na,b,b,85.3\n") == "score\n85.3\n");
}

TEST_CASE("in a row with our id, all our columns are refreshed", "[cli]") {
  const Shell shell;
  const std::string set = shell.output("wordladder generate --seed 1 --count 5 --difficulty hard");
  CHECK(shell.output("sed 's/,hard,/,easy,/' | wordladder solve", set) == set);
}

TEST_CASE("results name their dictionary", "[cli]") {
  const Shell shell;
  const std::string pair = "begin,target\nmetre,mitre\n";
  shell.succeeds("wordladder solve --dict british | wordladder verify", {"0 wrong"}, pair);
  CHECK(shell.output("wordladder grade --dict british | head -1", pair).ends_with(",tags,dictionary\n"));
  CHECK(mentions(shell.output("wordladder solve --dict british | wordladder solve --dict english --accept-dict", pair),
                 ",english@"));
  shell.write("british", "cat\n");
  CHECK(shell.succeeds("wordladder solve --dict british --columns steps", {"./british"}, pair).output == "steps\n1\n");
}

TEST_CASE("a legal path with clues is the setter's, however long", "[cli]") {
  const Shell shell;
  const std::string row = "begin,target,path,clues\ncat,dog,cat bat bag bog dog,Club | Sack | Marsh\n";
  for (const std::string command : {"solve --path", "grade"}) {
    CHECK(shell.output("wordladder " + command + " --columns steps,path", row) ==
          "steps,path\n3,cat bat bag bog dog\n");
    shell.succeeds("wordladder " + command + " | wordladder verify", {"0 wrong"}, row);
  }
  shell.fails(1, "wordladder verify", {"1 wrong"}, "begin,target,path,clues\ncat,dog,cat bag dog,Sack\n");
  shell.succeeds("wordladder worksheet $DATA/reported/name-as-rung.csv", {"'dave'"});
}

TEST_CASE("words between arrows are a puzzle and its path", "[reading]") {
  const Shell shell;
  shell.succeeds("wordladder verify $DATA/reported/ladders.txt", {"2 claims", "0 wrong"});
  CHECK(shell.output("wordladder solve --columns begin,target,steps", "cold → warm\ncat -> cot -> dot -> dog\n") ==
        "begin,target,steps\ncold,warm,4\ncat,dog,3\n");
}

TEST_CASE("options settle a file's layout", "[reading]") {
  const Shell shell;
  const auto begins = [&](const std::string& options, std::string_view input) {
    return shell.output("wordladder solve --columns begin " + options + " | xargs", input);
  };
  shell.fails(2, "wordladder solve", {"--delimiter"}, "cat:dog\n");
  CHECK(begins("--delimiter :", "cat:dog\n") == "begin cat\n");
  CHECK(begins("--delimiter tab", "begin\ttarget\ncat\tdog\n") == "begin cat\n");
  CHECK(begins("--header", "from,stop\ncold,warm\n") == "begin cold\n");
  CHECK(begins("--no-header", "from,stop\ncold,warm\n") == "begin from cold\n");
  CHECK(begins("--input-format csv", "[note],begin,target\n{x},cat,dog\n") == "begin cat\n");
  CHECK(begins("--input-format jsonl", R"({"begin":"cat","target":"dog"})") == "begin cat\n");
  shell.fails(2, "wordladder solve --input-format jsonl", {"line 1", "JSON"}, "cat,dog\n");
  shell.fails(2, "wordladder solve --header --no-header", {"--header"}, "cat,dog\n");
}

}  // namespace
}  // namespace wordladder
