// Any bytes are either refused or read as words of 1 to 64 letters that need no escaping.
#include "pipeline/word_lists/word_list.hpp"

#include "pipeline/text/utf8.hpp"
#include "solver/words/letters.hpp"
#include "tests/fuzz/grown_text.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) try {
  using namespace wordladder;
  const auto kind = static_cast<ListKind>(size / 2 % 5);
  const Spelling spelling = size % 2 == 0 ? Spelling() : Spelling::folding_accents("ñ");
  read_word_list({"list", grown_text(bytes, size)}, kind, spelling, [](const ListEntry& entry) {
    const std::string_view word = entry.cells(ListColumn::word);
    if (word.empty() || count_letters(word) > max_word_letters || !is_utf8(word) || !(entry.count >= 0)) std::abort();
    if (word.find_first_of(" ,\"<\\\n") != std::string_view::npos) std::abort();
  });
  return 0;
} catch (const wordladder::Refusal&) {
  return 0;
}
