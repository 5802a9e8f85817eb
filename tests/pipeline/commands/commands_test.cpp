#include "tests/support/shell.hpp"

namespace wordladder {
namespace {

TEST_CASE("1, 2 and 8 threads give the same bytes", "[cli]") {
  const Shell shell;
  for (const char* options : {"--count 2500 --unsolvable 0.1", "--count 1500 --words all --length 3"}) {
    CHECK(shell.output(std::string("for n in 1 2 8; do wordladder generate --seed 1 --threads $n ") + options +
                       " >set$n; cut -d, -f2-4 set$n | wordladder grade --threads $n >graded$n; done;"
                       "cmp set1 set2; cmp set1 set8; cmp graded1 graded2; cmp graded1 graded8;"
                       "cut -d, -f2-6,8-11 set1 | cmp - <(cut -d, -f1-5,7- graded1); wordladder verify set1") ==
          "line,id,column,claimed,actual\n");
  }
}

TEST_CASE("a seed gives the same puzzles with any compiler", "[cli]") {
  const Shell shell;
  CHECK(shell.output("wordladder generate --count 300 --seed 1 | cksum") == "706880972 78171\n");
  CHECK(shell.output("wordladder generate --count 40 --seed 1 --words all | cksum") == "2099599937 5144\n");
  CHECK(shell.output("wordladder testset --seed 1 | cksum") == "1830455649 5557\n");
}

TEST_CASE("files of every released format still open", "[cli]") {
  const Shell shell;
  CHECK(shell.output("for file in $DATA/format-*/* $DATA/mistakes.jsonl; do wordladder verify $file;"
                     "wordladder grade $file -o copy.jsonl; wordladder verify copy.jsonl; done | uniq -c | xargs") ==
        "20 line,id,column,claimed,actual\n");
}

TEST_CASE("solve keeps every row and column, and reports bad rows by line", "[cli]") {
  const Shell shell;
  const Ran ran = shell.fails(
      1, "wordladder solve --path --convention leetcode433",
      {"line 4", "differ in length", "line 5", "'\\x1b[2J'", "line 6", "empty"},
      "note,Start,target,words\n\"two\nlines\",HIT,hot,Hot\n=1+1,hit,cogs,x\n-5,a,b,\x1b[2J\n,a,b,\n@,a,b,[]\n");
  CHECK(ran.output ==
        "note,begin,target,words,steps,status,path,ladders,answer\n\"two\nlines\",hit,hot,hot,1,solved,hit hot,1,1\n"
        "'=1+1,hit,cogs,x,,error,,,\n-5,a,b,\x1b[2J,,error,,,\n,a,b,,,error,,,\n'@,a,b,[],0,unreachable,,0,-1\n");
  shell.fails(1, "wordladder solve --strict", {"classic limits"}, "begin,target,words\nhit,hot,hot\n");
  shell.fails(1, "wordladder solve", {"line 2", "more cells"}, "begin,target,words,note\nhit,hot,hot,a,b\n");
  CHECK(
      shell.fails(1, "(echo begin,target; seq 5000 | sed s/$/,/) | wordladder solve", {"5000 bad rows"}).errors.size() <
      2000);
}

TEST_CASE("formats carry values across unchanged", "[cli]") {
  const Shell shell;
  const std::string records =
      R"({"begin":"a","target":"b","words":["b"],"n":123456789012345678901.10,"x":{"y": [null, "\""]}}
{"beginWord":"a","target":"c","words":[],"new":true,"score":1.0}
)";
  CHECK(
      shell.output("wordladder solve --format jsonl", records) ==
      R"({"begin":"a","target":"b","words":["b"],"n":123456789012345678901.10,"x":{"y":[null,"\""]},"steps":1,"status":"solved"}
{"begin":"a","target":"c","words":[],"steps":0,"status":"unreachable","score":1.0,"new":true}
)");
  shell.fails(0, "wordladder solve", {"1 record had keys"}, records);
  shell.fails(1, "wordladder solve", {"line 3", "not valid JSON"}, records + R"({"begin":"a","target":"b"} x)");
  CHECK(shell.output("wordladder solve --excel --no-escape --columns n,steps -o out.tsv; cat out.tsv",
                     "begin,target,n\nhit,hot,=1\n") == "\xef\xbb\xbfn\tsteps\r\n=1\t1\r\n");
}

TEST_CASE("stale results are recomputed, and other people's columns are not", "[cli]") {
  const Shell shell;
  CHECK(shell.fails(0, "wordladder grade", {"recomputing"}, "begin,target,words,Ladders,difficulty\na,b,b,7,hard\n")
            .output.starts_with("begin,target,words,ladders,difficulty,steps,status,path,score,tags\na,b,b,1,easy,"));
  const std::string gradebook = "begin,target,words,score\na,b,b,85\n";
  shell.fails(2, "wordladder grade", {"score", "--prefix"}, gradebook);
  shell.fails(2, "wordladder grade", {"--prefix"}, "begin,target,score\na,b,85.0\na,c,92.5\n");
  CHECK(shell.output("wordladder solve --prefix wl_", gradebook) ==
        "begin,target,words,score,wl_steps,wl_status\na,b,b,85,1,solved\n");
  CHECK(shell.output("wordladder grade --sort --difficulty easy,unsolvable --columns target",
                     "begin,target\ncat,zzz\ncat,dog\nape,man\ncat,cot\n") == "target\ncot\ndog\nzzz\n");
}

TEST_CASE("verify names each wrong claim", "[cli]") {
  const Shell shell;
  const std::string claims =
      "id,begin,target,words,steps,status,path,ladders,return\n"
      "a,hit,cog,hot dot dog lot log cog,4.0,solved,hit hot lot log cog,2,5\n"
      "b,hit,cog,hot dot dog cog,3,unreachable,hit hot hog dog cog,2,4\n";
  CHECK(shell.fails(1, "wordladder verify --convention leetcode127", {"5 wrong"}, claims).output ==
        "line,id,column,claimed,actual\n3,b,steps,3,4\n3,b,status,unreachable,solved\n"
        "3,b,path,hit hot hog dog cog,hit hot dot dog cog\n3,b,ladders,2,1\n3,b,return,4,5\n");
  shell.fails(2, "wordladder verify", {"nothing to check"}, "begin,target,steps\nhit,cog,\n");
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

TEST_CASE("exclusions and blocklists limit what is generated", "[cli]") {
  const Shell shell;
  shell.write("words.txt", "cat\ncot\ndot\ndog\ntit\ntot\n");
  shell.write("more.txt", "DOG\n");
  shell.write("old.csv", "begin,target\ndot,cat\n");
  const std::string generate = "wordladder generate --dict words.txt --words all --steps 2 --count 99 ";
  shell.fails(2, generate, {"found 4 of 99"});
  shell.fails(2, generate + "--no-blocklist", {"found 6 of 99"});
  shell.fails(2, generate + "--blocklist more.txt", {"found 2 of 99"});
  shell.fails(2, generate + "--exclude old.csv", {"found 3 of 99"});
}

TEST_CASE("ladder lists, draws and explains", "[cli]") {
  const Shell shell;
  shell.write("w.txt", "hot\ndot\ndog\nlot\nlog\ncog\nzzz\nhit\n");
  CHECK(shell.output("wordladder ladder HIT cog --dict w.txt --all") == "hit hot dot dog cog\nhit hot lot log cog\n");
  CHECK(shell.fails(0, "wordladder ladder hit cog --dict w.txt --all --limit 1", {"1 of 2"}).output ==
        "hit hot dot dog cog\n");
  CHECK(shell.output("wordladder ladder hit cog --dict w.txt --dot | grep -c -- '->'") == "7\n");
  shell.fails(1, "wordladder ladder hit zzz --dict w.txt", {"cut off"});
  shell.fails(1, "wordladder ladder cold wram", {"'wram' is not in english", "warm"});
}

TEST_CASE("a terminal gets a summary, and a pipe gets none", "[cli]") {
  const Shell shell;
  CHECK(shell.run("wordladder generate --seed 1").errors.empty());
  const std::string seen = shell.output("script -qec 'wordladder generate --seed 1 -o a.csv' /dev/null");
  CHECK((mentions(seen, "20 puzzles in") && mentions(seen, "expert     ####")));
}

}  // namespace
}  // namespace wordladder
