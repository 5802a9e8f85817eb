#include "pipeline/cli/request_options.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "pipeline/table/phrase_cells.hpp"
#include "pipeline/text/suggestion.hpp"
#include "pipeline/text/word_cells.hpp"

namespace wordladder {
namespace {

std::string fixed_end(const Session& session, const std::string& option) {
  return session.arguments().has(option)
             ? session.words().spelling().clean(session.arguments().text(option), "--" + option)
             : "";
}

// Only the ends matter, so the earlier set may be over any dictionary.
void exclude_pairs(Session& session, const std::string& path, Request& request) {
  PuzzleFile file =
      session.open_other_set(path, {.map = {{Column::words, ""}}, .ends_may_differ = request.rules.changes_length()});
  RowReader rows(file);
  for (Batch batch; file.next(batch);) {
    rows.for_each_pair(batch, [&](std::string_view begin, std::string_view target) {
      request.excluded.insert(begin, target);
      request.used_ends.emplace(begin);
      request.used_ends.emplace(target);
    });
  }
}

Range score_option(const Arguments& arguments) {
  if (!arguments.has("score")) return all_scores;
  const std::string typed = arguments.text("score");
  std::string_view rest = typed;
  const std::optional<double> low = parse_decimal(take_until(rest, '-'));
  const std::optional<double> high = !rest.empty() ? parse_decimal(rest) : typed.ends_with('-') ? 100 : low;
  if (!low || !high || !(*low >= 0 && *low <= *high && *high <= 100))
    throw arguments.bad_value("score", "A, A-B or A-, with 0 <= A <= B <= 100");
  return {static_cast<int>(std::ceil(*low * 10 - 1e-6)), static_cast<int>(std::floor(*high * 10 + 1e-6))};
}

void read_calendar(const Arguments& arguments, Request& request) {
  if (arguments.has("from")) {
    request.first_day = read_date(arguments.text("from"));
    if (!request.first_day) throw arguments.bad_value("from", "a date such as 2030-01-31");
    request.sorted = arguments.has("sort");
  }
  if (!arguments.has("week")) return;
  if (!arguments.has("from")) throw Refusal("--week needs --from, to know the day of each row");
  for (const char* rival : {"difficulty", "unsolvable"}) {
    if (arguments.has(rival)) throw Refusal(fmt::format("--week gives each day its grade, so drop --{}", rival));
  }
  std::vector<std::optional<Difficulty>> days;
  bool are_grades = true;
  for (const std::string& item : arguments.list("week")) {
    for (const std::string_view name : split(item, ' ')) {
      days.push_back(difficulty_named(header_key(name)));
      are_grades = are_grades && (name == "-" || (days.back() && days.back() != Difficulty::unsolvable));
    }
  }
  if (days.size() != 7 || !are_grades || std::count(days.begin(), days.end(), std::nullopt) == 7) {
    throw arguments.bad_value("week", "seven of easy, medium, hard, expert or -, from Monday, and at least one grade");
  }
  std::ranges::copy(days, request.week.emplace().begin());
}

// A file is one theme, named after it, or a table of words and their themes.
std::vector<Theme> read_theme_file(const WordSource& words, const std::string& path) {
  ThemeCollector found;
  Lexicon::Words all;
  words.read_list(path, ListKind::themes, [&](const ListEntry& entry) {
    found.add(all.emplace_back(entry.cells(ListColumn::word)), entry.cells(ListColumn::theme));
  });
  if (found.themes.empty()) found.themes[printable(std::filesystem::path(path).stem().string())] = all;
  std::vector<Theme> themes;
  for (const auto& [caption, members] : found.themes) {
    const std::set<std::string> distinct(members.begin(), members.end());
    themes.push_back({caption, {distinct.begin(), distinct.end()}, true});
  }
  return themes;
}

std::vector<Theme> theme_option(const Session& session, const Request& request) {
  const std::string typed = session.arguments().text("theme");
  std::vector<Theme> themes = request.lexicon->themes_called(typed);
  if (!themes.empty()) return themes;
  if (typed == "-" || std::filesystem::exists(typed)) return read_theme_file(session.words(), typed);
  const Lexicon::Words names = request.lexicon->theme_names();
  if (names.empty())
    throw Refusal(
        fmt::format("--theme: {} has no theme column; add one, or give --theme a file", request.dictionary->name()));
  throw Refusal(fmt::format("--theme {}: there is no such theme or file{}; `wordladder dict --themes` lists the names",
                            excerpt(typed), did_you_mean(typed, names)));
}

void read_own_clues(const WordSource& words, const std::string& path, Lexicon& lexicon) {
  std::size_t clues = 0;
  const auto take = [&](const ListEntry& entry) {
    if (entry.cells(ListColumn::clue).empty()) return;
    lexicon.edit(entry.cells(ListColumn::word)).clue = clean_phrase(entry.cells(ListColumn::clue));
    ++clues;
  };
  words.read_list(path, ListKind::clues, take);
  if (clues == 0) throw Refusal("--clues " + printable(path) + " has no clues in it; head its columns word and clue");
}

void read_word_knowledge(Session& session, Request& request, Lexicon& with_own_clues) {
  const Arguments& arguments = session.arguments();
  const WordSource& words = session.words();
  request.lexicon = &words.lexicon(words.dictionary());
  if (words.vocabulary()) {
    words.vocabulary_test(words.dictionary());  // refuses levels that the list lacks
    request.vocabulary = *words.vocabulary();
  }
  if (arguments.has("theme")) request.themes = theme_option(session, request);
  if (arguments.has("clues")) {
    request.lexicon = &(with_own_clues = *request.lexicon);
    read_own_clues(words, arguments.text("clues"), with_own_clues);
  }
  request.clued = arguments.has("clued") || arguments.has("clues");
  if (request.clued && !request.lexicon->has_clues()) {
    throw Refusal(
        fmt::format("--clued: {} has no clue column; add one, or give --clues a file", request.dictionary->name()));
  }
  if (!arguments.has("include")) return;
  request.included = words.read_words(arguments.text("include"));
  std::ranges::sort(request.included);
  request.included.erase(std::unique(request.included.begin(), request.included.end()), request.included.end());
}

// Those that suit the dictionary, and those of the words that the user has named.
Range default_lengths(const Request& request) {
  const bool has_fixed_end = !request.begin.empty() || !request.target.empty();
  if (has_fixed_end && !request.rules.changes_length()) return {1, INT_MAX};
  Range lengths = usual_lengths(*request.dictionary);
  for (const std::string& word : request.included)
    lengths = {std::min(lengths.min, count_letters(word)), std::max(lengths.max, count_letters(word))};
  return lengths;
}

}  // namespace

Request read_request(Session& session, Lexicon& with_own_clues) {
  const Arguments& arguments = session.arguments();
  Request request{.dictionary = &session.words().dictionary(), .blocklist = &session.words().blocklist()};
  request.rules = session.words().rules(*request.dictionary);
  request.begin = fixed_end(session, "begin");
  request.target = fixed_end(session, "target");
  const bool is_one_pair = !request.begin.empty() && !request.target.empty();
  request.count = arguments.number("count", 0, 1'000'000'000).value_or(is_one_pair ? 1 : request.count);
  if (arguments.text("words") == "all") {
    request.words.reset();
  } else if (arguments.has("words")) {
    request.words = arguments.range("words", 10'000'000);
  }
  request.steps = arguments.range("steps", 10'000'000).value_or(request.steps);
  request.score_tenths = score_option(arguments);
  request.weights = difficulty_option(arguments);
  request.unsolvable_share = arguments.decimal("unsolvable", 0, 1).value_or(0);
  if (request.weights[Difficulty::unsolvable] > 0)
    throw arguments.bad_value("difficulty", "grades; the share without a ladder is --unsolvable");
  request.unique = arguments.has("unique");
  read_calendar(arguments, request);
  read_word_knowledge(session, request, with_own_clues);
  request.length = arguments.range("length", max_word_letters).value_or(default_lengths(request));
  for (const std::string& path : arguments.all("exclude")) exclude_pairs(session, path, request);
  request.seed = session.seed();
  return request;
}

std::vector<OptionGroup> request_groups() {
  return {
      {"Puzzles",
       {{"count", "N", "how many (default: 20)"},
        {"seed", "N", "the same seed and options give the same file (default: random, and printed)"},
        {"length", "A[-B]", "letters in each end (default: 3-6; 2 over korean)"},
        {"words", "A[-B]|all", "words in each list; all allows the whole dictionary (default: 10-50)"},
        {"steps", "A[-B]", "steps in the answer (default: 2-)"},
        {"difficulty", "LIST",
         "hard, or easy,hard, or easy=3,hard=1 (default: easy, medium, hard and expert, as equally as supply allows)"},
        {"score", "A[-B]", "the range of scores, from 0 to 100"},
        {"unsolvable", "SHARE", "the share, from 0 to 1, that has no ladder (default: 0)"},
        {"unique", "", "only puzzles with exactly one shortest ladder"},
        rules_option(),
        {"begin", "WORD", "start every puzzle here"},
        {"target", "WORD", "end every puzzle here"},
        {"exclude", "FILE", "no pair that this earlier set used, and its ends last; repeatable", true},
        {"sort", "", "from the lowest score to the highest"}}},
      {"For print",
       {vocabulary_option("show only these words: early (ages 6-8), school (9-12), common (the default), or a list"),
        {"include", "FILE", "a spelling list: every ladder holds one of its words"},
        {"theme", "any|NAME|FILE", "ends that belong together; `wordladder dict --themes` lists the names"},
        {"clued", "", "a clue for every rung between the ends"},
        {"clues", "FILE", "a word,clue table that comes before the built-in clues; implies --clued"},
        {"from", "DATE", "append a date, a day for each row, from this one: 2030-01-31"},
        {"week", "LIST", "with --from: seven grades, Monday first; - leaves that day out"}}}};
}

}  // namespace wordladder
