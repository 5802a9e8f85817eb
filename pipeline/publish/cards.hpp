// What is printed for one puzzle, on the sheet and in the key, before it has a size.
#pragma once

#include "pipeline/publish/entries.hpp"
#include "pipeline/publish/page_plan.hpp"
#include "pipeline/publish/phrases.hpp"

namespace wordladder {

struct Card {
  struct Box {
    std::string letter;  // empty for the pupil to fill in
    bool is_marked = false;
  };
  struct Rung {
    std::string_view style;  // a class of sheet.css
    std::vector<Box> boxes;
    std::string clue{};
  };

  CardShape shape() const;

  std::size_t number;
  std::string grade;
  std::vector<std::string> lines{};
  std::vector<Rung> rungs{};
  std::string bank{};
};

struct CardMaker {
  Card puzzle(const Entry& entry, std::size_t number) const;
  Card key(const Entry& entry, std::size_t number) const;
  std::string shown(std::string_view word) const {
    return capitals != nullptr ? capitals->in_capitals(word) : std::string(word);
  }

  const Phrases& phrases;
  std::size_t hints;
  const Spelling* capitals;
  bool names_rules;  // on each card, since the set has several
};

// "Monday 2030-01-07", or the cell as typed if it is no date that we know.
std::string date_caption(const Entry& entry, const Phrases& phrases);

}  // namespace wordladder
