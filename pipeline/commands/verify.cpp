#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "pipeline/commands/commands.hpp"
#include "pipeline/puzzles/ladder_cells.hpp"
#include "pipeline/text/word_cells.hpp"
#include "solver/checker/checker.hpp"

namespace wordladder {
namespace {

constexpr const char* verify_usage = R"(usage: wordladder verify [FILE] [OPTIONS]

Checks each row's steps, status, path, ladders and answer (or expected, or return) with a checker
that shares no search code with the solver. Writes a row for each wrong claim.

examples:
  wordladder verify puzzles.csv
  wordladder verify cases.jsonl --convention leetcode127
)";

constexpr std::array claim_columns{Column::steps,   Column::status, Column::path,
                                   Column::ladders, Column::answer, Column::expected};

class RowVerifier {
 public:
  RowVerifier(const Session& session, const PuzzleFile& file, const Checker& checker, const Table& table)
      : session_(session),
        file_(file),
        table_(table),
        convention_(convention_option(session.arguments()).value_or(Convention::programmers)),
        rows_(file),
        checker_(checker),
        solver_(session.words().blocklist()) {}

  void operator()(Batch& batch) {
    rows_.for_each_row(batch, [&](const Record& record, const PuzzleView* puzzle) {
      if (puzzle == nullptr) return;
      const Truth& truth = checker_.work_out(*puzzle);
      for (const Column column : claim_columns) {
        const std::string_view claim = trim(rows_.cell(record, column).text);
        if (claim.empty()) continue;
        ++batch.totals.claims;
        const Column meant = column >= Column::answer && is_ladder_claim(claim, *puzzle) ? Column::path : column;
        const bool is_setters = column == Column::path && !rows_.clued_ladder(record, *puzzle).empty();
        if (!is_setters && !holds(meant, claim, *puzzle, truth))
          report(batch, record, column, {actual(meant, *puzzle, truth), info(meant).kind});
      }
    });
  }

 private:
  // An answer may be the ladder itself, or a list of all the shortest ones.
  bool is_ladder_claim(std::string_view claim, const PuzzleView& puzzle) {
    if (whole_number(claim)) return false;
    split_ladder(claim, puzzle.begin, ladder_);
    return claim.starts_with('[') || ladder_.size() > 1;
  }

  // It lasts until the next call.
  std::string_view actual(Column column, const PuzzleView& puzzle, const Truth& truth) {
    if (column == Column::status) return truth.solved ? "solved" : "unreachable";
    if (column == Column::ladders) return truth.ladders;
    if (column == Column::path)
      return buffer_ = joined(solver_.solve(puzzle, Detail::ladders).path);  // an example, not the test
    return buffer_ = std::to_string(column == Column::steps ? truth.steps
                                                            : answer_under(convention_, truth.solved, truth.steps));
  }

  bool holds(Column column, std::string_view claim, const PuzzleView& puzzle, const Truth& truth) {
    if (column == Column::path)
      return claim.starts_with("[[") ? are_all_ladders(claim, puzzle, truth) : is_ladder(claim, puzzle);
    const std::string_view right = actual(column, puzzle, truth);
    return claim == right || (column == Column::status ? header_key(claim) == right : is_same_number(claim, right));
  }

  bool is_ladder(std::string_view claim, const PuzzleView& puzzle) {
    return read_ladder(claim, puzzle.begin, session_.words().spelling(), buffer_, ladder_) &&
           checker_.is_right_path(ladder_);
  }

  bool are_all_ladders(std::string_view claim, const PuzzleView& puzzle, const Truth& truth) {
    std::set<std::string> distinct;
    for (const std::string_view one : split(claim, ']')) {
      if (header_key(one).empty()) continue;
      if (!is_ladder(one, puzzle) || !distinct.insert(joined(ladder_)).second) return false;
    }
    return std::to_string(distinct.size()) == truth.ladders;
  }

  void report(Batch& batch, const Record& record, Column column, Value right) {
    using enum Value::Kind;
    const Value id = rows_.cell(record, Column::id);
    const std::string number = rows_.number() > 0 ? fmt::format("record {}", rows_.number()) : "";
    const Value claimed = rows_.cell(record, column);
    const std::string name = header_key(file_.layout().names[file_.layout().place(column)]);
    table_.append_values({{std::to_string(rows_.line()), literal},
                          id.kind != absent ? id : Value{number, number.empty() ? null : text},
                          {column_named(name) ? name : info(column).name, text},
                          claimed,
                          right.text.empty() ? Value() : right},
                         batch.output);
    ++batch.totals.failures;
  }

  const Session& session_;
  const PuzzleFile& file_;
  const Table& table_;
  Convention convention_;
  RowReader rows_;
  Checker checker_;
  Solver solver_;
  std::string buffer_;
  Ladder ladder_;
};

void run_verify(Session& session) {
  convention_option(session.arguments());  // a bad value is refused even if no row needs it
  const Table table(table_options(session.arguments()), {"line", "id", "column", "claimed", "actual"});
  PuzzleFile file = session.open_puzzles();
  const bool has_other_columns = std::cmp_less(
      std::ranges::count_if(file.layout().places, [&](std::size_t place) { return place < file.layout().shown; }),
      file.layout().shown);
  const std::string nothing_to_check =
      file.name() + ": there is nothing to check: no row gives steps, status, path, ladders or answer" +
      (has_other_columns ? "; --map names such a column, as in --map answer=COLUMN" : "");
  const auto may_occur = [&](Column column) { return file.layout().place(column) != Layout::nowhere; };
  if (std::ranges::none_of(claim_columns, may_occur)) throw Refusal(nothing_to_check);

  const Checker checker;
  RowWriter writer(session, table.header());
  run_in_order(file.chunks(), worker_for_each_thread<RowVerifier>(session, file, checker, table),
               [&](Batch& batch) { writer.write(batch); });
  writer.finish();
  const Totals& totals = session.console().totals();
  if (totals.claims + totals.bad_rows == 0) throw Refusal(nothing_to_check);
  session.console().notice(fmt::format("checked {} in {}: {} wrong", counted(totals.claims, "claim"),
                                       counted(totals.rows - totals.bad_rows, "row"), totals.failures));
}

}  // namespace

Command verify_command() {
  const OptionGroup own{
      "Claims",
      {{"convention", "NAME", "how answer counts: programmers (the default), leetcode127 or leetcode433"},
       rules_option()}};
  return {"verify",
          "check a file's answers independently",
          verify_usage,
          {own, input_group(), words_group(), table_group()},
          1,
          "row",
          run_verify,
          "",
          true};
}

}  // namespace wordladder
