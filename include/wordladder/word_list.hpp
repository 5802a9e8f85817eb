// Some words for an option: a built-in list's name, a file, or the words themselves.
#pragma once

#include <initializer_list>
#include <map>
#include <vector>
#include <wordladder/file.hpp>

namespace wordladder {

struct WordList {
  WordList() = default;

  // A built-in name, such as "school", or else a path.
  WordList(const char* name) : file(name) {}
  WordList(std::string name) : file(std::move(name)) {}
  WordList(File named) : file(std::move(named)) {}

  // The `name` is what messages call the list, and a theme's caption.
  WordList(std::initializer_list<std::string> some) : WordList(std::vector(some)) {}
  WordList(const std::vector<std::string>& some, std::string name = "my words")
      : file(some.empty() ? "" : std::move(name)) {
    for (const std::string& word : some) words.emplace_back(word, "");
  }
  WordList(const std::map<std::string, std::string>& clues)
      : file(clues.empty() ? "" : "my clues"), words(clues.begin(), clues.end()) {}

  bool is_given() const { return file.is_given(); }

  // Empty if there is text or words, so that those are never taken for a built-in list.
  std::string built_in_name() const { return file.text || !words.empty() ? "" : file.path; }

  File file;
  std::vector<std::pair<std::string, std::string>> words;  // each with its clue, if it has one; in place of the file's
};

}  // namespace wordladder
