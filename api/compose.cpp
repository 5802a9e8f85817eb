// Fills in what a set's editor left blank: clues first, then ladders between her own ends, and last whole puzzles.
// Each knows what the set has used by then.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "api/habits.hpp"
#include "api/request.hpp"
#include "api/workbench.hpp"
#include "generator/lexicon/clue_dealer.hpp"
#include "generator/make_generator.hpp"
#include "pipeline/puzzles/results.hpp"
#include "pipeline/table/file_endings.hpp"
#include "pipeline/table/phrase_cells.hpp"
#include "solver/dictionary/built_in.hpp"

namespace wordladder {
namespace {

class Composer {
 public:
  Composer(Draft& draft, const GenerateOptions& given, Job& job)
      : draft_(draft),
        table_(draft.table),
        job_(job),
        given_(given),
        options_(with_words_of(draft, given, job)),
        plain_(make_request(options_, job, plain_lexicon_)),
        shaped_(make_request(with_shape_of(draft, options_, *plain_.lexicon), job, shaped_lexicon_)),
        dealer_(*plain_.lexicon, plain_.clue_style),
        words_by_clue_(plain_.lexicon->words_by_clue()),
        solver_(*plain_.blocklist),
        adds_results_(!table_.has(Column::id)) {}

  void run() {
    for (std::size_t row = 0; row < draft_.rows.size(); ++row) note_what_is_used(row);
    std::map<std::tuple<std::optional<Difficulty>, std::string, std::string>, std::vector<std::size_t>, std::greater<>>
        alike;
    for (const bool has_ladder : {true, false}) {
      for (std::size_t at = 0; at < draft_.rows.size(); ++at) {
        const DraftRow& row = draft_.rows[at];
        if (row.is_bad || row.ladder.empty() == has_ladder) continue;
        if (row.puzzle) {
          attempt({at}, [&] { return has_ladder ? finish_own_ladder(at) : find_ladder(at); });
        } else {
          alike[{grade_wanted(at), row.begin, row.target}].push_back(at);
        }
      }
    }
    for (const auto& group : alike) attempt(group.second, [&] { find_puzzles(group.second); });
  }

 private:
  void attempt(const std::vector<std::size_t>& rows, const std::function<void()>& work) {
    Batch report;
    try {
      work();
    } catch (const Unmet& unmet) {
      for (const std::size_t row : rows) report.complaints.push_back(draft_.rows[row].location + unmet.what());
    } catch (const BadPuzzle& bad) {
      report.complaints.push_back(draft_.rows[rows.front()].location + bad.what());
    }
    report.totals.bad_rows = report.complaints.size();
    job_.reporter.account(report);
  }

  void note_pair(const std::string& begin, const std::string& target) {
    earlier_.excluded.insert(begin, target);
    earlier_.used_ends.insert({begin, target});
  }

  // A puzzle that the editor has thrown out must not come back.
  void note_what_is_used(std::size_t at) {
    const DraftRow& row = draft_.rows[at];
    if (row.puzzle) note_pair(row.begin, row.target);
    if (!row.discarded.empty()) note_pair(row.discarded.front(), row.discarded.back());
    if (row.ladder.empty()) return;
    earlier_.earlier_ladders.push_back(row.ladder);
    for (const std::string& clue : phrases_in(table_.cell(at, Column::clues))) dealer_.count_use(clue);
  }

  std::optional<Difficulty> grade_wanted(std::size_t row) const {
    if (!draft_.rows[row].begin.empty() && !draft_.rows[row].target.empty()) return std::nullopt;
    if (const auto typed = difficulty_named(header_key(table_.cell(row, Column::difficulty)))) return typed;
    const std::optional<std::chrono::sys_days> day = read_date(table_.cell(row, Column::date));
    if (!day || !plain_.week) return std::nullopt;
    return (*plain_.week)[std::chrono::weekday(*day).iso_encoding() - 1];
  }

  bool has_own_clues(std::size_t row) const {
    return std::ranges::any_of(phrases_in(table_.cell(row, Column::clues)), [this](const std::string& clue) {
      return !clue.empty() && !words_by_clue_.contains(clue);
    });
  }

  void finish_own_ladder(std::size_t at) {
    const DraftRow& row = draft_.rows[at];
    const Ladder ladder(row.ladder.begin(), row.ladder.end());
    const std::string_view cell = table_.cell(at, Column::clues);
    Lexicon::Words clues = row.is_stale && !has_own_clues(at) ? Lexicon::Words() : phrases_in(cell);
    if (!clues.empty() && cell.ends_with('|')) clues.emplace_back();
    write_results(at, row.puzzle->view(), ladder, false);
    const std::size_t rungs = std::max<std::size_t>(ladder.size(), 2) - 2;
    if (std::ranges::count(clues, "") == std::ssize(clues)) clues.assign(rungs, "");
    if (is_our_id(table_.cell(at, Column::id))) question_clues(at, clues);
    if (clues.size() < rungs) {
      job_.reporter.notice(row.location +
                           "there are fewer clues than rungs; leave a blank between bars for each that is missing");
    } else if (clues.size() == rungs && std::ranges::count(clues, "") > 0) {
      // Where we wrote the row, the missing clue is one that she did not like.
      write_clues(at, ladder, clues, !row.is_stale && !cell.empty() && is_our_id(table_.cell(at, Column::id)));
    }
  }

  // She may have retyped a rung and left its clue, or have hit on our words for another, so nothing is replaced.
  void question_clues(std::size_t at, const Lexicon::Words& clues) {
    const DraftRow& row = draft_.rows[at];
    Batch report;
    for (std::size_t rung = 1; rung <= clues.size() && rung < row.ladder.size(); ++rung) {
      const std::string& clue = clues[rung - 1];
      const Lexicon::Facts& facts = (*plain_.lexicon)[row.ladder[rung]];
      if (!words_by_clue_.contains(clue) || facts.has_clue(clue)) continue;
      report.warn(fmt::format("{}{} is a clue for {}, but stands beside {}; delete it for a new one", row.location,
                              excerpt(clue), excerpt(words_by_clue_.at(clue)), excerpt(row.ladder[rung])));
    }
    job_.reporter.account(report);
  }

  void find_ladder(std::size_t at) {
    DraftRow& row = draft_.rows[at];
    if (!row.is_stale && table_.cell(at, Column::status) == "unreachable") return;
    if (has_own_clues(at))
      throw BadPuzzle("it has clues of its own but no path between its ends; give their ladder, or blank them");
    if (row.puzzle->dictionary == nullptr) {
      Solver solver(*plain_.blocklist);
      return write_new_ladder(at, row.puzzle->view(), solver.solve_cleanly(row.puzzle->view()).path);
    }
    Request request = request_for({at}, plain_);
    request.dictionary = row.puzzle->dictionary;
    request.rules = row.puzzle->rules;
    request.words.reset();
    if (request.clued) request.slack = given_.slack.value_or(usual_slack);
    make({at}, request);
  }

  // What was only inferred from the set gives way, a step at a time.
  void find_puzzles(const std::vector<std::size_t>& rows) {
    Request request = shaped_;
    if (can_make(rows, request)) return;
    request.length = plain_.length;
    std::string_view unlike = "length";
    if (!can_make(rows, request)) {
      request.steps = plain_.steps;
      unlike = "steps";
      if (!can_make(rows, request)) {
        make(rows, request_for(rows, plain_));
        unlike = "theme";
      }
    }
    for (const std::size_t row : rows)
      job_.reporter.notice(fmt::format("{}too few puzzles like the rest are left, so this one may differ in its {}",
                                       draft_.rows[row].location, unlike));
  }

  bool can_make(const std::vector<std::size_t>& rows, const Request& request) try {
    make(rows, request_for(rows, request));
    return true;
  } catch (const Unmet&) {
    return false;
  }

  Request request_for(const std::vector<std::size_t>& rows, Request request) const {
    const DraftRow& first = draft_.rows[rows.front()];
    request.count = rows.size();
    request.seed += rows.front();
    request.first_day.reset();
    request.week.reset();
    request.begin = first.begin;
    request.target = first.target;
    request.earlier_ladders = earlier_.earlier_ladders;
    request.used_ends.insert(earlier_.used_ends.begin(), earlier_.used_ends.end());
    request.excluded.insert(earlier_.excluded);
    const std::optional<Difficulty> grade = grade_wanted(rows.front());
    request.unsolvable_share = grade == Difficulty::unsolvable ? 1 : 0;
    if (grade) request.weights = {};
    if (grade && grade != Difficulty::unsolvable) request.weights[*grade] = 1;
    if (!first.begin.empty() || !first.target.empty()) request.length = {1, max_word_letters};
    if (first.begin.empty() || first.target.empty()) return request;

    // Her own ends need not suit the options that choose ends.
    request.excluded = {};
    request.weights = {};
    request.score_tenths = all_scores;
    request.themes.clear();
    request.included.clear();
    if (given_.steps == GenerateOptions().steps) request.steps = {1, INT_MAX};
    return request;
  }

  void make(const std::vector<std::size_t>& rows, const Request& request) {
    const auto generator = make_generator(request);
    std::vector<MadePuzzle> all;
    for (std::vector<MadePuzzle> batch; generator->next(batch);) std::ranges::move(batch, std::back_inserter(all));
    for (std::size_t at = 0; at < rows.size(); ++at) {
      const MadePuzzle& made = all[at];
      write_new_ladder(rows[at], made.puzzle.view(), Ladder(Generator::solve(made, solver_).path));
      if (!made.theme.empty()) write(rows[at], Column::theme, {made.theme, Value::Kind::text}, true);
    }
  }

  void write_new_ladder(std::size_t row, const PuzzleView& puzzle, const Ladder& ladder) {
    write_results(row, puzzle, ladder, true);
    table_.set(row, Column::path, {joined(ladder), ladder.empty() ? Value::Kind::null : Value::Kind::list});
    write_clues(row, ladder, Lexicon::Words(std::max<std::size_t>(ladder.size(), 2) - 2), false);
    note_pair(std::string(puzzle.begin), std::string(puzzle.target));
    if (!ladder.empty()) earlier_.earlier_ladders.push_back(owned_words(ladder));
  }

  // Into a cell that is blank, or stale and ours.
  void write(std::size_t row, Column column, Value value, bool may_add_column) {
    const std::string_view old = table_.cell(row, column);
    const auto could_be_ours = column == Column::id ? is_our_id : info(column).could_be_ours;
    const bool is_blank =
        old.empty() || (draft_.rows[row].is_stale && (could_be_ours == nullptr || could_be_ours(old)));
    if (is_blank && (may_add_column || table_.has(column))) table_.set(row, column, value);
  }

  void write_results(std::size_t at, const PuzzleView& puzzle, const Ladder& ladder, bool is_new) {
    using enum Column;
    const DraftRow& row = draft_.rows[at];
    Results results;
    results.set(puzzle, solver_.solve(puzzle));
    if (!ladder.empty()) results.show(ladder, *plain_.blocklist);
    for (const Column end : {begin, target}) {
      if (table_.cell(at, end).empty()) write(at, end, results.value(end), true);
    }
    if (!row.puzzle && puzzle.dictionary == nullptr) write(at, words, results.value(words), true);
    if (!is_new && !row.is_stale && !is_our_id(table_.cell(at, id))) return;

    for (const Column column : {id, dictionary, steps, status, path, ladders, difficulty, score, tags}) {
      if (column != path || is_new)
        write(at, column, results.value(column), is_new && (adds_results_ || column == path));
    }
    if (row.is_stale) write(at, prompt, results.value(prompt), false);
    if (row.is_stale && plain_.lexicon->has_caption(clean_phrase(table_.cell(at, theme)))) write(at, theme, {}, false);
    if (!is_new) return;
    write(at, rules, results.value(rules), !puzzle.rules.is_default() || job_.words.must_name_rules());
    if (plain_.vocabulary.needs_levels()) write(at, vocabulary, {plain_.vocabulary.name(), Value::Kind::word}, true);
  }

  void write_clues(std::size_t row, const Ladder& ladder, Lexicon::Words clues, bool passes_over_first) {
    if (!plain_.clued) return;
    std::vector<std::string> unclued;
    for (std::size_t at = 0; at < clues.size(); ++at) {
      if (clues[at].empty()) clues[at] = dealer_.deal(ladder[at + 1], passes_over_first);
      if (clues[at].empty()) unclued.push_back(excerpt(ladder[at + 1]));
    }
    if (!unclued.empty())
      job_.reporter.notice(fmt::format("{}there is no clue for {}; type your own in its place",
                                       draft_.rows[row].location, fmt::join(unclued, ", ")));
    std::string buffer;
    if (clues != phrases_in(table_.cell(row, Column::clues)))
      table_.set(row, Column::clues, phrases_value(clues, table_.is_json(), buffer));
  }

  Draft& draft_;
  EditedTable& table_;
  Job& job_;
  const GenerateOptions& given_;
  const GenerateOptions options_;
  Lexicon plain_lexicon_;
  Lexicon shaped_lexicon_;
  const Request plain_;
  const Request shaped_;  // for a puzzle like the rest
  Request earlier_;       // only what the set has used
  ClueDealer dealer_;
  const std::unordered_map<std::string_view, std::string_view> words_by_clue_;
  CheckedSolver solver_;
  const bool adds_results_;  // a set with ids has the columns that its editor chose
};

}  // namespace

Totals Engine::compose_table(const File& set, const ComposeOptions& options, const TableOptions& table,
                             const Output& output, const Context& context) const {
  Job job(*this, context);
  ReadOptions read = options.read;
  if (!options.generate.rules.empty()) read.rules = options.generate.rules;
  GenerateOptions generate = options.generate;
  generate.rules = read.rules;
  if (generate.count != GenerateOptions().count || generate.sort || generate.unsolvable > 0 ||
      !(generate.begin + generate.target).empty())
    job.reporter.notice(
        "the rows say how many puzzles there are, and their order and ends, so the options for those do nothing");
  generate.begin = generate.target = "";
  Draft draft = Draft::read(set, read, job);
  Totals totals = job.run([&] { Composer(draft, generate, job).run(); });

  const bool keeps_format =
      !table.format || table.format == draft.table.format() || table.format == format_by_ending(set.path);
  if (keeps_format && table.columns.empty() && !table.excel) {
    output((draft.needs_byte_order_mark && !draft.table.is_json() ? "\xef\xbb\xbf" : "") + draft.table.text());
    return totals;
  }
  // Its bad rows have been reported.
  const auto pass_on_losses = [&](const Totals& copied) {
    job.reporter.leave_out(copied.left_out);
    job.reporter.carry_on();
    return true;
  };
  Context copying{.threads = context.threads};
  copying.on_bad_row = [](const std::string& /*message*/) {};
  copying.on_progress = pass_on_losses;
  copy_table({set.path, draft.table.text()}, {.map = read.map, .rules = read.rules}, table, output, copying);
  return totals;
}

}  // namespace wordladder
