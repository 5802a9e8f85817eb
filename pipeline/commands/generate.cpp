#include <fmt/format.h>

#include "generator/make_generator.hpp"
#include "pipeline/cli/request_options.hpp"
#include "pipeline/commands/commands.hpp"
#include "pipeline/table/phrase_cells.hpp"

namespace wordladder {
namespace {

constexpr const char* generate_usage = R"(usage: wordladder generate [OPTIONS]

Writes solved, graded and verified puzzles. No two have the same pair of ends.

examples:
  wordladder generate --count 100 --seed 1 -o puzzles.csv
  wordladder generate --words all --length 4 --difficulty easy=3,hard=1 --sort
  wordladder generate --words all --steps 3-6 --theme any --clued --vocabulary school
  wordladder generate --steps 5-8 --unique --unsolvable 0.1 --rules change,add-remove
)";

struct SetFormat {
  const Request& request;
  std::vector<Column> columns;
  TableOptions options;
  Table table{options, names_of(columns)};
};

class Finisher {
 public:
  Finisher(const CheckedSolver& solver, const SetFormat& format) : solver_(solver), format_(format) {}

  void operator()(Batch& batch) {
    for (const MadePuzzle& made : batch.puzzles) {
      const PuzzleView puzzle = made.puzzle.view();
      const Answer& answer = Generator::solve(made, solver_);
      results_.set(puzzle, answer);
      format_.table.append_row([&](std::size_t index) { return value(format_.columns[index], made, answer); },
                               batch.output);
      batch.rank_row(&results_.rating());
      ++batch.totals.graded[results_.rating().difficulty];
      ++batch.totals.rows;
    }
  }

 private:
  Value value(Column column, const MadePuzzle& made, const Answer& answer) {
    if (column == Column::theme) return {made.theme, Value::Kind::text};
    if (column == Column::date) return {buffer_ = date_text(*made.day), Value::Kind::word};
    if (column != Column::clues) return results_.value(column);
    return phrases_value(format_.request.lexicon->clues(answer.path), format_.options.format == Format::jsonl, buffer_);
  }

  CheckedSolver solver_;
  const SetFormat& format_;
  Results results_;
  std::string buffer_;
};

std::vector<Column> columns_for(const Request& request, const WordSource& source) {
  using enum Column;
  std::vector columns{id,         begin, target, request.words ? words : dictionary, steps, status, path, ladders,
                      difficulty, score, tags};
  if (source.must_name_rules()) columns.push_back(rules);
  if (!request.themes.empty()) columns.push_back(theme);
  if (request.clued) columns.push_back(clues);
  if (request.first_day) columns.push_back(date);
  return columns;
}

void warn_of_unknown_words(Session& session) {
  const OwnDictionary* own = session.words().own_dictionary();
  if (own == nullptr) return;
  const std::string& name = own->dictionary().name();
  if (!own->has_commonness() && !session.words().vocabulary()) {
    session.console().notice(
        name +
        " has no counts, so all its words are taken for common; a count column, or --vocabulary, keeps rare ones out");
  }
  const WordOptions& options = session.words().options();
  if (options.has_built_in_blocklist && options.blocklist_paths.empty() && own->language().empty()) {
    session.console().notice(
        fmt::format("no blocklist covers {}: the built-in one is for English and Korean, so puzzles may hold offensive "
                    "words; give --blocklist a list",
                    name));
  }
}

void run_generate(Session& session) {
  Lexicon with_own_clues;
  const Request request = read_request(session, with_own_clues);
  const SetFormat format{request, columns_for(request, session.words()), table_options(session.arguments())};
  warn_of_unknown_words(session);
  const auto generator = make_generator(request);
  const CheckedSolver solver(session.words().blocklist());
  RowWriter writer(session, format.table.header(), session.arguments().has("sort") && !request.sorted);
  run_in_order({[&](Batch& batch) { return generator->next(batch.puzzles); }},
               worker_for_each_thread<Finisher>(solver, format), [&](Batch& batch) { writer.write(batch); });
  writer.finish();
  for (const std::string& notice : generator->notices()) session.console().notice(notice);
}

}  // namespace

Command generate_command() {
  std::vector<OptionGroup> groups = request_groups();
  groups.insert(groups.end(), {words_group(), table_group()});
  return {"generate", "make solved, graded and verified puzzles", generate_usage, groups, 0, "puzzle", run_generate};
}

}  // namespace wordladder
