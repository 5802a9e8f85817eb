#include "tests/support/shell.hpp"

namespace wordladder {
namespace {

TEST_CASE("an export reads back as the same dictionary", "[cli]") {
  const Shell shell;
  for (const std::string name : {"english-common", "korean"}) {
    CHECK(shell.output("name=" + name + R"(; wordladder dict $name --export -o a.csv
      wordladder dict a.csv --export -o b.json; wordladder dict b.json --export | cmp - a.csv
      wordladder generate --words all --count 3 --dict $name | wordladder verify --dict a.csv | wc -l)") == "1\n");
  }
  CHECK(shell.output("wordladder dict --export --length 3 --vocabulary early | grep ^cat, | cut -d, -f1-4") ==
        "cat,true,,early\n");
  CHECK(shell.output("wordladder dict --rules add-remove,change english-common | tail -1 | cut -d, -f1,3") ==
        "all,54628\n");
}

}  // namespace
}  // namespace wordladder
