#include "api/habits.hpp"

#include <set>

#include "api/options/option_rows.hpp"
#include "pipeline/table/phrase_cells.hpp"
#include "pipeline/text/word_cells.hpp"
#include "solver/dictionary/built_in.hpp"

namespace wordladder {
namespace {

void widen(std::optional<Range>& range, std::size_t value) {
  const auto number = static_cast<int>(value);
  range = range ? Range{std::min(range->min, number), std::max(range->max, number)} : Range{number, number};
}

// Empty if none of its clues is ours.
std::string clue_style_of(const Draft& draft, const Lexicon& lexicon) {
  std::ptrdiff_t lead = 0;  // of adult clues
  for (std::size_t row = 0; row < draft.rows.size(); ++row) {
    const Lexicon::Words& ladder = draft.rows[row].ladder;
    const Lexicon::Words clues = phrases_in(draft.table.cell(row, Column::clues));
    for (std::size_t at = 0; at < clues.size() && at + 1 < ladder.size(); ++at) {
      const Lexicon::Facts& facts = lexicon[ladder[at + 1]];
      lead += std::ranges::count(facts.adult_clues, clues[at]) - std::ranges::count(facts.clues, clues[at]);
    }
  }
  if (lead == 0) return "";
  return lead > 0 ? "adult" : "child";
}

// The one name that covers all its captions, or else "any". Empty if they are not ours.
std::string theme_of(const Draft& draft, const Lexicon& lexicon) {
  std::set<std::string> captions;
  for (std::size_t row = 0; row < draft.rows.size(); ++row)
    captions.insert(clean_phrase(draft.table.cell(row, Column::theme)));
  std::set<std::string> names;
  for (const std::string& name : lexicon.theme_names()) {
    for (const Theme& theme : lexicon.themes_called(name)) {
      if (captions.contains(theme.caption)) names.insert(name);
    }
  }
  if (names.empty()) return "";
  return names.size() == 1 ? *names.begin() : "any";
}

}  // namespace

GenerateOptions with_words_of(const Draft& draft, GenerateOptions options, Job& job) {
  const Dictionary* named = job.words.dictionary_labelled(draft.first_cell(Column::dictionary));
  if (named != nullptr && about_built_in(*named) != nullptr)
    job.words.open_dictionary(shortest_name(*named), job.reporter);
  if (const std::optional<Rules> rules = rules_in(draft.first_cell(Column::rules)); rules && options.rules.empty())
    options.rules = {rules->names()};
  const std::string vocabulary = header_key(draft.first_cell(Column::vocabulary));
  if (!options.vocabulary.is_given() && Vocabulary::named(vocabulary)) options.vocabulary = vocabulary;
  if (!draft.table.has(Column::words) && std::holds_alternative<std::monostate>(options.words))
    options.words = all_words;

  // A set that we made with no clues was meant to have none.
  const Lexicon& lexicon = job.words.lexicon(job.words.dictionary());
  const bool is_unclued = is_our_id(draft.first_cell(Column::id)) && !draft.table.has(Column::clues);
  options.clued = options.clued || (!is_unclued && lexicon.has_clues());
  if (const std::string style = clue_style_of(draft, lexicon); !options.clue_style && !style.empty())
    options.clue_style = style;
  return options;
}

Request with_shape_of(const Draft& draft, const GenerateOptions& options, Request request) {
  std::optional<Range> length;
  std::optional<Range> steps;
  std::optional<Range> words;
  int slack = 0;
  for (std::size_t at = 0; at < draft.rows.size(); ++at) {
    const DraftRow& row = draft.rows[at];
    if (row.ladder.empty()) continue;
    for (const std::string& end : {row.begin, row.target}) widen(length, count_letters(end));
    widen(steps, std::max<std::size_t>(row.ladder.size(), 2) - 1);
    if (!row.puzzle->words.empty()) widen(words, split(row.puzzle->words, ' ').size());
    const double par = parse_decimal(draft.table.cell(at, Column::steps)).value_or(0);
    if (par >= 1 && par < static_cast<double>(row.ladder.size()))
      slack = std::max(slack, static_cast<int>(row.ladder.size()) - 1 - static_cast<int>(par));
  }
  if (length && !options.length) request.length = *length;
  if (steps && !options.steps) request.steps = *steps;
  if (words && std::holds_alternative<std::monostate>(options.words)) request.words = words;
  if (slack > 0 && !options.slack && request.clued && !request.words) request.slack = std::min(slack, most_slack);
  if (const std::string theme = theme_of(draft, *request.lexicon); request.themes.empty() && !theme.empty())
    request.themes = request.lexicon->themes_called(theme);
  return request;
}

}  // namespace wordladder
