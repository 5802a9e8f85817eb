// The words that one run works with: its dictionaries, what is known of them, and what is blocked.
#pragma once

#include <memory>
#include <optional>

#include "generator/lexicon/vocabulary.hpp"
#include "pipeline/word_lists/own_dictionary.hpp"
#include "pipeline/word_lists/word_list.hpp"
#include "solver/dictionary/blocklist.hpp"
#include "solver/words/rules.hpp"

namespace wordladder {

using Notify = std::function<void(std::string_view notice)>;

using InputAt = std::function<Input(const std::string& path)>;

struct WordOptions {
  InputAt list_at = [](const std::string& path) { return Input{path}; };
  Spelling spelling;
  std::vector<std::string> blocklist_paths;
  bool has_built_in_blocklist = true;
  bool accepts_any_fingerprint = false;
  std::optional<Rules> rules;
};

// Once its dictionary and vocabulary are open, any number of threads may share one. Failures throw Refusal.
class WordSource {
 public:
  WordSource(WordOptions options, Notify notify);

  const WordOptions& options() const { return options_; }
  const Spelling& spelling() const { return options_.spelling; }
  const Blocklist& blocklist() const;

  void read_list(const std::string& path, ListKind kind, const TakeEntry& take) const;
  std::vector<std::string> read_words(const std::string& path) const;

  void open_dictionary(const std::string& name_or_path);
  bool is_dictionary_given() const { return given_ != nullptr; }
  const Dictionary& dictionary() const;
  const OwnDictionary* own_dictionary() const { return own_.get(); }  // null unless --dict names a file

  // The dictionary that a row's cell names, or null if it names none. Throws Refusal if that one is not at hand.
  const Dictionary* dictionary_labelled(std::string_view label) const;

  // Whether --accept-dict has put another dictionary in place of the one that the cell names.
  bool overrides(std::string_view label) const;

  // Those of --rules, or else those that suit the dictionary.
  Rules rules(const Dictionary& dictionary) const;

  // Whether output needs a rules column, to be read back under the rules of this run.
  bool must_name_rules() const;

  const Lexicon& lexicon(const Dictionary& dictionary) const;

  void open_vocabulary(const std::string& name_or_path);
  const std::optional<Vocabulary>& vocabulary() const { return vocabulary_; }

  // Whether a word is in the vocabulary, which must be open. Throws Refusal if that needs levels that the list lacks.
  std::function<bool(std::string_view)> vocabulary_test(const Dictionary& dictionary) const;

 private:
  WordOptions options_;
  Notify notify_;
  std::vector<std::string> own_blocked_words_;
  Lazy<Blocklist> blocklist_;
  std::unique_ptr<OwnDictionary> own_;
  const Dictionary* given_ = nullptr;
  std::optional<Vocabulary> vocabulary_;
};

}  // namespace wordladder
