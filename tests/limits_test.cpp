#include "tests/support/shell.hpp"

namespace wordladder {
namespace {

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
  shell.succeeds("wordladder solve", {}, nested(32));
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
  shell.succeeds("wordladder generate --count 100000 --seed 1 | tee set.csv | wordladder verify",
                 {"100000 rows: 0 wrong"});
  CHECK(
      shell.fails(1, "awk -F, -v OFS=, 'NR == 77777 { $5++ } 1' set.csv | wordladder verify --columns line,column", {})
          .output == "line,column\n77777,steps\n");
  CHECK(shell.output("ulimit -v 600000; wordladder worksheet set.csv --no-answers | grep -c '<article'") == "100000\n");
}

}  // namespace
}  // namespace wordladder
