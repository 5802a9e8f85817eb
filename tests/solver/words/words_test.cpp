#include <wordladder/errors.hpp>
#include "solver/dictionary/built_in.hpp"
#include "solver/dictionary/dictionary_builder.hpp"
#include "solver/puzzle/puzzle.hpp"
#include "solver/words/simd.hpp"
#include "solver/words/spelling.hpp"
#include "tests/support/catch.hpp"

namespace wordladder {
namespace {

TEST_CASE("words are lower-case NFC, and letters are what a reader sees", "[solver]") {
  const Spelling spelling;
  CHECK(spelling.clean("CAFE\u0301", "word") == "café");
  CHECK(spelling.clean("\u1112\u1161\u11ab7", "word") == "한7");
  CHECK(spelling.clean("ΟΔΟΣ", "word") == "οδος");
  CHECK(spelling.clean("ＨＩＴ", "word") == "hit");
  CHECK(count_letters(spelling.clean("q\u0308aकि", "word")) == 3);
  for (const char* bad : {"", "cold's", "a b", "\u0301a", "a😀", "\xff", "\u0d4e\""})
    CHECK_THROWS_AS(spelling.clean(bad, "word"), BadPuzzle);
  CHECK(spelling.clean(std::string(64, 'A'), "word").size() == 64);
  CHECK_THROWS_AS(spelling.clean(std::string(65, 'a'), "word"), BadPuzzle);
}

TEST_CASE("folding drops accents, but not kept letters or other marks", "[solver]") {
  CHECK(Spelling::folding_accents("").clean("Añejó", "word") == "anejo");
  CHECK(Spelling::folding_accents("Ñ").clean("An\u0303ejó", "word") == "añejo");
  CHECK(Spelling::folding_accents("").clean("한がकु", "word") == "한がकु");
}

TEST_CASE("ids and fingerprints never change", "[solver]") {
  CHECK(puzzle_id({"hit", "cog", "hot dot dog lot log cog"}) == "pd56bde04030a7943");
  CHECK(puzzle_id({"hit", "cog", "cog log lot dog dot hot hot"}) == "pd56bde04030a7943");
  CHECK(find_built_in("english")->fingerprint() == "b541989ff93969ba");
  CHECK(find_built_in("english-common")->fingerprint() == "a170d9ebadc8cec5");
}

TEST_CASE("the more frequent half of a counted list is common", "[solver]") {
  DictionaryBuilder builder;
  for (int number = 1000; number < 2000; ++number) builder.add(std::to_string(number), number);
  const auto dictionary = std::move(builder).build("counts");
  const Shelf& shelf = dictionary->shelf(4);
  CHECK(shelf.is_common(shelf.words.find("1500")));
  CHECK_FALSE(shelf.is_common(shelf.words.find("1499")));
}

TEST_CASE("every instruction set spots a fault at every place of a list", "[solver]") {
  for (const simd::Kernels& kernels : simd::supported_kernels()) {
    INFO(kernels.name);
    for (std::string list = "az"; list.size() < 120; list += " z09a") {
      REQUIRE(kernels.is_plain_list(list));
      REQUIRE(kernels.count_byte(list, ' ') == list.size() / 5);
      REQUIRE_FALSE(kernels.is_plain_list(list + " " + std::string(65, 'a')));
      for (std::size_t at = 0; at <= list.size(); ++at) {
        for (const char* fault : {"A", "{", "`", "/", ":", "é", "  "})
          REQUIRE_FALSE(kernels.is_plain_list(std::string(list).insert(at, fault)));
      }
    }
  }
}

}  // namespace
}  // namespace wordladder
