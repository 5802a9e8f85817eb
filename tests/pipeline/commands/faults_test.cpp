#include "tests/support/shell.hpp"

namespace wordladder {
namespace {

TEST_CASE("a bad option exits 2 and is named", "[faults]") {
  const Shell shell;
  for (const std::string option :
       {"--count -1", "--count 1e3", "--seed x", "--threads 0", "--length 6-3", "--length 65", "--words 0",
        "--steps 2-3-4", "--difficulty easy=nan", "--unsolvable 1.5", "--format xml", "--columns nope", "--dict nope",
        "--begin a.b", "--keep-letters n", "--output x.pdf"}) {
    shell.fails(2, "wordladder generate " + option, {option.substr(0, option.find(' '))});
  }
  shell.fails(2, "wordladder generate -o x.sqlite", {".import"});
  shell.fails(2, "wordladder generate -o x.csv.gz", {"compressed"});
  shell.fails(2, "wordladder generate -o x.XLSX", {"--excel"});
  shell.fails(2, "wordladder solve --encoding nope", {"--encoding"});
  shell.fails(2, "wordladder genrate", {"did you mean generate"});
  shell.fails(2, "wordladder generate --sede 1", {"did you mean --seed"});
  CHECK(shell.output(
            "for c in generate solve grade verify check ladder dict worksheet play testset judge; do wordladder $c "
            "--help; done | grep -c examples:") == "11\n");
}

TEST_CASE("a request that cannot be met says what binds", "[faults]") {
  const Shell shell;
  shell.fails(2, "wordladder generate --length 10 --steps 30", {"--steps", "at most 17"});
  shell.fails(2, "wordladder generate --length 10 --steps 30 --words all", {"--steps", "more than"});
  shell.fails(2, "wordladder generate --difficulty easy --steps 9", {"easy puzzles have"});
  shell.fails(2, "wordladder generate --length 10 --count 5000 --difficulty easy", {"found ", " of 5000"});
  shell.fails(2, "wordladder generate --count 900000000", {"at most"});
}

TEST_CASE("an earlier output file survives every failure", "[faults]") {
  const Shell shell;
  shell.write("out.csv", "earlier\n");
  shell.fails(2, "ulimit -f 8; wordladder generate --count 500 -o out.csv", {"cannot write out.csv"});
  shell.fails(2, "wordladder solve -o out.csv", {"never closes"}, "begin,target\na,b\n\"");
  for (const std::string signal : {"INT", "KILL"}) {
    const std::string endless = "(echo begin,target,words; yes a,b,b || true) | timeout --foreground -s " + signal;
    CHECK(shell.run(endless + " 0.3 wordladder solve -o out.csv").exit_code > 2);
  }
  CHECK(shell.output("ls -A; cat out.csv") == "out.csv\nearlier\n");
  shell.fails(2, "wordladder generate -o missing/out.csv", {"missing/out.csv", "No such file"});
  shell.fails(2, "wordladder generate >/dev/full", {"No space left"});
}

TEST_CASE("output may be the input, a link, a device or a pipe that closes", "[faults]") {
  const Shell shell;
  shell.write("a.csv", "begin,target,words\na,b,b\n");
  CHECK(shell.output("chmod 640 a.csv; ln -s a.csv link.csv; wordladder solve a.csv -o link.csv; readlink link.csv; "
                     "stat -c %a a.csv; cat a.csv") == "a.csv\n640\nbegin,target,words,steps,status\na,b,b,1,solved\n");
  CHECK(shell.output("mkfifo pipe; wordladder ladder cat cot -o pipe & cat pipe; wait; test -p pipe") == "cat cot\n");
  CHECK(shell.fails(0, "wordladder generate --seed 1 --count 5000 | head -1", {}).errors.empty());
}

TEST_CASE("a verdict that was not reached is not success", "[faults]") {
  const Shell shell;
  shell.output("(echo begin,target,words,steps; seq 20000 | sed 's/.*/a,b,b,1/'; echo a,b,b,2) >late.csv");
  // The reader has gone before the program starts.
  const std::string closed = "exec 3> >(true); wait $!; wordladder ";
  shell.fails(2, closed + "verify late.csv >&3", {"before a verdict"});
  shell.fails(2, closed + "judge --threads 1 -- echo 1 >&3", {"before a verdict"},
              "begin,target,words\na,b,b\naa,bb,ab bb\n");
  shell.fails(1, closed + "verify >&3", {}, "begin,target,words,steps\na,b,b,2\n");
}

TEST_CASE("a closed stream sends nothing into the output file", "[faults]") {
  const Shell shell;
  shell.write("pairs.csv", "begin,target\ncat,cot\n");
  CHECK(shell.output("wordladder solve pairs.csv -o out.csv 2>&- <&-; cut -d, -f1-4 out.csv") ==
        "begin,target,steps,status\ncat,cot,1,solved\n");
  shell.fails(2, "wordladder solve -o out.csv <&-", {"cannot read standard input"});
  shell.fails(2, "wordladder solve pairs.csv >&-", {"cannot write standard output"});
}

TEST_CASE("every cell that a spreadsheet would run is guarded", "[faults]") {
  const Shell shell;
  for (const std::string start : {"=", "+", "-", "@", "\t", "\r", "\n", "＝", "＋", "－", "＠"}) {
    CHECK(mentions(shell.output("wordladder solve --columns note", "begin,target,note\na,b,\"" + start + "x\"\n"),
                   "'" + start + "x"));
  }
}

TEST_CASE("long work shows progress while its rows go to the terminal", "[faults]") {
  const Shell shell;
  shell.write("slow.sh", "(echo begin,target; echo cat,cot; sleep 1.5) | wordladder solve");
  const std::string seen = shell.output("script -qec 'bash slow.sh' /dev/null");
  CHECK(mentions(seen, "\x1b[K0 rows, "));
  CHECK(mentions(seen, "\ncat,cot,1,solved"));
}

TEST_CASE("many threads under a tight memory limit still finish", "[limits]") {
  const Shell shell;
  CHECK(shell.output("for threads in 1 32 256; do (ulimit -v 1000000; wordladder generate --count 20000 --seed 1 "
                     "--threads $threads | cksum); done | uniq | wc -l") == "1\n");
}

TEST_CASE("each limit gives a refusal that names it, within 2 GiB", "[limits]") {
  const Shell shell;
  const std::string cap = "ulimit -v 2097152; set +o pipefail; ";
  const std::string solve = " | wordladder solve --threads 2";
  shell.fails(2, cap + "(printf 'begin,target,words\\na,b,'; yes b | tr '\\n' ' ')" + solve, {"line 2", "64 MiB"});
  shell.fails(2, cap + "(printf 'begin,target,words\\na,b,\"'; yes a,b,b)" + solve, {"line 2", "quote"});
  shell.fails(2, cap + "yes , | tr -d '\\n'" + solve, {"64 MiB"});
  shell.fails(2, cap + "(echo a; echo b; seq 10000000) | wordladder ladder a b --dict -", {"10 million"});
  shell.fails(1, "wordladder solve", {"64 letters"}, "begin,target,words\na,b," + std::string(65, 'a'));
  const auto nested = [](std::size_t depth) {
    return R"({"begin":"a","target":"b","x":)" + std::string(depth - 1, '[') + std::string(depth - 1, ']') + "}";
  };
  shell.fails(0, "wordladder solve", {}, nested(32));
  shell.fails(2, "wordladder solve", {"32 deep"}, nested(33));
  shell.fails(2, "wordladder solve", {"32 deep"}, nested(100'000));
}

TEST_CASE("large lists and large sets come out right", "[limits]") {
  const Shell shell;
  CHECK(shell.output("ulimit -v 2097152; (printf 'begin,target,words\\n00000,99999,'; seq -w 0 99999 | paste -sd' ') |"
                     "wordladder grade --threads 2 | tee row.csv | wordladder solve -q --columns steps,ladders; "
                     "wordladder verify -q row.csv") == "steps,ladders\n5,120\nline,id,column,claimed,actual\n");
  CHECK(shell.output("printf '%s\\n' {a..z}{a..z}{a..z}{a..z} | wordladder dict - | tail -1") ==
        "4,456976,22848800,1,0,456976,4\n");
  shell.fails(0, "wordladder generate --count 100000 --seed 1 | tee set.csv | wordladder verify",
              {"100000 rows: 0 wrong"});
  CHECK(
      shell.fails(1, "awk -F, -v OFS=, 'NR == 77777 { $5++ } 1' set.csv | wordladder verify --columns line,column", {})
          .output == "line,column\n77777,steps\n");
}

TEST_CASE("the script rebuilds the built-in dictionaries", "[scowl]") {
  const Shell shell;
  if (!shell.has("/usr/share/dict/scowl")) return;
  CHECK(shell.output("$SOURCE/dictionaries/rebuild .; for list in *; do cmp $list $SOURCE/dictionaries/$list; echo "
                     "$list; done | wc -l") == "3\n");
}

}  // namespace
}  // namespace wordladder
