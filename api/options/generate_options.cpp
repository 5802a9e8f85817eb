// The table of `generate`'s options. pipeline/jobs/request.cpp says what they mean.
#include <algorithm>
#include <cmath>

#include "api/options/option_rows.hpp"
#include "generator/grade/difficulty.hpp"
#include "generator/sets/request.hpp"
#include "pipeline/text/cell_values.hpp"

namespace wordladder {
namespace {

constexpr int most_words_or_steps = 10'000'000;

void set_words(const OptionText& typed, GenerateOptions& options) {
  if (typed.text == "all") {
    options.words = all_words;
  } else {
    options.words = typed.range(most_words_or_steps);
  }
}

void set_difficulty(const OptionText& typed, GenerateOptions& options) {
  options.difficulties = option::weighted_grades(typed);
  if (std::ranges::count(options.difficulties, Difficulty::unsolvable, &Share::grade) > 0)
    throw typed.bad("grades; the share without a ladder is `unsolvable`");
}

void set_score(const OptionText& typed, GenerateOptions& options) {
  std::string_view rest = typed.text;
  const std::optional<double> low = parse_decimal(take_until(rest, '-'));
  const std::optional<double> high = !rest.empty() ? parse_decimal(rest) : typed.text.ends_with('-') ? 100 : low;
  if (!low || !high || *low > *high || *high > 100) throw typed.bad("A, A-B or A-, with 0 <= A <= B <= 100");
  options.score = {*low, *high};
}

void set_week(const OptionText& typed, GenerateOptions& options) {
  for (const std::string& item : typed.list()) {
    for (const std::string_view name : split(item, ' ')) {
      if (name.empty()) continue;
      // What is no grade is refused with the rest of the week.
      options.week.push_back(name == "-"
                                 ? std::nullopt
                                 : std::optional(difficulty_named(header_key(name)).value_or(Difficulty::unsolvable)));
    }
  }
}

}  // namespace

OptionTable options_of(GenerateOptions& options) {
  using namespace option;
  using Kind = OptionKind;
  const auto by = [&options](auto set) { return [set, &options](const OptionText& typed) { set(typed, options); }; };
  return {
      {"Puzzles",
       {number({"count", "N", "how many (default: 20)"}, options.count, 0, 1'000'000'000),
        seed("the same seed and options give the same puzzles (default: random)", options.seed),
        range({"length", "A[-B]", "letters in each end (default: 3-6; 2 over korean)"}, options.length,
              max_word_letters),
        custom({"words", "A[-B]|all", "words in each list; all allows the whole dictionary (default: 10-50)"},
               Kind::range, by(set_words)),
        range({"steps", "A[-B]", "steps in the answer (default: 2-)"}, options.steps, most_words_or_steps),
        custom({"difficulty", "LIST",
                "hard, or easy,hard, or easy=3,hard=1 (default: easy, medium, hard and expert, as equally as supply "
                "allows)"},
               Kind::list, by(set_difficulty)),
        custom({"score", "A[-B]", "the range of scores, from 0 to 100"}, Kind::range, by(set_score)),
        decimal({"unsolvable", "SHARE", "the share, from 0 to 1, that has no ladder (default: 0)"}, options.unsolvable,
                0, 1),
        flag("unique", "only puzzles with exactly one shortest ladder", options.unique), rules(options.rules),
        text({"begin", "WORD", "start every puzzle here"}, options.begin),
        text({"target", "WORD", "end every puzzle here"}, options.target),
        sets({"exclude", "FILE", "no pair that this earlier set used, and its ends last; repeatable"}, options.exclude),
        flag("sort", "from the lowest score to the highest", options.sort)}},
      {"For print",
       {file({"vocabulary", "NAME|FILE",
              "show only these words: early (ages 6-8), school (9-12), common (the default), or a list"},
             Kind::word_list, options.vocabulary),
        file({"include", "FILE", "a spelling list: every ladder holds one of its words"}, Kind::word_list,
             options.include),
        file({"theme", "any|NAME|FILE", "ends that belong together; `wordladder dict --themes` lists the names"},
             Kind::word_list, options.theme),
        flag("clued", "a clue for every rung between the ends", options.clued),
        file({"clues", "FILE", "a word,clue table that comes before the built-in clues; implies `clued`"},
             Kind::word_list, options.clues),
        text({"clue-style", "child|adult",
              "whom the clues are for (default: child under `vocabulary` early or school, else adult)"},
             options.clue_style),
        number({"slack", "N",
                "an open puzzle's clued ladder may be so many steps longer than par; implies `clued` (default: 0, but "
                "4 for a clued set with `include` or both ends fixed)"},
               options.slack, 0, most_slack),
        text({"from", "DATE", "append a date, a day for each row, from this one: 2030-01-31"}, options.from,
             Kind::date),
        custom({"week", "LIST", "with `from`: seven grades, Monday first; - leaves that day out"}, Kind::list,
               by(set_week))}}};
}

OptionTable options_of(ComposeOptions& options) {
  OptionTable table = options_of(options.generate);
  OptionGroup reading = options_of(options.read).front();
  std::erase_if(reading.options, [](const Option& row) { return row.name == "rules"; });
  table.push_back(std::move(reading));
  return table;
}

}  // namespace wordladder
