#include "tests/support/shell.hpp"

namespace wordladder {
namespace {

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
  CHECK(shell.succeeds("wordladder generate --seed 1 --count 5000 | head -1", {}).errors.empty());
}

TEST_CASE("a closed stream sends nothing into the output file", "[faults]") {
  const Shell shell;
  shell.write("pairs.csv", "begin,target\ncat,cot\n");
  CHECK(shell.output("wordladder solve pairs.csv -o out.csv 2>&- <&-; cut -d, -f1-4 out.csv") ==
        "begin,target,steps,status\ncat,cot,1,solved\n");
  shell.fails(2, "wordladder solve -o out.csv <&-", {"cannot read standard input"});
  shell.fails(2, "wordladder solve pairs.csv >&-", {"cannot write standard output"});
}

}  // namespace
}  // namespace wordladder
