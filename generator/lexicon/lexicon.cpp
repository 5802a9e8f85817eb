#include "generator/lexicon/lexicon.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace wordladder {

const Lexicon::Facts& Lexicon::operator[](std::string_view word) const {
  static const Facts unknown;
  const auto found = facts_.find(word);
  return found == facts_.end() ? unknown : found->second;
}

std::string Lexicon::clue(std::string_view word) const {
  const Facts& facts = (*this)[word];
  if (!facts.clue.empty() || facts.base.empty()) return facts.clue;
  const std::string& borrowed = (*this)[facts.base].clue;
  if (borrowed.empty() || !(*this)[facts.base].base.empty() || borrowed.find(word) != std::string::npos) return "";
  if (facts.form == "plural" || facts.form == "past") return fmt::format("{} ({})", borrowed, facts.form);
  if (!facts.form.empty()) return fmt::format("{} (add -{})", borrowed, facts.form);
  // A list in any language can be told an ending.
  return word.starts_with(facts.base) ? fmt::format("{} (+{})", borrowed, word.substr(facts.base.size()))
                                      : borrowed + " (another form)";
}

Lexicon::Words Lexicon::clues(const std::vector<std::string_view>& path) const {
  Words all;
  for (std::size_t rung = 1; rung + 1 < path.size(); ++rung) all.push_back(clue(path[rung]));
  return all;
}

std::vector<Theme> Lexicon::themes_called(std::string_view name) const {
  const auto is_asked = [&](std::string_view caption) {
    const auto plain = [](char byte) {
      return byte == '-' || byte == '_' ? ' ' : std::tolower(static_cast<unsigned char>(byte));
    };
    return name == "any" || std::ranges::equal(name, caption, {}, plain, plain);
  };
  std::vector<Theme> found;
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
  for (const auto& theme : themes) names.push_back(theme.first);
  return names;
}

bool Lexicon::has_levels() const {
  return std::ranges::any_of(facts_, [](const auto& entry) { return entry.second.level != Level::other; });
}

bool Lexicon::has_clues() const {
  return std::ranges::any_of(facts_, [](const auto& entry) { return !entry.second.clue.empty(); });
}

Lexicon Lexicon::taste() const {
  Lexicon bare;
  for (const auto& [word, facts] : facts_)
    bare.facts_[word] = {.base = facts.base, .form = facts.form, .is_poor_end = facts.is_poor_end};
  return bare;
}

}  // namespace wordladder
