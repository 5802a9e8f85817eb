#include "solver/puzzle/puzzle.hpp"

#include "solver/dictionary/built_in.hpp"
#include "solver/dictionary/dictionary_builder.hpp"
#include "tests/support/catch.hpp"

namespace wordladder {
namespace {

TEST_CASE("ids and fingerprints never change", "[solver]") {
  CHECK(puzzle_id({"hit", "cog", "hot dot dog lot log cog"}) == "pd56bde04030a7943");
  CHECK(puzzle_id({"hit", "cog", "cog log lot dog dot hot hot"}) == "pd56bde04030a7943");
  CHECK(find_built_in("english@b541989ff93969ba") != nullptr);
  CHECK(find_built_in("english-common")->fingerprint() == "a170d9ebadc8cec5");
}

}  // namespace
}  // namespace wordladder
