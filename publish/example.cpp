#include "publish/example.hpp"

#include <algorithm>

#include "generator/lexicon/clue_dealer.hpp"
#include "generator/make_generator.hpp"
#include "publish/credits.hpp"

namespace wordladder {
namespace {

constexpr int example_steps = 3;

Request example_request(const Entry& like, const Dictionary& source, const std::vector<Entry>& entries,
                        const WordSource& words) {
  constexpr std::size_t most_avoided = 200;  // past that, every plain word is used somewhere
  const int length = count_letters(like.puzzle.begin);
  Request request{.dictionary = &source,
                  .blocklist = &words.blocklist(),
                  .count = 1,
                  .length = {std::min(length, 4), std::min(length, 4)},
                  .words = std::nullopt,
                  .steps = {example_steps, example_steps},
                  .rules = like.puzzle.rules,
                  .lexicon = &words.lexicon(source),
                  .clued = !like.clues.empty() && words.lexicon(source).has_clues(),
                  .clue_style = ClueStyle::child};
  if (request.lexicon->has_levels()) request.vocabulary = *Vocabulary::named("early");
  for (const Entry& entry : entries) {
    request.excluded.insert(entry.puzzle.begin, entry.puzzle.target);
    if (request.earlier_ladders.size() == most_avoided || !entry.is_solved()) continue;
    request.earlier_ladders.push_back(entry.ladder);
    request.used_ends.insert(entry.ladder.begin(), entry.ladder.end());
  }
  return request;
}

bool make_ladder(const Request& request, Entry& example) try {
  const auto generator = make_generator(request);
  std::vector<MadePuzzle> made;
  generator->next(made);
  CheckedSolver solver(*request.blocklist);
  const Ladder& ladder = Generator::solve(made.front(), solver).path;
  example.ladder.assign(ladder.begin(), ladder.end());
  ClueDealer dealer(*request.lexicon, request.clue_style);
  for (std::size_t rung = 1; request.clued && rung + 1 < ladder.size(); ++rung)
    example.clues.push_back(dealer.deal(ladder[rung]));
  return true;
} catch (const Unmet&) {
  return false;
}

}  // namespace

std::optional<Entry> worked_example(const std::vector<Entry>& entries, const WordSource& words) {
  const auto like = std::ranges::find_if(entries, [](const Entry& entry) { return entry.steps() > 0; });
  if (like == entries.end()) return std::nullopt;
  Entry example{{.puzzle = like->puzzle}};  // for its rules and its script; only the ladder is printed
  const Dictionary* source = source_of(*like, words);
  if (source == nullptr || !make_ladder(example_request(*like, *source, entries, words), example))
    example.ladder.assign(like->ladder.begin(), like->ladder.begin() + std::clamp(like->steps(), 2, example_steps));
  return example;
}

}  // namespace wordladder
