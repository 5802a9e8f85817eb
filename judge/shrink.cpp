#include "judge/shrink.hpp"

#include <algorithm>

#include "generator/testset/testset.hpp"
#include "solver/solver.hpp"

namespace wordladder {
namespace {

class Shrinker {
 public:
  Shrinker(Failure failure, const Submission& submission, Seconds limit, Seconds budget)
      : best_(std::move(failure)), submission_(submission), limit_(limit), budget_(budget) {}

  Failure run() && {
    do {
      drop_words();
    } while (move_an_end());
    if (alphabet_of(best_.judged.puzzle.view()) != Alphabet::genes) drop_idle_places();  // a gene has eight letters
    return std::move(best_);
  }

 private:
  std::vector<std::string> words() const {
    const auto views = split(best_.judged.puzzle.words, ' ');
    return {views.begin(), views.end()};
  }

  bool adopt_if_failing(const OwnedPuzzle& smaller) {
    if (budget_ <= Seconds(0)) return false;
    JudgedCase judged = best_.judged.with_puzzle(smaller);
    if (judged.right.outcome != best_.judged.right.outcome || smaller.begin == smaller.target) return false;
    Attempt attempt = submission_.attempt(judged, limit_);
    budget_ -= std::max(attempt.time, Seconds(0.02));
    if (attempt.verdict != best_.attempt.verdict || attempt.lacks_ladders != best_.attempt.lacks_ladders) return false;
    best_ = {std::move(judged), std::move(attempt)};
    return true;
  }

  // Runs of words, halving in length.
  void drop_words() {
    for (auto run = std::max<std::size_t>(words().size() / 2, 1); run > 0; run /= 2) {
      for (std::size_t start = 0; budget_ > Seconds(0);) {
        auto kept = words();
        if (start + run > kept.size() || kept.size() < run + classic::min_words) break;
        const auto first = kept.begin() + static_cast<std::ptrdiff_t>(start);
        kept.erase(first, first + static_cast<std::ptrdiff_t>(run));
        if (!adopt_if_failing({best_.judged.puzzle.begin, best_.judged.puzzle.target, joined(kept)})) start += run;
      }
    }
  }

  // No word of a ladder can go, but the ladder can lose its first or last step.
  bool move_an_end() {
    const OwnedPuzzle puzzle = best_.judged.puzzle;
    const Ladder found = solver_.solve(puzzle.view(), Detail::ladders).path;
    const std::vector<std::string> path(found.begin(), found.end());
    if (path.size() < 3) return false;
    const auto without = [this](const std::string& word) {
      auto kept = words();
      if (kept.size() > classic::min_words) std::erase(kept, word);
      return joined(kept);
    };
    return adopt_if_failing({puzzle.begin, path[path.size() - 2], without(puzzle.target)}) ||
           adopt_if_failing({path[1], puzzle.target, without(path[1])});
  }

  // Places where every word has the same letter.
  void drop_idle_places() {
    if (!std::ranges::all_of(best_.judged.puzzle.begin, is_ascii)) return;
    for (std::size_t place = best_.judged.puzzle.begin.size();
         place-- > 0 && best_.judged.puzzle.begin.size() > classic::min_letters;) {
      auto all = words();
      all.insert(all.end(), {best_.judged.puzzle.target, best_.judged.puzzle.begin});
      const std::string begin = all.back();
      const auto is_idle = [&](const std::string& word) {
        return word.size() == begin.size() && word[place] == begin[place];
      };
      if (!std::ranges::all_of(all, is_idle)) continue;
      for (std::string& word : all) word.erase(place, 1);
      adopt_if_failing({all.back(), all[all.size() - 2], joined(std::span(all).first(all.size() - 2))});
    }
  }

  Failure best_;
  const Submission& submission_;
  Seconds limit_;
  Seconds budget_;
  Solver solver_;
};

}  // namespace

Failure shrink(Failure failure, const Submission& submission, Seconds limit, Seconds budget) {
  return Shrinker(std::move(failure), submission, limit, budget).run();
}

}  // namespace wordladder
