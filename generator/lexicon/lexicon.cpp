#include "generator/lexicon/lexicon.hpp"

#include <algorithm>

namespace wordladder {

const Lexicon::Facts& Lexicon::operator[](std::string_view word) const {
  static const Facts unknown;
  const auto found = facts_.find(word);
  return found == facts_.end() ? unknown : found->second;
}

const Lexicon::Words& Lexicon::clues(std::string_view word, ClueStyle style) const {
  const Facts& facts = (*this)[word];
  return style == ClueStyle::adult && !facts.adult_clues.empty() ? facts.adult_clues : facts.clues;
}

std::vector<Theme> Lexicon::themes_called(std::string_view name) const {
  const auto is_asked = [&](std::string_view caption) {
    const auto plain = [](char byte) {
      return byte == '-' || byte == '_' ? ' ' : std::tolower(static_cast<unsigned char>(byte));
    };
    return name == "any" || std::ranges::equal(name, caption, {}, plain, plain);
  };
  std::vector<Theme> found;
  for (const auto& [kind, pairs] : written_pairs) {
    if (is_asked(kind)) found.insert(found.end(), pairs.begin(), pairs.end());
  }
  for (const auto& [one, other] : opposites) {
    if (is_asked(opposites_caption) || is_asked("opposites")) found.push_back({opposites_caption, {one, other}});
  }
  for (const auto& [caption, words] : themes) {
    if (is_asked(caption)) found.push_back({caption, words});
  }
  return found;
}

Lexicon::Words Lexicon::theme_names() const {
  Words names(opposites.empty() ? 0 : 1, opposites_caption);
  for (const auto& kind : written_pairs) names.push_back(kind.first);
  for (const auto& theme : themes) names.push_back(theme.first);
  return names;
}

std::unordered_map<std::string_view, std::string_view> Lexicon::words_by_clue() const {
  std::unordered_map<std::string_view, std::string_view> words;
  for (const auto& [word, facts] : facts_) {
    for (const Words* style : {&facts.clues, &facts.adult_clues}) {
      // Of two words with one clue, the first in the alphabet, so that no table's order shows.
      for (const std::string& clue : *style)
        words[clue] = std::min<std::string_view>(words.try_emplace(clue, word).first->second, word);
    }
  }
  return words;
}

bool Lexicon::has_caption(std::string_view text) const {
  return std::ranges::count(themes_called("any"), text, &Theme::caption) > 0;
}

bool Lexicon::has_levels() const {
  return std::ranges::any_of(facts_, [](const auto& entry) { return entry.second.level != Level::other; });
}

bool Lexicon::has_clues() const {
  return std::ranges::any_of(facts_, [](const auto& entry) { return !entry.second.clues.empty(); });
}

Lexicon Lexicon::taste() const {
  Lexicon bare;
  for (const auto& [word, facts] : facts_) bare.facts_[word] = {.base = facts.base, .is_poor_end = facts.is_poor_end};
  return bare;
}

}  // namespace wordladder
