#include "generator/mistakes/diagnosis.hpp"

#include <algorithm>
#include <array>

#include "generator/mistakes/catalogue.hpp"
#include "solver/words/text.hpp"

namespace wordladder::mistakes {
namespace {

constexpr std::ptrdiff_t most_words_in_tiny_case = 12;  // too few for any search that ends to be cut short
constexpr std::ptrdiff_t most_words_in_small_case = 16;
constexpr std::ptrdiff_t fewest_small_cases = 12;
constexpr std::ptrdiff_t fewest_failures_explained = 3;
constexpr int most_probes = 10;
// Less work than the first cannot take a program seconds. More than the second may, and is not followed further.
constexpr int least_slow_work = 3000;
constexpr int most_modelled_work = 100'000;

struct Evidence : Observation {
  explicit Evidence(Observation seen) : Observation(std::move(seen)), exercise(puzzle.view()) {}

  bool is_tiny() const { return std::ssize(exercise.words) <= most_words_in_tiny_case + 1; }
  bool is_small() const { return std::ssize(exercise.words) <= most_words_in_small_case + 1; }
  bool lists_begin() const { return std::ranges::count(exercise.words, exercise.words[0]) > 1; }
  // A model must get these exactly. A large case seldom tests one thing, and programs treat a listed begin in all ways.
  bool is_binding() const { return right_steps && is_small() && !lists_begin(); }

  Exercise exercise;
};

enum class Fit { same, unknown, different };

// Holds a model against the evidence, case by case. What a program says when it finds no ladder is a matter apart, so
// it may be anything, but always in one way: the same number, or how far it had got.
class Comparison {
 public:
  explicit Comparison(const Model& model) : model_(&model) {}

  Fit add(const Evidence& seen) {
    const Prediction predicted = predict(*model_, seen.exercise, most_modelled_work);
    if (seen.ran_away && predicted.work >= (seen.is_small() ? least_slow_work : most_modelled_work / 5))
      return Fit::same;
    if (predicted.is_cut_short) return seen.is_tiny() && seen.steps ? Fit::different : Fit::unknown;
    if (!seen.right_steps) return seen.passed == !predicted.steps ? Fit::same : Fit::unknown;
    if (predicted.steps) return predicted.steps == seen.steps ? Fit::same : Fit::different;
    if (!seen.steps) return Fit::same;
    const std::array<int, 2> ways{*seen.steps, *seen.steps - predicted.last_count};
    std::array<bool, 2> holds = holds_;
    for (std::size_t way = 0; way < ways.size(); ++way)
      holds[way] = holds[way] && ways[way] == first_ways_.value_or(ways)[way];
    holds = {holds[0] && !seen.passed, holds[1] && std::abs(ways[1]) <= 1};
    if (!holds[0] && !holds[1]) return Fit::different;
    holds_ = holds;
    first_ways_ = first_ways_.value_or(ways);
    return Fit::same;
  }

 private:
  const Model* model_;
  std::optional<std::array<int, 2>> first_ways_;
  std::array<bool, 2> holds_{true, true};
};

class Inquiry {
 public:
  Inquiry(const std::vector<Observation>& observations, std::span<const OwnedPuzzle> probes,
          const std::function<Observation(const OwnedPuzzle&)>& observe)
      : seen_(observations.begin(), observations.end()), given_(seen_.size()), probes_(probes), observe_(observe) {}

  Diagnosis conclude() {
    if (std::ranges::none_of(seen_, [](const Evidence& one) { return one.steps.has_value(); })) return {};
    while (std::ranges::count_if(seen_, &Evidence::is_binding) < fewest_small_cases && !probes_.empty()) {
      seen_.emplace_back(observe_(probes_.front()));
      probes_ = probes_.subspan(1);
    }
    if (all_solvable(
            [](const Evidence& one) { return one.passed || (one.ran_away && !one.is_small()) || one.lists_begin(); })) {
      const Diagnosis no_ladder = showing(
          "unreachable", [](const Evidence& one) { return !one.right_steps && (!one.ran_away || one.is_small()); });
      if (!no_ladder.mistake.empty()) return no_ladder;
    }
    if (trips_on_listed_begin()) return showing("begin-in", [](const Evidence&) { return true; });
    const auto is_solvable = [](const Evidence& one) { return one.right_steps.has_value(); };
    const std::optional<int> first = std::ranges::find_if(seen_, &Evidence::is_binding)->steps;
    if (first &&
        all_solvable([&](const Evidence& one) { return one.steps == first || (one.ran_away && !one.is_small()); }))
      return showing("constant", is_solvable);
    for (const int offset : {1, -1}) {
      const auto is_off = [offset](const Evidence& one) {
        return one.steps == *one.right_steps + offset || !one.is_binding();
      };
      if (all_solvable(is_off)) return showing("off-by-one", is_solvable);
    }
    return by_models();
  }

 private:
  struct Suspect {
    const WrongSolver* solver;
    Comparison comparison;
    std::pair<int, int> misfits{};  // of the cases that do not bind: those that differ, and those that it leaves open
  };

  template <class Test>
  bool all_solvable(const Test& test) const {
    return std::ranges::all_of(seen_, [&](const Evidence& one) { return !one.right_steps || test(one); });
  }

  template <class Test>
  Diagnosis showing(std::string_view mistake, const Test& explains) const {
    for (std::size_t at = 0; at < given_; ++at) {
      if (!seen_[at].passed && explains(seen_[at])) return {mistake, at};
    }
    return {};
  }

  // Every failure has begin in its list, and passes once that is taken out.
  bool trips_on_listed_begin() const {
    const auto is_mended = [this](const Evidence& one) {
      OwnedPuzzle without = one.puzzle;
      std::vector<std::string_view> words = split(one.puzzle.words, ' ');
      std::erase(words, without.begin);
      without.words = joined(words);
      return observe_(without).passed;
    };
    return std::ranges::all_of(seen_, [](const Evidence& one) { return one.passed || one.lists_begin(); }) &&
           std::ranges::all_of(seen_, [&](const Evidence& one) { return one.passed || is_mended(one); });
  }

  // The cases that do not bind only rank the suspects, unless the others show nothing.
  void round_up_suspects() {
    const bool fails_binding_case = !all_solvable([](const Evidence& one) { return one.passed || !one.is_binding(); });
    for (const WrongSolver& solver : wrong_solvers()) {
      Suspect suspect{&solver, Comparison(solver.model)};
      if (std::ranges::any_of(seen_, [&](const Evidence& one) {
            return one.is_binding() && suspect.comparison.add(one) == Fit::different;
          }))
        continue;
      for (const Evidence& one : seen_) {
        if (one.is_binding() || (fails_binding_case && (!one.right_steps || one.lists_begin()))) continue;
        const Fit fit = Comparison(suspect.comparison).add(one);
        suspect.misfits.first +=
            fit == Fit::different || (fit == Fit::unknown && !one.passed && !fails_binding_case) ? 1 : 0;
        suspect.misfits.second += fit == Fit::unknown ? 1 : 0;
      }
      if (fails_binding_case || suspect.misfits.first == 0) suspects_.push_back(suspect);
    }
    std::ranges::stable_sort(suspects_, {}, &Suspect::misfits);
  }

  // One that tells the first suspect from a rival or, while the evidence is thin, from a right program.
  const OwnedPuzzle* telling_probe() const {
    const WrongSolver& first = *suspects_.front().solver;
    std::vector<Model> rivals;
    for (const Suspect& other : suspects_) {
      if (other.solver->mistake != first.mistake) rivals.push_back(other.solver->model);
    }
    if (std::ranges::count_if(seen_, [](const Evidence& one) { return one.right_steps && !one.passed; }) <
        fewest_failures_explained)
      rivals.emplace_back();
    for (const OwnedPuzzle& probe : probes_) {
      const Exercise exercise(probe.view());
      const std::optional<int> own = predict(first.model, exercise, least_slow_work).steps;
      if (std::ranges::any_of(
              rivals, [&](const Model& rival) { return predict(rival, exercise, least_slow_work).steps != own; }))
        return &probe;
    }
    return nullptr;
  }

  // Where a wrong turn comes first, a program that follows one neighbour looks like one that gives up at a dead end.
  // These puzzles have a long route and a short one, and no dead end. The long one comes first in one of them, whether
  // a program goes by the list or by the alphabet. They are genes, so that a program for those can solve them too.
  void tell_first_neighbour_from_dead_end() {
    const auto is_either = [](const Suspect& one) {
      return one.solver->mistake == "first-nb" || one.solver->mistake == "dead-end";
    };
    if (std::ranges::none_of(suspects_, is_either)) return;
    const std::array<OwnedPuzzle, 2> puzzles{
        {{"aaaaaaaa", "aaaaaacc", "caaaaaaa caaaaaca caaaaacc aaaaaaac aaaaaacc"},
         {"aaaaaaaa", "ccaaaaaa", "caaaaaaa ccaaaaaa aaaaaaac acaaaaac ccaaaaac"}}};
    const bool solves_both = std::ranges::all_of(puzzles, [&](const OwnedPuzzle& one) { return observe_(one).passed; });
    std::erase_if(suspects_, [&](const Suspect& suspect) {
      const auto solves = [&](const OwnedPuzzle& one) {
        return predict(suspect.solver->model, Exercise(one.view()), least_slow_work).steps == 2;
      };
      return is_either(suspect) && std::ranges::all_of(puzzles, solves) != solves_both;
    });
  }

  Diagnosis by_models() {
    round_up_suspects();
    tell_first_neighbour_from_dead_end();
    for (int probes = 0; probes < most_probes && !suspects_.empty(); ++probes) {
      const OwnedPuzzle* probe = telling_probe();
      if (probe == nullptr) break;
      probes_ = probes_.subspan(probe - probes_.data() + 1);
      seen_.emplace_back(observe_(*probe));
      const auto differs = [this](const Suspect& suspect) {
        return Comparison(suspect.comparison).add(seen_.back()) == Fit::different;
      };
      if (seen_.back().is_binding()) std::erase_if(suspects_, differs);
    }
    // A model that finds nothing fits any failure, so some number of the program's must have been foretold too.
    const auto is_foretold = [this](const Evidence& one) {
      return one.right_steps && one.steps &&
             predict(suspects_.front().solver->model, one.exercise, least_slow_work).steps == one.steps;
    };
    if (suspects_.empty() || std::ranges::count_if(seen_, is_foretold) < 2) return {};
    const Suspect& first = suspects_.front();
    const auto is_rival = [&](const Suspect& other) {
      return other.misfits == first.misfits && other.solver->mistake != first.solver->mistake;
    };
    if (std::ranges::any_of(suspects_, is_rival)) return {};
    return showing(first.solver->mistake, [&](const Evidence& one) {
      return (one.right_steps || one.ran_away) && Comparison(first.comparison).add(one) == Fit::same;
    });
  }

  std::vector<Evidence> seen_;
  std::size_t given_;  // the rest are probes
  std::span<const OwnedPuzzle> probes_;
  const std::function<Observation(const OwnedPuzzle&)>& observe_;
  std::vector<Suspect> suspects_;  // the best fit first
};

}  // namespace

Diagnosis diagnose(const std::vector<Observation>& observations, std::span<const OwnedPuzzle> probes,
                   const std::function<Observation(const OwnedPuzzle&)>& observe) {
  if (std::ranges::all_of(observations, &Observation::passed)) return {};
  return Inquiry(observations, probes, observe).conclude();
}

}  // namespace wordladder::mistakes
