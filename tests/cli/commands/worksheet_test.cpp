#include "tests/support/shell.hpp"

namespace wordladder {
namespace {

TEST_CASE("a worksheet hides the answer, but for its hints and its key", "[cli]") {
  const Shell shell;
  const std::string puzzle = "begin,target\ncold,warm\n";
  const auto count = [&](const std::string& options, const std::string& text) {
    return shell.output("wordladder worksheet " + options + " | (grep -o '" + text + "' || true) | wc -l", puzzle);
  };
  CHECK(count("", "<mark>") == "4\n");
  CHECK(count("--no-answers", "<mark>") == "0\n");
  CHECK(count("", "<span></span>") == "12\n");
  CHECK(count("--hints 1", "<span></span>") == "8\n");
  CHECK(count("--hints 9", "<span></span>") == "4\n");
  CHECK(count("--title '<script>'", "<script>") == "0\n");
}

}  // namespace
}  // namespace wordladder
