#include "pipeline/publish/cards.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace wordladder {
namespace {

// Marks the letters that are new since the word `before`, if there is one.
Card::Rung rung_of(const std::string& word, std::string_view style, const std::string& before = "") {
  const Letters letters = letters_of(word);
  const Letters earlier = letters_of(before);
  const std::size_t added = std::ranges::mismatch(letters, earlier).in1 - letters.begin();
  Card::Rung rung{style, {}};
  for (std::size_t place = 0; place < letters.size(); ++place) {
    const bool is_new = letters.size() == earlier.size()
                            ? letters[place] != earlier[place]
                            : !before.empty() && letters.size() > earlier.size() && place == added;
    rung.boxes.push_back({std::string(style == "blank" ? "" : letters[place]), is_new});
  }
  return rung;
}

}  // namespace

CardShape Card::shape() const {
  CardShape measured{{width_in_ems(std::to_string(number) + grade) + 1.5}, 0, static_cast<int>(rungs.size())};
  for (const std::string& line : lines) measured.heading.push_back(width_in_ems(line));
  for (const Rung& rung : rungs) {
    measured.letters = std::max(measured.letters, static_cast<int>(rung.boxes.size()));
    measured.longest_clue = std::max(measured.longest_clue, width_in_ems(rung.clue));
  }
  measured.bank =
      width_in_ems(bank) + 0.5 * static_cast<double>(std::ranges::count(bank, ' '));  // its words are set apart
  return measured;
}

Card CardMaker::puzzle(const Entry& entry, std::size_t number) const {
  const OwnedPuzzle& puzzle = entry.puzzle;
  Card card{number, phrases(name_of(entry.difficulty))};
  const std::string ends = shown(puzzle.begin) + " → " + shown(puzzle.target);
  card.lines = {entry.is_solved() ? ends + ", " + phrases.steps(entry.steps()) : ends + ": " + phrases("why_not"),
                date_caption(entry, phrases), entry.theme, entry.note,
                names_rules ? phrases.describe(puzzle.rules) : ""};
  std::erase(card.lines, "");

  const std::vector<std::string> ladder =
      entry.is_solved() ? entry.ladder
                        : std::vector{puzzle.begin, puzzle.begin, puzzle.begin, puzzle.begin, puzzle.target};
  std::vector<std::string_view> styles(ladder.size(), "blank");
  // Hints are spread evenly over the rungs between the ends.
  const std::size_t given = entry.is_solved() ? std::min(hints, std::max<std::size_t>(ladder.size(), 3) - 3) : 0;
  for (std::size_t hint = 1; hint <= given; ++hint) styles[hint * (ladder.size() - 1) / (given + 1)] = "hint";
  styles.front() = styles.back() = "end";
  for (std::size_t at = 0; at < ladder.size(); ++at) card.rungs.push_back(rung_of(shown(ladder[at]), styles[at]));
  for (std::size_t at = 0; at < entry.clues.size(); ++at) card.rungs[at + 1].clue = entry.clues[at];

  std::vector<std::string_view> bank(entry.bank.begin(), entry.bank.end());
  sort_distinct(bank);  // the list's own order might give the ladder away
  card.bank = shown(joined(bank));
  return card;
}

Card CardMaker::key(const Entry& entry, std::size_t number) const {
  Card card{number, phrases(name_of(entry.difficulty))};
  if (!entry.is_solved()) {
    card.lines = {
        phrases(entry.outcome == Outcome::cut_off ? "cut_off" : "target_missing", {shown(entry.puzzle.target)})};
    return card;
  }
  if (entry.steps() == entry.par) {
    card.lines = {entry.ladders == "1" ? phrases("only_ladder") : phrases("one_of", {entry.ladders})};
  } else {
    card.lines = {entry.clues.empty() ? phrases("over_par", {std::to_string(entry.par)})
                                      : phrases("clued_ladder", {phrases.steps(entry.par)})};
  }
  for (std::size_t at = 0; at < entry.ladder.size(); ++at) {
    const bool is_end = at == 0 || at + 1 == entry.ladder.size();
    card.rungs.push_back(
        rung_of(shown(entry.ladder[at]), is_end ? "end" : "found", at == 0 ? "" : shown(entry.ladder[at - 1])));
  }
  return card;
}

std::string date_caption(const Entry& entry, const Phrases& phrases) {
  if (!entry.day) return entry.date;
  const std::string names = phrases("weekdays");
  const auto weekdays = split(names, ' ');
  const std::size_t weekday = std::chrono::weekday(*entry.day).iso_encoding() - 1;
  return weekday < weekdays.size() ? fmt::format("{} {}", weekdays[weekday], date_text(*entry.day))
                                   : date_text(*entry.day);
}

}  // namespace wordladder
