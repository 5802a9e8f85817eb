#include "publish/credits.hpp"

#include <algorithm>
#include <set>

#include "embedded/publish.hpp"
#include "solver/dictionary/built_in.hpp"

namespace wordladder {
namespace {

Credit scowl_credit() {
  const std::string_view licence = embedded::LICENSE_scowl;
  return {"Words from SCOWL, Copyright 2000–2018 by Kevin Atkinson and its contributors.",
          "Permission to use, copy, modify, distribute and sell these word lists, the associated scripts, the output "
          "created from the scripts, and its documentation for any purpose is hereby granted without fee, provided "
          "that the above copyright notice appears in all copies and that both that copyright notice and this "
          "permission notice appear in supporting documentation. Kevin Atkinson makes no representations about the "
          "suitability of this array for any purpose. It is provided “as is” without express or implied warranty.",
          licence.substr(licence.find("The collective work"))};
}

Credit korean_credit() {
  constexpr std::string_view terms =
      "Only its nouns are used, and homographs are merged. The words and definitions here are shared under the same "
      "licence, without warranty.";
  return {
      "Words and definitions adapted from 한국어기초사전 (Basic Korean Dictionary), National Institute of Korean "
      "Language (국립국어원), under CC BY-SA 4.0 (creativecommons.org/licenses/by-sa/4.0).",
      terms, terms};
}

}  // namespace

const Dictionary* source_of(const Entry& entry, const WordSource& words) {
  if (entry.puzzle.dictionary != nullptr) return entry.puzzle.dictionary;
  const std::vector<std::string_view> list = split(entry.puzzle.words, ' ');
  const auto has_all = [&](const Dictionary& dictionary) {
    return std::ranges::all_of(list, [&](std::string_view word) { return dictionary.contains(word); });
  };
  if (words.is_dictionary_given() && has_all(words.dictionary())) return &words.dictionary();
  for (const BuiltInDictionary& built_in : built_in_dictionaries()) {
    if (built_in.language == language_of(entry) && has_all(built_in.dictionary)) return &built_in.dictionary;
  }
  return nullptr;
}

std::vector<Credit> credits_for(const std::vector<Entry>& entries, const WordSource& words) {
  std::set<std::string_view> languages;
  for (const Entry& entry : entries) {
    const Dictionary* source = languages.contains(language_of(entry)) ? nullptr : source_of(entry, words);
    if (source != nullptr && about_built_in(*source) != nullptr) languages.insert(about_built_in(*source)->language);
  }
  std::vector<Credit> credits;
  if (languages.contains("en")) credits.push_back(scowl_credit());
  if (languages.contains("ko")) credits.push_back(korean_credit());
  return credits;
}

}  // namespace wordladder
