#include "judge/trial.hpp"

#include <algorithm>

namespace wordladder {
namespace {

mistakes::Observation observation_of(const JudgedCase& judged, const Attempt& attempt) {
  const Answer& right = judged.right;
  mistakes::Observation seen{judged.puzzle, right.solved() ? std::optional(right.steps) : std::nullopt,
                             attempt.verdict == Verdict::passed, attempt.steps};
  const auto says = [&](std::string_view phrase) {
    return (attempt.actual + attempt.errors).find(phrase) != std::string::npos;
  };
  seen.ran_away = attempt.verdict == Verdict::too_slow ||
                  std::ranges::any_of(std::array{"RecursionError", "MemoryError", "StackOverflow", "call stack",
                                                 "out of memory", "bad_alloc"},
                                      says);
  return seen;
}

bool suits_the_models(const OwnedPuzzle& puzzle) {
  const auto is_usual = [&](std::string_view word) {
    return word.size() == puzzle.begin.size() && std::ranges::all_of(word, is_ascii);
  };
  const auto words = split(puzzle.words, ' ');
  return puzzle.begin != puzzle.target && is_usual(puzzle.target) && std::ranges::all_of(words, is_usual) &&
         words.size() <= classic::max_words;
}

bool has_no_ladder_within(const JudgedCase& judged, std::size_t most_words) {
  return !judged.right.solved() && count_words(judged.puzzle) <= most_words;
}

}  // namespace

Trial::Trial(std::span<const JudgedCase> all, const Submission& program, Seconds time_limit)
    : submission(program), limit(time_limit), attempts(all.size()) {
  const bool lists_all = program.asked().form == Asked::Form::all_ladders;
  for (const JudgedCase& judged : all) cases.push_back(lists_all ? judged.with_few_ladders() : judged);
}

// Time is cut short only where the program has shown that more would not help.
void Trial::run_all() {
  constexpr std::size_t silences_at_full_time = 2;
  constexpr std::size_t too_few_words_to_be_slow = 6;
  const Seconds glance = std::max(limit / 10, std::min(limit, Seconds(0.2)));
  std::size_t silent = 0;
  for (; silent < cases.size(); ++silent) {
    run(silent, silent < silences_at_full_time ? limit : glance);
    if (attempts[silent].verdict != Verdict::too_slow) break;
  }
  if (silent == cases.size()) return;

  Seconds slowest_answer = attempts[silent].time;
  bool loops_without_ladder = false;
  for (std::size_t number = 0; number < cases.size(); ++number) {
    const bool is_done = number == silent || number < std::min(silent, silences_at_full_time);
    const bool will_loop = loops_without_ladder && has_no_ladder_within(cases[number], classic::max_words);
    const Seconds ample = std::chrono::ceil<std::chrono::duration<int, std::deci>>(5 * slowest_answer);
    if (!is_done) run(number, will_loop ? std::clamp(ample, glance, limit) : limit);
    if (attempts[number].verdict != Verdict::too_slow) {
      slowest_answer = std::max(slowest_answer, attempts[number].time);
    } else if (has_no_ladder_within(cases[number], too_few_words_to_be_slow)) {
      loops_without_ladder = true;
    }
  }
}

Alphabet Trial::alphabet() const {
  const auto has_genes = [](const JudgedCase& judged) { return alphabet_of(judged.puzzle.view()) == Alphabet::genes; };
  return std::ranges::all_of(cases, has_genes) ? Alphabet::genes : Alphabet::letters;
}

std::size_t Trial::passed() const { return std::ranges::count(attempts, Verdict::passed, &Attempt::verdict); }

bool Trial::has_answered() const {
  return std::ranges::any_of(attempts, [](const Attempt& attempt) { return attempt.verdict <= Verdict::wrong; });
}

std::size_t Trial::smallest_failure(std::optional<Verdict> verdict) const {
  std::size_t smallest = cases.size();
  for (std::size_t number = 0; number < cases.size(); ++number) {
    const Verdict given = attempts[number].verdict;
    if (given == Verdict::passed || given != verdict.value_or(given)) continue;
    if (smallest == cases.size() || count_words(cases[number].puzzle) < count_words(cases[smallest].puzzle))
      smallest = number;
  }
  return smallest;
}

mistakes::Diagnosis Trial::diagnose() const {
  if (has_unfit_cases()) return {};

  // The large cases of a test set have no rival routes, so only the work for each word can make them slow.
  const std::size_t smallest = smallest_failure();
  if (smallest < cases.size() && passed() > 0 && cases[smallest].aims == "all-pairs" &&
      passed() + std::ranges::count(attempts, Verdict::too_slow, &Attempt::verdict) == cases.size())
    return {"all-pairs", smallest};

  // The models know only how long a ladder is.
  if (const auto lacking = std::ranges::find_if(attempts, &Attempt::lacks_ladders); lacking != attempts.end())
    return {"some-ladders", static_cast<std::size_t>(lacking - attempts.begin())};

  std::vector<mistakes::Observation> seen;
  std::vector<std::size_t> numbers;
  for (std::size_t number = 0; number < cases.size(); ++number) {
    if (!suits_the_models(cases[number].puzzle)) continue;
    seen.push_back(observation_of(cases[number], attempts[number]));
    numbers.push_back(number);
  }
  mistakes::Diagnosis diagnosis = mistakes::diagnose(seen, probe_puzzles(alphabet()), [&](const OwnedPuzzle& probe) {
    const JudgedCase judged = cases.front().with_puzzle(probe);
    return observation_of(judged, submission.attempt(judged, std::max(limit / 4, std::min(limit, Seconds(0.5)))));
  });
  if (!diagnosis.mistake.empty()) diagnosis.shown_by = numbers[diagnosis.shown_by];
  return diagnosis;
}

}  // namespace wordladder
