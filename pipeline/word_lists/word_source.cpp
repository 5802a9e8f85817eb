#include "pipeline/word_lists/word_source.hpp"

#include <fmt/format.h>

#include <filesystem>

#include "generator/lexicon/built_in_lexicons.hpp"
#include "pipeline/text/cell_values.hpp"
#include "pipeline/text/suggestion.hpp"
#include "solver/dictionary/built_in.hpp"

namespace wordladder {
namespace {

bool is_readable_path(const std::string& path) { return path == "-" || access(path.c_str(), F_OK) == 0; }

const Dictionary* built_in_called(std::string_view typed) {
  for (const BuiltInDictionary& built_in : built_in_dictionaries()) {
    if (header_key(built_in.dictionary.name()) == header_key(typed)) return &built_in.dictionary;
  }
  return nullptr;
}

}  // namespace

WordSource::WordSource(WordOptions options, Notify notify) : options_(std::move(options)), notify_(std::move(notify)) {
  for (const std::string& path : options_.blocklist_paths) {
    const std::vector<std::string> words = read_words(path);
    own_blocked_words_.insert(own_blocked_words_.end(), words.begin(), words.end());
  }
}

void WordSource::read_list(const std::string& path, ListKind kind, const TakeEntry& take) const {
  for (const std::string& notice : read_word_list(options_.list_at(path), kind, spelling(), take)) notify_(notice);
}

std::vector<std::string> WordSource::read_words(const std::string& path) const {
  std::vector<std::string> words;
  read_list(path, ListKind::bag, [&](const ListEntry& entry) { words.emplace_back(entry.cells(ListColumn::word)); });
  return words;
}

const Blocklist& WordSource::blocklist() const {
  return blocklist_.get([this] {
    return options_.has_built_in_blocklist ? Blocklist::built_in(spelling(), own_blocked_words_)
                                           : Blocklist({own_blocked_words_.begin(), own_blocked_words_.end()});
  });
}

void WordSource::open_dictionary(const std::string& name_or_path) {
  given_ = find_built_in(name_or_path);
  if (given_ != nullptr) {
    if (std::filesystem::is_regular_file(name_or_path))
      notify_(fmt::format("--dict {0} is the built-in list; the file of that name is ./{0}", name_or_path));
    return;
  }
  if (!is_readable_path(name_or_path)) {
    std::vector<std::string> names;
    for (const BuiltInDictionary& built_in : built_in_dictionaries()) names.push_back(built_in.dictionary.name());
    throw Refusal(
        fmt::format("--dict {}: there is no such file or built-in dictionary{}; `wordladder dict --list` names those",
                    printable(name_or_path), did_you_mean(name_or_path, names)));
  }
  own_ = std::make_unique<OwnDictionary>(spelling());
  read_list(name_or_path, ListKind::dictionary, [this](const ListEntry& entry) { own_->add(entry); });
  own_->finish(name_or_path);
  given_ = &own_->dictionary();
}

const Dictionary& WordSource::dictionary() const { return given_ != nullptr ? *given_ : default_dictionary(); }

const Dictionary* WordSource::dictionary_labelled(std::string_view label) const {
  const Dictionary* named = built_in_called(label);
  if (named == nullptr && label.find('@') == std::string_view::npos) return nullptr;
  // Beside someone's own list, `English` or `korean` only says what language it is.
  if (named != nullptr && own_ && (label != named->name() || !label.starts_with("english"))) return given_;
  if (named != nullptr && (given_ == nullptr || given_ == named)) return named;
  const std::string fingerprint =
      named != nullptr ? named->fingerprint() : header_key(label.substr(label.rfind('@') + 1));
  if (given_ != nullptr) {
    if (options_.accepts_any_fingerprint || given_->fingerprint() == fingerprint) return given_;
    throw Refusal(fmt::format(
        "the puzzle was made over the dictionary {}, but --dict {} has other words; give the same list and the "
        "same --fold-accents, or add --accept-dict to use this one as it is read now",
        printable(label.substr(0, 200)), given_->label()));
  }
  // The name is the quick way, but the fingerprint decides.
  const Dictionary* likely = find_built_in(label.substr(0, label.rfind('@')));
  if (likely != nullptr && likely->fingerprint() == fingerprint) return likely;
  for (const BuiltInDictionary& built_in : built_in_dictionaries()) {
    if (built_in.dictionary.fingerprint() == fingerprint) return &built_in.dictionary;
  }
  throw Refusal(
      fmt::format("the puzzle was made over the dictionary {}, which is not built in; give its file with --dict",
                  printable(label.substr(0, 200))));
}

bool WordSource::overrides(std::string_view label) const {
  if (!options_.accepts_any_fingerprint || given_ == nullptr) return false;
  if (const Dictionary* named = built_in_called(label)) return named != given_;
  return label.find('@') != std::string_view::npos && !label.ends_with(given_->fingerprint());
}

Rules WordSource::rules(const Dictionary& dictionary) const { return options_.rules.value_or(usual_rules(dictionary)); }

bool WordSource::must_name_rules() const {
  return !rules(dictionary()).is_default() || !usual_rules(dictionary()).is_default();
}

const Lexicon& WordSource::lexicon(const Dictionary& dictionary) const {
  return own_ && &dictionary == given_ ? own_->lexicon() : built_in_lexicon(dictionary);
}

void WordSource::open_vocabulary(const std::string& name_or_path) {
  vocabulary_ = Vocabulary::named(name_or_path);
  if (vocabulary_) return;
  if (!is_readable_path(name_or_path)) {
    throw Refusal(fmt::format("--vocabulary {}: expected early, school, common or a file{}", printable(name_or_path),
                              did_you_mean(name_or_path, {Vocabulary::names.begin(), Vocabulary::names.end()})));
  }
  vocabulary_.emplace(printable(name_or_path), read_words(name_or_path));
}

std::function<bool(std::string_view)> WordSource::vocabulary_test(const Dictionary& dictionary) const {
  const Lexicon& known = lexicon(dictionary);
  if (vocabulary_->needs_levels() && !known.has_levels()) {
    throw Refusal(
        fmt::format("--vocabulary {}: {} has no level column with early or school in it; add one, or give --vocabulary "
                    "a file of words",
                    vocabulary_->name(), dictionary.name()));
  }
  return [this, &dictionary, &known](std::string_view word) { return vocabulary_->contains(word, dictionary, known); };
}

}  // namespace wordladder
