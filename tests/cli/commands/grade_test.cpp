#include "tests/support/shell.hpp"

namespace wordladder {
namespace {

TEST_CASE("stale results are recomputed, and other people's columns are not", "[cli]") {
  const Shell shell;
  CHECK(shell.succeeds("wordladder grade", {"recomputing"}, "begin,target,words,Ladders,difficulty\na,b,b,7,hard\n")
            .output.starts_with("begin,target,words,ladders,difficulty,steps,status,path,score,tags\na,b,b,1,easy,"));
  const std::string gradebook = "begin,target,words,score\na,b,b,85\n";
  shell.fails(2, "wordladder grade", {"score", "--prefix"}, gradebook);
  shell.fails(2, "wordladder grade", {"--prefix"}, "begin,target,score\na,b,85.0\na,c,92.5\n");
  CHECK(shell.output("wordladder solve --prefix wl_", gradebook) ==
        "begin,target,words,score,wl_steps,wl_status\na,b,b,85,1,solved\n");
  CHECK(shell.output("wordladder grade --sort --difficulty easy,unsolvable --columns target",
                     "begin,target\ncat,zzz\ncat,dog\nape,man\ncat,cot\n") == "target\ncot\ndog\nzzz\n");
}

TEST_CASE("an open set remembers its dictionary", "[cli]") {
  const Shell shell;
  shell.write("ko.txt", "사과\n사자\n모자\n과자\n모기\n아기\n");
  CHECK(shell
            .output(
                "wordladder generate --dict english-common --words all --length 4 -o a.csv; wordladder verify a.csv;"
                "wordladder generate --dict ko.txt --words all --length 2 --count 4 -o ko.csv; wordladder verify "
                "ko.csv --dict ko.txt;"
                "wordladder generate --dict ko.txt --words 4 --length 2 --count 3 --exclude ko.csv | wordladder verify")
            .size() == 90);
  shell.fails(2, "wordladder verify a.csv --dict english", {"english-common@", "line 2"});
  shell.fails(2, "wordladder verify ko.csv", {"ko.txt@", "--dict"});
}

}  // namespace
}  // namespace wordladder
