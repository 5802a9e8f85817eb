// A sheet's or a game's own words, in one language. Each file in phrases/ is a language.
#pragma once

#include <map>
#include <string>

#include "pipeline/word_lists/word_source.hpp"

namespace wordladder {

class Phrases {
 public:
  // A built-in language, or a file of `name = text` lines. What that leaves out stays in English. Throws Refusal.
  Phrases(const File& language, const WordSource& lists, Reporter& reporter);

  // With `{1}`, `{2}` and so on filled in.
  std::string operator()(std::string_view name, std::initializer_list<std::string> values = {}) const;

  std::string steps(int count) const { return (*this)(count == 1 ? "one_step" : "steps", {std::to_string(count)}); }

  // What a step may do, as a sentence.
  std::string describe(Rules rules) const;

  const std::map<std::string, std::string, std::less<>>& all() const { return texts_; }

 private:
  std::map<std::string, std::string, std::less<>> texts_;
};

}  // namespace wordladder
