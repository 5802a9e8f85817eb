// Closed sets are made in rounds. In a round, many slots are attempted in parallel against the set as it stood; then
// their drafts are accepted in order. Nothing depends on which thread did what.
#include <algorithm>
#include <utility>

#include "generator/closed/closed_generator.hpp"
#include "generator/closed/closed_sampler.hpp"
#include "generator/sets/quotas.hpp"
#include "generator/threads/threads.hpp"

namespace wordladder {
namespace {

// The budget of work: a difficulty is given up when its failed attempts outrun what its puzzles have earned.
constexpr std::int64_t most_credit = 150'000;
constexpr std::int64_t credit_per_puzzle = 500;
constexpr int attempts_per_round = 32;

// Taste has a budget of its own, so that it never causes a refusal, and costs little where good ends are scarce.
constexpr std::size_t misses_for_good_ends = 256;
constexpr std::int64_t most_taste_credit = 20'000;
constexpr std::int64_t taste_credit_per_puzzle = 64;

constexpr std::size_t misses_for_one_included_word = 2048;

class ClosedGenerator : public Generator {
 public:
  explicit ClosedGenerator(const Request& request)
      : request_(request),
        quotas_(request),
        stocks_(take_stock(request)),
        holdable_(holdable_words(request, stocks_)),
        failures_(holdable_.size()),
        variety_(request, stocks_),
        sampler_(request, stocks_, variety_),
        random_(request.seed),
        benches_(ClosedSampler::Workbench{Solver(*request.blocklist)}) {
    credit_.values.fill(most_credit);
    taste_credit_.values.fill(most_taste_credit);
  }

  bool next(std::vector<MadePuzzle>& batch) override {
    batch.clear();
    while (batch.size() < batch_size && quotas_.missing().total() > 0) {
      request_.on_progress();
      open_slots();
      in_parallel(slots_.size(), [this](std::size_t slot) { attempt(slots_[slot]); });
      accept_drafts(batch);
    }
    if (quotas_.missing().total() == 0) quotas_.require_met("the search for more ran out of its budget");
    return !batch.empty();
  }

  std::vector<std::string> notices() const override {
    std::vector<bool> holdable = holdable_;
    for (std::uint32_t index = 0; index < holdable.size(); ++index) {
      if (failures_[index] > 0 && variety_.included_wear(index) == 0) holdable[index] = false;
    }
    return set_notices(request_, variety_, holdable);
  }

 private:
  struct Slot {
    ClosedSampler::Aim aim;
    Random random;
    std::size_t charged_misses = 0;
    std::size_t misses_at_included = 0;
    std::optional<ClosedSampler::Draft> draft{};
    std::array<std::size_t, 2> wear{};  // of the draft's ends, when it was made
  };

  // Rounds stay small beside the set so far, so that what they know of its variety is nearly current.
  void open_slots() {
    Tally unopened = quotas_.missing();
    for (const Slot& slot : slots_) --unopened[slot.aim.difficulty];
    const std::size_t round_size = std::clamp<std::size_t>(made_ / 16, 4, batch_size);
    while (slots_.size() < round_size && unopened.total() > 0) {
      std::size_t draw = random_.below(unopened.total());
      auto difficulty = difficulties.begin();
      for (; draw >= unopened[*difficulty]; ++difficulty) draw -= unopened[*difficulty];
      --unopened[*difficulty];
      if (*difficulty == Difficulty::unsolvable) target_missing_ = !target_missing_;
      slots_.push_back(
          {{*difficulty, target_missing_, made_, 0, taste_credit_[*difficulty] < 0, no_index}, Random(random_.next())});
      aim_at_included(slots_.back());
    }
  }

  // The least used word that no other slot is trying, and that has failed least.
  void aim_at_included(Slot& slot) {
    if (holdable_.empty() || slot.aim.difficulty == Difficulty::unsolvable) return;
    slot.aim.included = no_index;
    slot.misses_at_included = slot.aim.misses;
    std::vector<std::size_t> claims(holdable_.size());
    for (const Slot& other : slots_) {
      if (other.aim.included != no_index) ++claims[other.aim.included];
    }
    const auto wear = [&](std::uint32_t index) {
      return 3 * (variety_.included_wear(index) + claims[index]) + failures_[index];
    };
    for (std::uint32_t index = 0; index < holdable_.size(); ++index) {
      if (holdable_[index] && (slot.aim.included == no_index || wear(index) < wear(slot.aim.included)))
        slot.aim.included = index;
    }
  }

  std::array<std::size_t, 2> wear_of(const Ends& ends) const {
    return {variety_.wear(*ends.stock, ends.begin), variety_.wear(*ends.stock, ends.target)};
  }

  // Most attempts at a theme or a spelling word miss, so taste holds out longer there.
  std::size_t misses_that_count_as_one() const { return request_.themes.empty() && request_.included.empty() ? 1 : 4; }

  void attempt(Slot& slot) {
    ClosedSampler::Workbench& bench = benches_.local();
    slot.aim.made = made_;
    for (int attempt = 0; attempt < attempts_per_round; ++attempt, ++slot.aim.misses) {
      ClosedSampler::Aim aim = slot.aim;
      aim.misses /= misses_that_count_as_one();
      slot.draft = sampler_.attempt(aim, bench, slot.random);
      if (slot.draft) {
        slot.wear = wear_of(slot.draft->made.ends);
        return;
      }
    }
  }

  // A draft is stale if its round has since used its pair, or an end that was unused.
  bool is_fresh(const Slot& slot) const {
    if (!slot.draft) return false;
    const std::array<std::size_t, 2> wear = wear_of(slot.draft->made.ends);
    return !(slot.wear[0] == 0 && wear[0] > 0) && !(slot.wear[1] == 0 && wear[1] > 0) &&
           variety_.is_new(slot.draft->made.ends);
  }

  // An attempt costs more at a long list, or where it takes a search for a theme's other end.
  std::int64_t cost_of_miss() const {
    return (request_.themes.empty() ? 1 : 8) +
           std::min<std::int64_t>(request_.words->max, std::int64_t{4} * request_.words->min) / 100;
  }

  void charge(Slot& slot) {
    ClosedSampler::Aim& aim = slot.aim;
    const auto misses = static_cast<std::int64_t>(aim.misses - std::exchange(slot.charged_misses, aim.misses));
    aim.takes_poor_ends ? credit_[aim.difficulty] -= cost_of_miss() * misses : taste_credit_[aim.difficulty] -= misses;
    aim.takes_poor_ends = aim.takes_poor_ends || aim.misses >= misses_for_good_ends * misses_that_count_as_one();
    if (aim.included == no_index || slot.draft || aim.misses < slot.misses_at_included + misses_for_one_included_word)
      return;
    ++failures_[aim.included];
    aim_at_included(slot);
  }

  void accept_drafts(std::vector<MadePuzzle>& batch) {
    for (Slot& slot : slots_) charge(slot);
    std::vector<Slot> unfilled;
    for (Slot& slot : slots_) {
      if (!is_fresh(slot)) {
        unfilled.push_back(std::move(slot));
        continue;
      }
      const Difficulty difficulty = slot.aim.difficulty;
      credit_[difficulty] = std::min(credit_[difficulty] + cost_of_miss() * credit_per_puzzle, most_credit);
      taste_credit_[difficulty] = std::min(taste_credit_[difficulty] + taste_credit_per_puzzle, most_taste_credit);
      variety_.add(slot.draft->made.ends, split(slot.draft->path, ' '));
      quotas_.fill(difficulty);
      batch.push_back(std::move(slot.draft->made));
      ++made_;
    }
    for (const Difficulty difficulty : difficulties) {
      if (credit_[difficulty] < 0) quotas_.give_up(difficulty);
    }
    std::erase_if(unfilled, [this](const Slot& slot) { return credit_[slot.aim.difficulty] < 0; });
    slots_ = std::move(unfilled);
  }

  const Request& request_;
  Quotas quotas_;
  std::deque<Stock> stocks_;
  std::vector<bool> holdable_;         // by word of the spelling list
  std::vector<std::size_t> failures_;  // to hold each
  Variety variety_;
  ClosedSampler sampler_;
  Random random_;
  PerThread<ClosedSampler::Workbench> benches_;
  std::vector<Slot> slots_;
  ByDifficulty<std::int64_t> credit_;
  ByDifficulty<std::int64_t> taste_credit_;
  std::size_t made_ = 0;
  bool target_missing_ = true;  // the two unsolvable kinds take turns
};

}  // namespace

std::unique_ptr<Generator> make_closed_generator(const Request& request) {
  return std::make_unique<ClosedGenerator>(request);
}

}  // namespace wordladder
