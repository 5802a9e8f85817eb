// Finds the row of a set that an attempt names, by its id or by its number on the page.
#pragma once

#include <unordered_map>

#include "pipeline/sets/shown_puzzle.hpp"

namespace wordladder {

class SetIndex {
 public:
  // One id for two puzzles throws Refusal. The words say what the page showed, and must outlive this.
  SetIndex(Set set, const WordSource& words);

  // By the id that the file gives it or, where it gives none, by ours. These throw BadPuzzle.
  const Row& find(std::string_view id) const;
  const Row& find(std::string_view number, Numbering numbering) const;

  // Null if no puzzle has that number.
  const Row* numbered(std::size_t number, Numbering numbering) const;
  std::size_t count(Numbering numbering) const;

 private:
  const std::vector<std::size_t>& rows_in_book() const;

  Set set_;
  const WordSource& words_;
  std::unordered_map<std::string, const Row*> rows_by_id_;
  Lazy<std::vector<std::size_t>> book_order_;
};

// The number as someone typed it, such as "#3" or "3.", or 0.
std::size_t puzzle_number_in(std::string_view cell);

// The same for two ids that a file of attempts could not tell apart.
std::string id_key(std::string_view id);

}  // namespace wordladder
