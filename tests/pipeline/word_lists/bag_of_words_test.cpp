#include "pipeline/word_lists/word_list.hpp"
#include "tests/support/shell.hpp"

namespace wordladder {
namespace {

std::string bag_in(File input) {
  std::vector<std::string> words;
  read_word_list(std::move(input), ListKind::bag, {},
                 [&](const ListEntry& entry) { words.emplace_back(entry.cells(ListColumn::word)); });
  return joined(words);
}

TEST_CASE("every word of a bag counts, but for comments and headings", "[reading]") {
  const auto file = [](const std::string& name) { return bag_in({SOURCE_FOLDER "/tests/data/reported/" + name}); };
  CHECK(file("list-bullets.txt") == "cord card");
  CHECK(file("list-numbered.txt") == "cake lake make gate late name flame snake");
  CHECK(file("list-headed.txt") == "map tap cap bag tag wag ham jam win fin bin lid kid hid zip dip");
  CHECK(file("list-forms.txt") == "calm calmly foot feet plant stone bring learn");
  CHECK(file("list-column-names.txt") == "rain text level paint train");
  for (const char* text : {"• cat\n• cot\n", "a) cat b) cot", "cat;\n; a comment\n;cot\n", ";comment\ncat\ncot\n",
                           "a) cat\nb) cot\n", "Cat\nCot\n", "CAT; COT.", "# pets\ncat # one\n* cot\n",
                           "word,note\ncat,a pet\ncot,a bed\n", R"(["cat", "cot"])", "**Week 2**\n1) cat  2) cot\n"}) {
    INFO(text);
    CHECK(bag_in({"bag", text}) == "cat cot");
  }
  CHECK_THROWS_WITH(bag_in({"bag", "# nothing yet\n"}), "bag: there are no words in it");
}

TEST_CASE("a bulleted blocklist blocks, and a notice lists its words", "[reading]") {
  const Shell shell;
  const std::string path =
      shell.succeeds("wordladder ladder cold warm --blocklist $DATA/reported/list-bullets.txt", {"2 words: cord card"})
          .output;
  CHECK(path.starts_with("cold "));
  CHECK_FALSE((mentions(path, "cord") || mentions(path, "card")));
}

TEST_CASE("clues need no header, and a theme is one in any case", "[reading]") {
  const Shell shell;
  const std::string generate = "cd $DATA/reported; wordladder generate --words all --seed 1 --count 1 ";
  CHECK(mentions(shell.output(generate + "--begin germ --target team --clues clues-no-header.csv"),
                 "Part of a school year"));
  CHECK(shell.output(generate + "--theme theme-case.csv --columns theme") == "theme\nPETS\n");
  CHECK(shell.output(generate + "--theme - --columns theme",
                     R"([{"word":"cat","theme":["pets, small"]},{"word":"dog","theme":["pets, small"]}])") ==
        "theme\n\"pets, small\"\n");
}

}  // namespace
}  // namespace wordladder
