// The words that a set, a sheet or a game may show.
#pragma once

#include <algorithm>
#include <memory>
#include <optional>

#include "generator/lexicon/lexicon.hpp"
#include "solver/dictionary/dictionary.hpp"

namespace wordladder {

class Vocabulary {
 public:
  static constexpr std::array<std::string_view, 3> names{"early", "school", "common"};

  // The common words.
  Vocabulary() = default;

  Vocabulary(std::string name, const std::vector<std::string>& words)
      : name_(std::move(name)),
        own_(std::make_shared<WordSet>(std::vector<std::string_view>(words.begin(), words.end()))) {}

  static std::optional<Vocabulary> named(std::string_view name) {
    const auto found = std::ranges::find(names, name);
    if (found == names.end()) return std::nullopt;
    Vocabulary vocabulary;
    vocabulary.name_ = name;
    vocabulary.level_ = static_cast<Level>(found - names.begin());
    return vocabulary;
  }

  const std::string& name() const { return name_; }
  bool is_common() const { return !own_ && level_ == Level::other; }
  bool needs_levels() const { return level_ != Level::other; }

  // Never a word that the dictionary lacks.
  bool contains(std::string_view word, const Dictionary& dictionary, const Lexicon& lexicon) const {
    const Shelf& shelf = dictionary.shelf(count_letters(word));
    const Vertex listed = shelf.words.find(word);
    if (listed == no_vertex) return false;
    return own_ ? own_->contains(word) : needs_levels() ? lexicon[word].level <= level_ : shelf.is_common(listed);
  }

 private:
  std::string name_ = "common";
  Level level_ = Level::other;
  std::shared_ptr<const WordSet> own_;
};

}  // namespace wordladder
