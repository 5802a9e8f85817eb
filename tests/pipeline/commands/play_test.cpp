#include "tests/support/shell.hpp"

namespace wordladder {
namespace {

TEST_CASE("the game is played in a browser, and agrees with check", "[play]") {
  const Shell shell;
  if (!shell.has("chromium chromedriver /usr/lib/python3/dist-packages/selenium")) return;
  CHECK(shell.output("/usr/bin/python3 $SOURCE/tests/pipeline/publish/play.py") == "played\n");
  CHECK(std::stoi(shell.output("wordladder generate --count 365 --seed 1 --words all --length 4 --clued --from "
                               "2030-01-01 | wordladder play | wc -c")) < 300'000);
}

}  // namespace
}  // namespace wordladder
