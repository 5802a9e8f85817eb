#include "tests/support/shell.hpp"

namespace wordladder {
namespace {

TEST_CASE("no output replaces a file that the command reads", "[faults]") {
  const Shell shell;
  shell.write("words.txt", "cat\ncot\ndot\ndog\n");
  shell.output(
      "wordladder generate --seed 1 --count 12 -o s.csv; ln -s s.csv soft.csv; ln s.csv hard.csv; cp words.txt w.csv;"
      "cp $DATA/solutions/right.py $SOURCE/publish/phrases/en.txt .;"
      "printf 'begin,target\\n# a note\\ncat,cot\\n' >noted.csv; cksum * >.sums");
  for (const std::string command : {"verify s.csv -o s.csv",
                                    "verify s.csv -o ./soft.csv",
                                    "verify hard.csv -o s.csv",
                                    "verify -o s.csv <s.csv",
                                    "solve s.csv >>s.csv",
                                    "solve s.csv --columns steps -o s.csv",
                                    "grade s.csv --difficulty easy -o s.csv",

                                    "grade noted.csv --sort -o noted.csv",
                                    "solve s.csv --dict w.csv -o w.csv",
                                    "generate --exclude s.csv -o s.csv",
                                    "generate --blocklist w.csv -o w.csv",
                                    "generate --words all --include w.csv -o w.csv",
                                    "dict w.csv -o w.csv",
                                    "ladder cat dog --dict w.csv -o w.csv",
                                    "check hard.csv --puzzles s.csv --map attempt=path -o s.csv",
                                    "worksheet s.csv -o s.csv",
                                    "play s.csv -o s.csv",
                                    "worksheet s.csv --lang en.txt -o en.txt",
                                    "judge s.csv --solution right.py -o s.csv",
                                    "judge s.csv --solution right.py -o right.py"}) {
    shell.fails(2, "wordladder " + command, {"write to another file"});
  }
  CHECK(shell.output("cksum * | diff - .sums").empty());
}

TEST_CASE("the output may be the input when it keeps all of it", "[faults]") {
  const Shell shell;
  shell.write("a.csv", "pupil,begin,target,attempt\nA,cat,cot,cot\n");
  CHECK(shell.output("for command in solve 'grade --sort' check; do wordladder $command a.csv -o a.csv; done;"
                     "wordladder solve a.csv --columns pupil,attempt,path,verdict") ==
        "pupil,attempt,path,verdict\nA,cot,cat cot,shortest\n");
}

}  // namespace
}  // namespace wordladder
