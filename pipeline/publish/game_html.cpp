#include "pipeline/publish/game_html.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <boost/archive/iterators/base64_from_binary.hpp>
#include <boost/archive/iterators/transform_width.hpp>

#include "embedded/publish.hpp"
#include "pipeline/publish/cards.hpp"
#include "pipeline/publish/templates.hpp"

namespace wordladder {
namespace {

// A dictionary has words that nobody should meet by viewing the page's source.
std::string as_base64(const std::string& text) {
  using namespace boost::archive::iterators;
  using Encoder = base64_from_binary<transform_width<std::string::const_iterator, 6, 8>>;
  return {Encoder(text.begin()), Encoder(text.end())};
}

// A line for each kind of word: five numbers, and then the words of that kind.
std::string word_list_text(const PuzzleView& puzzle, const WordTest& vocabulary, const WordSource& source) {
  const Dictionary& dictionary = puzzle.dictionary != nullptr ? *puzzle.dictionary : source.dictionary();
  std::map<std::array<std::uint32_t, 5>, std::string> kinds;
  const auto add = [&](std::string_view word, bool is_common, std::uint32_t rarity) {
    const Blocklist& blocklist = source.blocklist();
    kinds[{blocklist.is_offensive(word), vocabulary && !vocabulary(word), blocklist.contains(word), !is_common, rarity}]
        .append(" ")
        .append(word);
  };
  if (puzzle.dictionary == nullptr) {
    for (const std::string_view word : split(puzzle.words, ' ')) add(word, true, 0);
  } else {
    const Shelf& shelf = dictionary.shelf(length_in_play(puzzle.begin, puzzle.rules));
    for (Vertex word = 0; word < shelf.words.size(); ++word)
      add(shelf.words[word], shelf.is_common(word), shelf.rarity[word]);
  }
  std::string text;
  for (const auto& [kind, words] : kinds) text += fmt::format("{}{}\n", fmt::join(kind, " "), words);
  return as_base64(text);
}

Fields puzzle_fields(const Entry& entry, std::size_t list, const Phrases& phrases) {
  if (!entry.date.empty() && !entry.day) {
    throw Refusal(
        fmt::format("the date {} of {} to {} could not be read, or its day and month could be either way round; write "
                    "it as 2030-01-31",
                    excerpt(entry.date), entry.puzzle.begin, entry.puzzle.target));
  }
  std::vector<std::string> captions{phrases(name_of(entry.difficulty)), date_caption(entry, phrases), entry.theme,
                                    entry.note};
  if (!entry.is_solved()) captions[0].clear();
  std::erase(captions, "");
  return fields({{"id", entry.id},
                 {"ladder", entry.is_solved() ? joined(entry.ladder) : entry.puzzle.begin + ' ' + entry.puzzle.target},
                 {"par", std::to_string(entry.is_solved() ? entry.par : -1)},
                 {"list", std::to_string(list)},
                 {"day", entry.day ? date_text(*entry.day) : ""},
                 {"caption", fmt::format("{}", fmt::join(captions, " · "))},
                 {"clues", list_of(entry.clues, [](const std::string& clue) {
                    return fields({{"clue", clue}});
                  })}});
}

}  // namespace

std::string game_html(const std::vector<Entry>& entries, const std::string& title, const Phrases& phrases,
                      const WordSource& words) {
  std::map<std::tuple<const Dictionary*, int, std::size_t, std::string_view, std::string_view>, std::size_t>
      list_numbers;
  Fields lists = Fields::type::list;
  StableHash identity;
  identity.add_line(title);
  const Fields puzzles = list_of(entries, [&](const Entry& entry) {
    const PuzzleView puzzle = entry.puzzle.view();
    const auto [list, is_new] = list_numbers.try_emplace({puzzle.dictionary, length_in_play(puzzle.begin, puzzle.rules),
                                                          puzzle.rules.index(), puzzle.words, entry.vocabulary_name},
                                                         list_numbers.size());
    if (is_new) {
      lists.push_back(fields({{"rules", puzzle.rules.names()},
                              {"how", phrases.describe(puzzle.rules)},
                              {"closed", puzzle.dictionary == nullptr},
                              {"words", word_list_text(puzzle, entry.vocabulary, words)}}));
    }
    identity.add_line(entry.id + puzzle_id(puzzle) + entry.date);
    return puzzle_fields(entry, list->second, phrases);
  });
  const auto phrase = [](const auto& named) { return fields({{"name", named.first}, {"text", named.second}}); };
  return render(embedded::game_html,
                fields({{"say", phrase_fields(phrases)},
                        {"phrases", list_of(phrases.all(), phrase)},
                        {"title", title},
                        {"identity", fmt::format("{:016x}", identity.value())},
                        {"folds_accents", words.spelling().folds_accents()},
                        {"has_turkish_case", words.spelling().has_turkish_case()},
                        {"kept_letters", joined(words.spelling().kept_letters())},
                        {"lists", lists},
                        {"puzzles", puzzles},
                        {"css", std::string(embedded::game_css)},
                        {"script", std::string(embedded::game_rules_js).append(embedded::game_js)}}));
}

}  // namespace wordladder
