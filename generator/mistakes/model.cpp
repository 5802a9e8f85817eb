#include "generator/mistakes/model.hpp"

#include <algorithm>
#include <array>
#include <boost/container/static_vector.hpp>
#include <deque>
#include <map>
#include <numeric>
#include <utility>

#include "solver/words/text.hpp"

namespace wordladder::mistakes {
namespace {

using Walk = Model::Walk;
using Mark = Model::Mark;
using Fan = Model::Fan;
using Count = Model::Count;
using Keep = Model::Keep;
using Quirk = Model::Quirk;

using Indexes = boost::container::static_vector<std::size_t, classic::max_words>;

class Run {
 public:
  Run(const Model& model, const Exercise& exercise, int most_work)
      : model_(model),
        exercise_(exercise),
        most_work_(most_work),
        seen_(exercise.words.size()),
        list_(exercise.words.size() - 1),
        near_(exercise.words.size()) {
    std::iota(list_.begin(), list_.end(), 1);
    if (model.quirk == Quirk::short_list && list_.size() == classic::max_words) list_.pop_back();
    if (model.quirk == Quirk::all_but_last && !list_.empty()) list_.pop_back();
    if (model.backwards) std::ranges::reverse(list_);
    target_ = std::find(exercise.words.begin() + 1, exercise.words.end(), exercise.target) - exercise.words.begin();
  }

  const Prediction& finish() {
    if (!model_.restarts) search_from(0, 0);
    for (const std::size_t first : model_.restarts ? neighbours(0) : Indexes()) {
      std::ranges::fill(seen_, 0);
      is_over_ = false;
      search_from(first, 1);
    }
    if (model_.quirk == Quirk::fifty && result_.steps >= classic::max_words) result_.steps.reset();
    if (has_taken_dead_end_) result_.steps.reset();  // its 0 says that there is no ladder
    result_.last_count = counts_depth() ? last_depth_ : counted_;
    return result_;
  }

 private:
  bool counts_depth() const { return model_.count == Count::depth || model_.count == Count::each_neighbour; }
  bool is_near(std::size_t from, Word to) const {
    return model_.is_near != nullptr ? model_.is_near(exercise_.words[from], to, exercise_)
                                     : differences(exercise_.words[from], to) == 1;
  }
  int distance_left(std::size_t word) const { return differences(exercise_.words[word], exercise_.target); }

  Indexes neighbours(std::size_t word) {
    if (!near_[word])
      std::ranges::copy_if(list_, std::back_inserter(near_[word].emplace()),
                           [&](std::size_t other) { return is_near(word, exercise_.words[other]); });
    Indexes found;
    std::size_t skipped = 0;
    for (const std::size_t other : *near_[word]) {
      if (seen_[other] != 0 || other == skipped || (model_.fan == Fan::forwards && other < word)) continue;
      found.push_back(other);
      // Removing a word moves the next remaining one under the loop's index.
      if (model_.fan == Fan::skipping)
        skipped = std::find(seen_.begin() + static_cast<std::ptrdiff_t>(other) + 1, seen_.end(), 0) - seen_.begin();
    }
    if (found.empty()) return found;
    if (model_.fan == Fan::most_alike)
      return {std::ranges::min(found, {}, [this](std::size_t one) { return distance_left(one); })};
    if (model_.fan == Fan::first_of_each_place) {
      const auto place = [&](std::size_t other) {
        return std::ranges::mismatch(exercise_.words[word], exercise_.words[other]).in1;
      };
      std::ranges::stable_sort(found, {}, place);
      found.erase(
          std::unique(found.begin(), found.end(), [&](auto one, auto other) { return place(one) == place(other); }),
          found.end());
    }
    if (model_.fan == Fan::first || (model_.fan == Fan::first_at_begin && word == 0)) found.resize(1);
    return found;
  }

  void report(int depth) {
    const int steps = counts_depth() ? depth : counted_;
    if (!result_.steps || steps < *result_.steps || model_.keep == Keep::last) result_.steps = steps;
    is_over_ = model_.keep == Keep::first;
  }

  // Returns whether to go on from the word.
  bool visit(std::size_t word, int depth) {
    if (++result_.work > most_work_ || depth > 1000) is_over_ = result_.is_cut_short = true;
    if (is_over_ || (model_.keep == Keep::least_with_pruning && result_.steps && depth >= *result_.steps)) return false;
    if (model_.quirk == Quirk::bounded && depth > std::ssize(list_)) return false;
    last_depth_ = depth;
    const bool is_target = exercise_.words[word] == exercise_.target;
    if (is_target) report(depth);
    if (model_.count == Count::visits) ++counted_;
    if (is_target) return false;
    if (!model_.stops_early || target_ == exercise_.words.size() || !is_near(word, exercise_.target)) return true;
    if (model_.count != Count::visits) ++counted_;
    report(depth + 1);
    return false;
  }

  void count_branches(std::size_t branches) {
    if (model_.count == Count::entries) counted_ += static_cast<int>(branches);
    if (model_.count == Count::branching_visits) counted_ += branches > 0 ? 1 : 0;
  }

  int next_depth(int& depth) const { return model_.count == Count::each_neighbour ? ++depth : depth + 1; }

  void search_from(std::size_t word, int depth) {
    if (model_.walk == Walk::both_ends) return take_turns_from_both_ends();
    if (model_.mark == Mark::on_entry) seen_[word] = 1;
    if (model_.walk == Walk::recursion) return descend(word, depth);
    if (model_.walk == Walk::one_pass) return pass_once();
    model_.walk == Walk::last_of_each_level ? follow_last_of_each_level() : search_frontier(word, depth);
  }

  void search_frontier(std::size_t first, int first_depth) {
    for (std::deque<std::pair<std::size_t, int>> frontier{{first, first_depth}}; !frontier.empty() && !is_over_;) {
      auto chosen = model_.walk == Walk::stack ? frontier.end() - 1 : frontier.begin();
      if (model_.walk == Walk::most_alike)
        chosen = std::ranges::min_element(frontier, {}, [this](auto entry) { return distance_left(entry.first); });
      auto [word, depth] = *chosen;
      frontier.erase(chosen);
      if ((model_.mark == Mark::on_leaving_once && seen_[word] != 0) || !visit(word, depth)) continue;
      if (model_.mark != Mark::never) seen_[word] = 1;
      const Indexes onward = neighbours(word);
      count_branches(onward.size());
      for (const std::size_t next : onward) {
        if (model_.mark == Mark::on_entry) seen_[next] = 1;
        frontier.emplace_back(next, next_depth(depth));
      }
    }
  }

  // With Mark::on_entry all of a word's neighbours are marked before the first is followed.
  void descend(std::size_t word, int depth) {
    if (!visit(word, depth)) return;
    if (model_.mark != Mark::never) seen_[word] = 1;
    const Indexes onward = neighbours(word);
    count_branches(onward.size());
    if (onward.empty() &&
        (model_.quirk == Quirk::dead_end_is_zero || (model_.quirk == Quirk::early_dead_end_is_zero && !result_.steps)))
      has_taken_dead_end_ = is_over_ = true;
    for (const std::size_t next : model_.mark == Mark::on_entry ? onward : Indexes()) seen_[next] = 1;
    for (const std::size_t next : onward) {
      if ((seen_[next] == 0 || model_.mark == Mark::on_entry) && !is_over_) descend(next, next_depth(depth));
    }
    if (model_.mark == Mark::on_path) seen_[word] = 0;
  }

  // A word a turn, where it should be a level. The sides meet as a word enters a queue, or as it leaves one.
  void take_turns_from_both_ends() {
    if (target_ == exercise_.words.size()) return;
    std::array<std::deque<std::size_t>, 2> queues{{{0}, {target_}}};
    std::array<std::map<std::size_t, int>, 2> depths{{{{0, 0}}, {{target_, 0}}}};
    for (std::size_t side = 0; !queues[side].empty(); side = 1 - side) {
      const std::size_t word = queues[side].front();
      queues[side].pop_front();
      const std::map<std::size_t, int>& other = depths[1 - side];
      const int depth = depths[side][word];
      if (model_.mark == Mark::on_leaving && other.contains(word)) return report(depth + other.at(word));
      for (const std::size_t next : neighbours(word)) {
        if (model_.mark == Mark::on_entry && other.contains(next)) return report(depth + 1 + other.at(next));
        if (depths[side].emplace(next, depth + 1).second) queues[side].push_back(next);
      }
    }
  }

  void pass_once() {
    std::size_t word = 0;
    int depth = 0;
    for (auto next = list_.begin(); visit(word, depth++); word = *next++) {
      next = std::find_if(next, list_.end(), [&](std::size_t other) { return is_near(word, exercise_.words[other]); });
      if (next == list_.end()) return;
    }
  }

  // The next level's list is started afresh for each word, and not for each level.
  void follow_last_of_each_level() {
    Indexes level{0};
    for (int depth = 0; !level.empty() && !is_over_; ++depth) {
      for (const std::size_t word : std::exchange(level, {})) {
        if (!visit(word, depth)) return;
        level = neighbours(word);
        for (const std::size_t next : level) seen_[next] = model_.mark == Mark::never ? 0 : 1;
      }
    }
  }

  const Model& model_;
  const Exercise& exercise_;
  int most_work_;
  std::vector<char> seen_;
  std::vector<std::size_t> list_;
  std::vector<std::optional<std::vector<std::size_t>>> near_;
  std::size_t target_;  // past the last word, if it is not listed
  bool is_over_ = false;
  bool has_taken_dead_end_ = false;
  int counted_ = 0;
  int last_depth_ = 0;
  Prediction result_;
};

}  // namespace

Exercise::Exercise(const PuzzleView& puzzle) : words{std::string(puzzle.begin)}, target(puzzle.target) {
  for (const std::string_view word : split(puzzle.words, ' ')) words.emplace_back(word);
}

int differences(Word one, Word other, std::size_t first_places) {
  int count = 0;
  for (std::size_t place = 0; place < std::min({first_places, one.size(), other.size()}); ++place)
    count += one[place] != other[place] ? 1 : 0;
  return count;
}

Prediction predict(const Model& model, const Exercise& exercise, int most_work) {
  Run run(model, exercise, most_work);
  return run.finish();
}

}  // namespace wordladder::mistakes
