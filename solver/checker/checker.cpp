#include "solver/checker/checker.hpp"

#include <deque>
#include <map>

#include "solver/checker/proven_table.hpp"
#include "solver/checker/short_list.hpp"
#include "solver/dictionary/dictionary.hpp"

namespace wordladder {
namespace checker {

// A dictionary's words for puzzles of one length and rules, and the tables that have been proved over them.
struct OpenList {
  OpenList(const std::vector<std::string_view>& words, Rules rules)
      : list(words, rules), table_of(list.size()), place_of(list.size()) {}

  // Null until the solver offers a table for the puzzle's target, as it does once many puzzles have asked.
  const ProvenTable* table_for(const PuzzleView& puzzle, LongList::Number target) const {
    if (const ProvenTable* known = table_of[target]; known != nullptr && known->is_seated) return known;
    ClaimedTable claim;
    puzzle.dictionary->offer_table(puzzle.target, puzzle.rules, claim.words, claim.rows);
    if (claim.rows.empty()) return nullptr;
    const std::lock_guard lock(proving);
    if (table_of[target] != nullptr) return table_of[target];
    ProvenTable& proven = tables.emplace_back(claim, list);
    for (std::size_t place = 0; place < claim.words.size(); ++place) {
      place_of[list.find(claim.words[place])] = static_cast<std::uint16_t>(place);
      table_of[list.find(claim.words[place])] = &proven;
    }
    proven.is_seated = true;
    return table_of[target];
  }

  LongList list;
  mutable std::vector<std::atomic<const ProvenTable*>> table_of;  // by word
  mutable std::vector<std::uint16_t> place_of;
  mutable std::deque<ProvenTable> tables;
  mutable std::mutex proving;
};

}  // namespace checker

struct Checker::State {
  using Key = std::tuple<const Dictionary*, int, std::size_t>;
  struct Shared {
    std::mutex mutex;
    std::map<Key, Lazy<checker::OpenList>> lists;
  };

  const checker::OpenList& open_list() {
    const int length = length_in_play(puzzle.begin, puzzle.rules);
    const Key key{puzzle.dictionary, length, puzzle.rules.index()};
    if (const auto known = own_lists.find(key); known != own_lists.end()) return *known->second;
    std::unique_lock lock(shared->mutex);
    const Lazy<checker::OpenList>& entry = shared->lists[key];
    lock.unlock();
    return *(own_lists[key] = &entry.get([&] {
      std::vector<std::string_view> words;
      for (const Dictionary::Entry& listed : puzzle.dictionary->entries(length)) words.push_back(listed.word);
      return checker::OpenList(words, puzzle.rules);
    }));
  }

  Truth work_out() {
    list = nullptr;
    if (puzzle.begin == puzzle.target) return {true, 0, "1"};
    const checker::OpenList* open = puzzle.dictionary == nullptr ? nullptr : &open_list();
    if (open == nullptr && puzzle.rules.is_default() && short_list.load(puzzle.begin, puzzle.words))
      return short_list.count_ladders(puzzle.target);
    list = open != nullptr ? &open->list : &closed_list.emplace(split(puzzle.words, ' '), puzzle.rules);
    const auto begin = list->find(puzzle.begin);
    const auto target = list->find(puzzle.target);
    if (target == checker::LongList::unlisted) return {};
    const checker::ProvenTable* table =
        open != nullptr && begin != checker::LongList::unlisted ? open->table_for(puzzle, target) : nullptr;
    if (table != nullptr) {
      if (open->table_of[begin] != table) return {};  // no ladder leads into a proven table
      if (auto counted = table->count_ladders(open->place_of[begin], open->place_of[target], table_scratch))
        return *counted;
    }
    return list->count_ladders(puzzle.begin, target, search_scratch);
  }

  std::shared_ptr<Shared> shared = std::make_shared<Shared>();
  std::map<Key, const checker::OpenList*> own_lists;  // so that rows take no lock
  PuzzleView puzzle;
  Truth truth;
  const checker::LongList* list = nullptr;  // null if the short list has the words
  checker::ShortList short_list;
  std::optional<checker::LongList> closed_list;
  checker::LongList::Scratch search_scratch;
  checker::ProvenTable::Scratch table_scratch;
};

Checker::Checker() : state_(std::make_unique<State>()) {}
Checker::Checker(const Checker& other) : Checker() { state_->shared = other.state_->shared; }
Checker::~Checker() = default;

const Truth& Checker::work_out(const PuzzleView& puzzle) {
  state_->puzzle = puzzle;
  return state_->truth = state_->work_out();
}

void Checker::prepare_for(const Dictionary& dictionary, Rules rules) {
  state_->puzzle = {.dictionary = &dictionary, .rules = rules};
  state_->open_list();
}

bool Checker::is_right_path(std::span<const std::string_view> path, int slack) {
  State& last = *state_;
  if (!last.truth.solved) return path.empty();
  const std::ptrdiff_t extra = std::ssize(path) - 1 - last.truth.steps;
  if (extra < 0 || extra > slack || path.front() != last.puzzle.begin || path.back() != last.puzzle.target)
    return false;
  for (std::size_t rung = 1; rung < path.size(); ++rung) {
    if (!is_step(path[rung - 1], path[rung], last.puzzle.rules)) return false;
    if (last.list != nullptr ? last.list->find(path[rung]) == checker::LongList::unlisted
                             : !last.short_list.contains(path[rung]))
      return false;
  }
  return true;
}

}  // namespace wordladder
