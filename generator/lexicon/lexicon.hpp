// What is known of words besides their spelling: forms, levels, themes and clues.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <unordered_map>
#include <vector>

#include "solver/words/hash.hpp"

namespace wordladder {

// Each level's readers also know the words of those before it.
enum class Level : std::uint8_t { early, school, other };
constexpr std::string_view name_of(Level level) {
  return level == Level::early ? "early" : level == Level::school ? "school" : "";
}

// Between the clues of a ladder, and between the themes of a word.
constexpr std::string_view between_phrases = " | ";

// Any two of these words belong together.
struct Theme {
  std::string caption;
  std::vector<std::string> words;
  bool is_users_own = false;  // so its words need not be common
};

// Any number of threads may read one. All words are clean.
class Lexicon {
 public:
  struct Facts {
    std::string base;  // empty for a base form
    std::string form;  // which inflection it is, if known: "plural", "past", "ing", ...
    std::string clue;
    Level level = Level::other;
    bool is_poor_end = false;  // a function word, or one unfit to head a puzzle
  };
  using Words = std::vector<std::string>;

  const Facts& operator[](std::string_view word) const;
  Facts& edit(std::string_view word) { return facts_[std::string(word)]; }

  // Its own, or else its base's with a note such as "(past)". Empty if there is neither.
  std::string clue(std::string_view word) const;

  // For the rungs between the ends.
  Words clues(const std::vector<std::string_view>& path) const;

  // "any" gives all, and each pair of opposites is one. Case does not matter.
  std::vector<Theme> themes_called(std::string_view name) const;
  Words theme_names() const;

  bool has_levels() const;
  bool has_clues() const;

  // Only the forms and the poor ends.
  Lexicon taste() const;

  std::map<std::string, Words> themes;
  std::vector<std::pair<std::string, std::string>> opposites;
  std::string opposites_caption = "opposites";

 private:
  struct Hash {
    using is_transparent = void;
    std::size_t operator()(std::string_view word) const { return quick_hash(word); }
  };

  std::unordered_map<std::string, Facts, Hash, std::equal_to<>> facts_;
};

}  // namespace wordladder
