#include "tests/support/shell.hpp"

namespace wordladder {
namespace {

TEST_CASE("a file of another kind gets one refusal, with its true cause", "[reading]") {
  const Shell shell;
  shell.write("x.parquet", "PAR1\x15\x04\x15\xe0");
  shell.write("x.csv.zst", "\x28\xb5\x2f\xfd\x24");
  shell.write("x.pickle", "\x80\x04\x95");
  shell.fails(2, "wordladder solve x.parquet", {"Parquet", "as CSV"});
  shell.fails(2, "wordladder solve <x.csv.zst", {"compressed"});
  shell.fails(2, "wordladder solve x.pickle", {"binary"});
  shell.fails(2, "wordladder solve $DATA/reported/format-3/labelled-fields.txt", {"after a label", "begin,target"});
  shell.fails(2, "wordladder dict --export -o x.graphml", {".csv"});
  CHECK(shell.output("wordladder ladder cat cot --dot -o x.dot; head -c 7 x.dot") == "digraph");
}

TEST_CASE("advice does not depend on a file's name", "[reading]") {
  const Shell shell;
  shell.write("beginners.xlsx", "PK\x03\x04");
  shell.write("pupils.xlsx", "PK\x03\x04");
  CHECK(shell.fails(2, "wordladder check beginners.xlsx 2>&1 | sed s/beginners/pupils/", {}).output ==
        shell.fails(2, "wordladder check pupils.xlsx 2>&1", {}).output);
}

}  // namespace
}  // namespace wordladder
