#include "api/request.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <filesystem>
#include <set>

#include "api/options/option_rows.hpp"
#include "api/workbench.hpp"
#include "pipeline/table/phrase_cells.hpp"
#include "pipeline/text/suggestion.hpp"
#include "solver/dictionary/built_in.hpp"

namespace wordladder {
namespace {

Range checked_range(std::string_view option, Range range, int least) {
  if (range.min >= least && range.min <= range.max) return range;
  throw OptionText{option, fmt::format("{}-{}", range.min, range.max)}.bad(fmt::format("{} <= min <= max", least));
}

// Sorted, and each once.
std::vector<std::string> gather_words(const std::vector<std::string>& given, const File& list, std::string_view role,
                                      Job& job) {
  std::vector<std::string> words =
      list.is_given() ? job.words.read_words(list, job.reporter) : std::vector<std::string>();
  for (const std::string& word : given) words.push_back(job.words.spelling().clean(word, role));
  std::ranges::sort(words);
  words.erase(std::unique(words.begin(), words.end()), words.end());
  return words;
}

Tally weights_of(const GenerateOptions& options) {
  if (!options.weights.empty() && options.weights.size() != options.difficulties.size())
    throw BadOption("`difficulty` needs one weight for each grade, or none");
  Tally weights;
  for (std::size_t at = 0; at < options.difficulties.size(); ++at) {
    const double weight = options.weights.empty() ? 1 : options.weights[at];
    OptionText{"difficulty", fmt::format("{}", weight)}.decimal(0, 1e9);
    weights[options.difficulties[at]] = static_cast<std::size_t>(std::ceil(weight * 1e6 - 1e-3));
  }
  if (!options.difficulties.empty() && weights.total() == 0) throw BadOption("`difficulty` needs a weight above 0");
  return weights;
}

void add_calendar(const GenerateOptions& options, Request& request) {
  if (!options.from.empty()) {
    request.first_day = read_date(options.from);
    if (!request.first_day) throw OptionText{"from", options.from}.bad("a date such as 2030-01-31");
    request.sorted = options.sort;
  }
  if (options.week.empty()) return;
  if (!request.first_day) throw BadOption("`week` needs `from`, to know the day of each row");
  if (!options.difficulties.empty() || options.unsolvable > 0)
    throw BadOption(fmt::format("`week` gives each day its grade, so drop `{}`",
                                options.unsolvable > 0 ? "unsolvable" : "difficulty"));
  const auto count = [&](std::optional<Difficulty> grade) { return std::ranges::count(options.week, grade); };
  if (options.week.size() != 7 || count(Difficulty::unsolvable) > 0 || count(std::nullopt) == 7)
    throw BadOption("`week`: expected seven of easy, medium, hard, expert or -, from Monday, and at least one grade");
  std::ranges::copy(options.week, request.week.emplace().begin());
}

void add_vocabulary(const GenerateOptions& options, Job& job, Request& request) {
  if (!Vocabulary::named(options.vocabulary))
    throw OptionText{"vocabulary", options.vocabulary}.bad("early, school or common");
  if (!options.vocabulary_words.empty()) {
    job.words.use_vocabulary(
        {"the vocabulary", gather_words(options.vocabulary_words, options.vocabulary_file, "vocabulary entry", job)});
  } else {
    job.words.open_vocabulary(options.vocabulary_file.is_given() ? options.vocabulary_file : options.vocabulary,
                              job.reporter);
  }
  job.words.vocabulary_test(*request.dictionary);  // refuses levels that the list lacks
  request.vocabulary = *job.words.vocabulary();
}

// A file is one theme, named after it, or a table of words and their themes.
std::vector<Theme> read_theme_file(const File& file, Job& job) {
  ThemeCollector found;
  Lexicon::Words all;
  job.words.read_list(file, ListKind::themes, job.reporter, [&](const ListEntry& entry) {
    found.add(all.emplace_back(entry.cells(ListColumn::word)), entry.cells(ListColumn::theme));
  });
  if (found.themes.empty()) found.themes[printable(std::filesystem::path(file.path).stem().string())] = all;
  std::vector<Theme> themes;
  for (const auto& [caption, members] : found.themes) {
    const std::set<std::string> distinct(members.begin(), members.end());
    themes.push_back({caption, {distinct.begin(), distinct.end()}, true});
  }
  return themes;
}

std::vector<Theme> themes_asked_for(const GenerateOptions& options, Job& job, const Request& request) {
  if (!options.theme_words.empty())
    return {{options.theme, gather_words(options.theme_words, {}, "theme word", job), true}};
  if (options.theme.empty())
    return options.theme_file.is_given() ? read_theme_file(options.theme_file, job) : std::vector<Theme>();
  std::vector<Theme> themes = request.lexicon->themes_called(options.theme);
  if (!themes.empty()) return themes;
  if (exists(options.theme_file)) return read_theme_file(options.theme_file, job);
  const Lexicon::Words names = request.lexicon->theme_names();
  if (names.empty())
    throw BadOption(
        fmt::format("`theme`: {} has no theme column; add one, or give `theme` a file", request.dictionary->name()));
  throw BadOption(
      fmt::format("`theme` {}: there is no such theme or file{}; `wordladder dict --themes` lists the names",
                  excerpt(options.theme), did_you_mean(options.theme, names)));
}

void add_clues(const GenerateOptions& options, Job& job, Request& request, Lexicon& with_own_clues) {
  const bool has_own = options.clues_file.is_given() || !options.clues.empty();
  if (has_own) request.lexicon = &(with_own_clues = *request.lexicon);
  if (options.clues_file.is_given()) {
    std::size_t clues = 0;
    job.words.read_list(options.clues_file, ListKind::clues, job.reporter, [&](const ListEntry& entry) {
      if (entry.cells(ListColumn::clue).empty()) return;
      with_own_clues.edit(entry.cells(ListColumn::word)).set_clue(clean_phrase(entry.cells(ListColumn::clue)));
      ++clues;
    });
    if (clues == 0)
      throw BadOption("`clues` " + printable(options.clues_file.path) +
                      " has no clues in it; head its columns word and clue");
  }
  for (const auto& [word, clue] : options.clues)
    with_own_clues.edit(job.words.spelling().clean(word, "clued word")).set_clue(clue);
  request.clued = options.clued || has_own || options.slack || !options.clue_style.empty();
  const bool is_for_children = options.clue_style.empty()
                                   ? request.vocabulary.needs_levels()
                                   : OptionText{"clue-style", options.clue_style}.choice({"child", "adult"}) == 0;
  request.clue_style = is_for_children ? ClueStyle::child : ClueStyle::adult;
  if (request.clued && !request.lexicon->has_clues())
    throw BadOption(
        fmt::format("`clued`: {} has no clue column; add one, or give `clues` a file", request.dictionary->name()));
}

int slack_of(const GenerateOptions& options, const Request& request) {
  if (options.slack) OptionText{"slack", std::to_string(*options.slack)}.number(0, option::most_slack);
  // A closed list is built around its ladder, so that can always be the shortest.
  if (request.words || !request.clued) return 0;
  const bool has_little_choice = !request.included.empty() || (!request.begin.empty() && !request.target.empty());
  return options.slack.value_or(has_little_choice ? usual_slack : 0);
}

// The usual ones suit the dictionary, and the words that the user has named.
Range lengths_of(Range given, const Request& request) {
  Range usual = usual_lengths(*request.dictionary);
  for (const std::string& word : request.included)
    usual = {std::min(usual.min, count_letters(word)), std::max(usual.max, count_letters(word))};
  if ((!request.begin.empty() || !request.target.empty()) && !request.rules.changes_length()) usual = {1, INT_MAX};
  return checked_range(
      "length", {given.min == usual_length ? usual.min : given.min, given.max == usual_length ? usual.max : given.max},
      1);
}

// Only the ends matter, so the earlier set may be over any dictionary.
void exclude_pairs(const File& set, Job& job, Request& request) {
  PuzzleFile file =
      job.open_other_set(set, {.map = {{Column::words, ""}}, .ends_may_differ = request.rules.changes_length()});
  RowReader rows(file);
  for (Batch batch; file.next(batch); job.reporter.throw_if_cancelled()) {
    rows.for_each_pair(batch, [&](std::string_view begin, std::string_view target) {
      request.excluded.insert(begin, target);
      request.used_ends.emplace(begin);
      request.used_ends.emplace(target);
    });
  }
}

}  // namespace

Request make_request(const GenerateOptions& options, Job& job, Lexicon& with_own_clues) {
  option::check_fields(options);
  WordSource& words = job.words;
  if (!words.is_dictionary_given() && options.dictionary != default_dictionary().name()) {
    if (find_built_in(options.dictionary) == nullptr)
      throw BadOption("there is no built-in dictionary " + excerpt(options.dictionary));
    words.open_dictionary(options.dictionary, job.reporter);
  }
  words.given_rules = rules_option(options.rules);
  const Range score = overlap(checked_range("score", options.score, 0), {0, 100});
  Request request{.dictionary = &words.dictionary(),
                  .blocklist = &words.blocklist(),
                  .count = options.count,
                  .seed = options.seed,
                  .words = options.words ? std::optional(checked_range("words", *options.words, 1)) : std::nullopt,
                  .steps = checked_range("steps", options.steps, 1),
                  .weights = weights_of(options),
                  .unsolvable_share = options.unsolvable,
                  .unique = options.unique,
                  .begin = options.begin.empty() ? "" : words.spelling().clean(options.begin, "`begin`"),
                  .target = options.target.empty() ? "" : words.spelling().clean(options.target, "`target`"),
                  .rules = words.rules(words.dictionary()),
                  .score_tenths = options.score_tenths.value_or(Range{10 * std::min(score.min, 100), 10 * score.max}),
                  .lexicon = &words.lexicon(words.dictionary()),
                  .on_progress = [&job](std::size_t /*effort*/) { job.reporter.throw_if_cancelled(); }};
  add_calendar(options, request);
  add_vocabulary(options, job, request);
  request.themes = themes_asked_for(options, job, request);
  add_clues(options, job, request, with_own_clues);
  request.included = gather_words(options.include, options.include_file, "included word", job);
  request.slack = slack_of(options, request);
  request.length = lengths_of(options.length, request);
  for (const File& set : options.exclude) exclude_pairs(set, job, request);
  return request;
}

}  // namespace wordladder
