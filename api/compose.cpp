// Fills in what a set's editor left blank: clues first, then ladders between her own ends, and last whole puzzles.
// Each knows what the set has used by then.
#include <fmt/format.h>

#include "api/habits.hpp"
#include "api/request.hpp"
#include "api/row_filler.hpp"
#include "api/workbench.hpp"
#include "generator/make_generator.hpp"
#include "generator/sets/calendar.hpp"
#include "pipeline/table/file_endings.hpp"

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
        plain_(make_request(options_, job, lexicon_)),
        shaped_(with_shape_of(draft, options_, plain_)),
        filler_(draft, plain_, job),
        solver_(*plain_.blocklist) {}

  void run() {
    for (std::size_t row = 0; row < draft_.rows.size(); ++row) note_what_is_used(row);
    std::map<std::tuple<std::optional<Difficulty>, std::string, std::string>, std::vector<std::size_t>, std::greater<>>
        alike;
    for (const bool has_ladder : {true, false}) {
      for (std::size_t at = 0; at < draft_.rows.size(); ++at) {
        const DraftRow& row = draft_.rows[at];
        if (row.is_bad || row.ladder.empty() == has_ladder) continue;
        if (row.puzzle) {
          attempt({at}, [&] { return has_ladder ? filler_.finish_own_ladder(at) : find_ladder(at); });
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
      for (const std::size_t row : rows) report.complaints.emplace_back(draft_.rows[row].location + unmet.what());
    } catch (const BadPuzzle& bad) {
      report.complaints.emplace_back(draft_.rows[rows.front()].location + bad.what());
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
    if (!row.ladder.empty()) earlier_.earlier_ladders.push_back(row.ladder);
  }

  std::optional<Difficulty> grade_wanted(std::size_t row) const {
    if (!draft_.rows[row].begin.empty() && !draft_.rows[row].target.empty()) return std::nullopt;
    if (const auto typed = difficulty_named(header_key(table_.cell(row, Column::difficulty)))) return typed;
    const std::optional<std::chrono::sys_days> day = read_date(table_.cell(row, Column::date));
    return day && plain_.week ? grade_on(*day, *plain_.week) : std::nullopt;
  }

  void find_ladder(std::size_t at) {
    const DraftRow& row = draft_.rows[at];
    if (!row.is_stale && table_.cell(at, Column::status) == "unreachable") return;
    if (filler_.has_own_clues(at))
      throw BadPuzzle("it has clues of its own but no path between its ends; give their ladder, or blank them");
    if (row.puzzle->dictionary == nullptr) {
      Solver solver(*plain_.blocklist);
      return place(at, row.puzzle->view(), solver.solve_cleanly(row.puzzle->view()).path, "");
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
    if (!given_.steps) request.steps = {1, INT_MAX};
    return request;
  }

  void make(const std::vector<std::size_t>& rows, const Request& request) {
    const auto generator = make_generator(request);
    std::vector<MadePuzzle> all;
    for (std::vector<MadePuzzle> batch; generator->next(batch);) std::ranges::move(batch, std::back_inserter(all));
    for (std::size_t at = 0; at < rows.size(); ++at) {
      const MadePuzzle& made = all[at];
      place(rows[at], made.puzzle.view(), Generator::solve(made, solver_).path, made.theme);
    }
  }

  void place(std::size_t row, const PuzzleView& puzzle, const Ladder& ladder, std::string_view theme) {
    filler_.write_new_ladder(row, puzzle, ladder, theme);
    note_pair(std::string(puzzle.begin), std::string(puzzle.target));
    if (!ladder.empty()) earlier_.earlier_ladders.push_back(owned_words(ladder));
  }

  const Draft& draft_;
  const EditedTable& table_;
  Job& job_;
  const GenerateOptions& given_;
  const GenerateOptions options_;
  Lexicon lexicon_;
  const Request plain_;
  const Request shaped_;  // for a puzzle like the rest
  Request earlier_;       // only what the set has used
  RowFiller filler_;
  CheckedSolver solver_;
};

}  // namespace

Totals Engine::compose_table(const File& set, const ComposeOptions& options, const TableOptions& table,
                             const Output& output, const Context& context) const {
  Job job(*this, context);
  ReadOptions read = options.read;
  if (!options.generate.rules.empty()) read.rules = options.generate.rules;
  GenerateOptions generate = options.generate;
  generate.rules = read.rules;
  if (generate.count || generate.sort || generate.unsolvable > 0 || generate.begin || generate.target)
    job.reporter.notice(
        "the rows say how many puzzles there are, and their order and ends, so the options for those do nothing");
  generate.begin = generate.target = std::nullopt;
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
    job.reporter.throw_if_cancelled();
    return true;
  };
  Context copying{.threads = context.threads};
  copying.on_bad_row = [](const std::string& /*message*/) {};
  copying.on_progress = pass_on_losses;
  copy_table({set.path, draft.table.text()}, {.map = read.map, .rules = read.rules}, table, output, copying);
  return totals;
}

}  // namespace wordladder
