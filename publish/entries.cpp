#include "publish/entries.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "generator/grade/grader.hpp"
#include "generator/grade/marker.hpp"
#include "pipeline/columns/ladder_cells.hpp"
#include "pipeline/puzzles/puzzle_set.hpp"
#include "pipeline/table/phrase_cells.hpp"
#include "pipeline/text/word_cells.hpp"
#include "solver/checked_solver.hpp"

namespace wordladder {
namespace {

constexpr std::size_t most_entries = 100'000;

// The author's ladder is the only one, and is graded by its ends and its steps.
void take_for_solved(Entry& entry, int steps) {
  entry.outcome = Outcome::solved;
  entry.par = steps;
  entry.ladders = "1";
  entry.difficulty =
      difficulty_for(score_tenths(compare_ends(entry.puzzle.begin, entry.puzzle.target, entry.puzzle.rules, steps)));
}

class EntryReader {
 public:
  EntryReader(const PuzzleFile& file, UnlistedRungs unlisted)
      : unlisted_(unlisted),
        rows_(file),
        words_(file.words()),
        checked_(words_.blocklist()),
        solver_(words_.blocklist()) {}

  void read(Batch& batch, std::vector<Entry>& entries) {
    batch_ = &batch;
    rows_.for_each_row(batch, [&](const Record& record, const PuzzleView* puzzle) {
      if (entries.size() == most_entries) throw Refusal("past the limit of 100,000 puzzles a page or game");
      ++rows_read_;
      try {
        if (puzzle != nullptr) batch.count(entries.emplace_back(read_entry(record, *puzzle)).difficulty);
      } catch (const BadPuzzle& bad) {
        rows_.complain(batch, bad.problem);
      }
    });
  }

 private:
  void say(const Problem& notice) {
    if (++notices_ <= most_complaints) batch_->notify(rows_.locate(notice));
    if (notices_ == most_complaints + 1) batch_->notify("there are more such rows");
  }

  Entry read_entry(const Record& record, const PuzzleView& puzzle) {
    const Answer& answer = checked_.solve(puzzle);
    const auto text = [&](Column column) { return clean_phrase(rows_.cell(record, column).text); };
    Entry entry{rows_read_,
                id_of_row(rows_.cell(record, Column::id).text, puzzle),
                OwnedPuzzle::copy_of(puzzle),
                answer.outcome,
                answer.steps,
                answer.ladders.digits,
                rate(puzzle, answer).difficulty};
    entry.theme = text(Column::theme);
    entry.date = text(Column::date);
    entry.clues = phrases_in(rows_.cell(record, Column::clues).text);
    entry.vocabulary_name = words_.vocabulary() ? words_.vocabulary()->name() : text(Column::vocabulary);
    entry.vocabulary = words_.vocabulary_test(puzzle, entry.vocabulary_name);
    const bool has_own = keep_own_ladder(record, puzzle, answer, entry);
    if (!has_own && puzzle.dictionary != nullptr && answer.outcome == Outcome::target_missing)
      say(fmt::format("{} is not in {}, so the puzzle is shown as having no ladder", excerpt(puzzle.target),
                      puzzle.dictionary->name()));
    if (!has_own && answer.solved()) find_ladder(puzzle, entry);
    if (!entry.clues.empty()) fit_clues(entry, has_own || (answer.ladders.capped == 1 && entry.steps() == entry.par));
    std::vector<std::string_view> bank = split(puzzle.words, ' ');
    std::erase_if(bank, [&](std::string_view word) {
      return words_.blocklist().is_offensive(word) && std::ranges::count(entry.ladder, word) == 0;
    });
    sort_distinct(bank);
    entry.bank = joined(bank);
    return entry;
  }

  bool keep_own_ladder(const Record& record, const PuzzleView& puzzle, const Answer& answer, Entry& entry) {
    const std::string_view cell = rows_.cell(record, Column::path).text;
    Ladder own;
    const bool are_words = read_ladder(cell, puzzle.begin, words_.spelling(), buffer_, own);
    if (are_words && own.empty()) return false;
    const bool has_steps = are_words && has_legal_steps(puzzle, own);
    const std::string_view unlisted = has_steps ? first_unlisted_rung(puzzle, own) : "";
    if (!has_steps || !unlisted.empty()) {
      const std::string fault = has_steps ? fmt::format("the rung {} is not listed", excerpt(unlisted))
                                          : fmt::format("path {} is not a legal ladder", excerpt(cell));
      if (entry.clues.empty()) {
        say(fault + ", so the path is replaced");
        return false;
      }
      if (!has_steps) throw BadPuzzle(fault + ", so its clues have no rungs");
      if (unlisted_ == UnlistedRungs::refused) throw BadPuzzle(fault + ", so the game would turn it down");
      say(fault + ", but is kept for its clue");
      if (!answer.solved()) take_for_solved(entry, static_cast<int>(own.size()) - 1);
    }
    const auto inner = std::span(own).subspan(1, std::max<std::size_t>(own.size(), 2) - 2);
    // A shortest ladder that we chose keeps its blocked words only for want of another.
    const auto is_unfit = [&](std::string_view word) {
      return words_.blocklist().is_offensive(word) || (own == answer.path && words_.blocklist().contains(word));
    };
    if (entry.clues.empty() && std::ranges::any_of(inner, is_unfit)) return false;
    // A spelling list's words may be outside the vocabulary that its set names.
    if (words_.vocabulary() && !std::ranges::all_of(inner, entry.vocabulary)) {
      say(entry.clues.empty() ? "path has words outside the vocabulary, so it is replaced"
                              : "path has words outside the vocabulary, but is kept for its clues");
      if (entry.clues.empty()) return false;
    }
    entry.ladder.assign(own.begin(), own.end());
    if (entry.steps() > entry.par && entry.clues.empty())
      say(fmt::format("path is kept, though its {} steps are longer than par, {}", entry.steps(), entry.par));
    return true;
  }

  void find_ladder(const PuzzleView& puzzle, Entry& entry) {
    const WordTest& vocabulary = entry.vocabulary;
    const Answer& shown = solver_.solve_cleanly(puzzle, vocabulary);
    if (!shown.solved())
      throw BadPuzzle(vocabulary ? "no ladder keeps to the vocabulary " + entry.vocabulary_name
                                 : "every ladder passes through an offensive word");
    entry.ladder.assign(shown.path.begin(), shown.path.end());
    if (entry.steps() == entry.par) return;
    say(fmt::format(
        "{}, so the ladder shown has {} steps, which is longer than par, {}",
        vocabulary ? "no shortest ladder keeps to the vocabulary" : "every shortest ladder has a blocked word",
        entry.steps(), entry.par));
  }

  // An author may have given the target, or both ends, a clue as well.
  void fit_clues(Entry& entry, bool is_ladder_theirs) {
    const std::ptrdiff_t extra = std::ssize(entry.clues) - (entry.steps() - 1);
    if (is_ladder_theirs && extra >= 0 && extra <= 2 && entry.steps() > 1) {
      if (extra == 2) entry.clues.erase(entry.clues.begin());
      entry.clues.resize(entry.steps() - 1);
      if (extra > 0) batch_->notify("clues for the ends of a ladder are left out, since the ends are given");
      return;
    }
    say(is_ladder_theirs ? "there is not one clue for each rung between the ends, so they are shown as a note"
                         : "there is no path to say which rungs the clues belong to, so they are shown as a note");
    entry.note = fmt::format("{}", fmt::join(std::exchange(entry.clues, {}), " · "));
  }

  UnlistedRungs unlisted_;
  RowReader rows_;
  const WordSource& words_;
  CheckedSolver checked_;
  Solver solver_;
  Batch* batch_ = nullptr;
  std::size_t rows_read_ = 0;
  std::size_t notices_ = 0;
  std::string buffer_;
};

// One 31/1/2030 settles the order of day and month for the whole column.
void read_days(std::vector<Entry>& entries) {
  const auto fits = [&](DateOrder order) {
    return std::ranges::all_of(
        entries, [order](const Entry& entry) { return entry.date.empty() || read_date(entry.date, order); });
  };
  const bool may_be_day_first = fits(DateOrder::day_first);
  const DateOrder order = may_be_day_first == fits(DateOrder::month_first) ? DateOrder::unknown
                          : may_be_day_first                               ? DateOrder::day_first
                                                                           : DateOrder::month_first;
  for (Entry& entry : entries) entry.day = read_date(entry.date, order);
}

}  // namespace

std::vector<Entry> read_set(PuzzleFile& file, UnlistedRungs unlisted, Reporter& reporter) {
  EntryReader reader(file, unlisted);
  std::vector<Entry> entries;
  for (Batch batch; file.next(batch);) {
    reader.read(batch, entries);
    reporter.account(batch);
  }
  if (entries.empty()) throw Refusal(file.name() + ": there is no puzzle to print");
  read_days(entries);
  return entries;
}

std::string_view language_of(const Entry& entry) {
  std::string_view begin = entry.puzzle.begin;
  return jamo_of(take_letter(begin)) ? "ko" : "en";
}

}  // namespace wordladder
