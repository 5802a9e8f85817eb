#include "generator/testset/testset.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "pipeline/commands/commands.hpp"
#include "pipeline/judge/package.hpp"
#include "solver/checked_solver.hpp"

namespace wordladder {
namespace {

constexpr const char* testset_usage = R"(usage: wordladder testset [OPTIONS]

Writes closed puzzles within the classic limits, each built to expose one mistake that programs make.
Thirty cases cover every mistake. The words are made up, and differ with the seed.

examples:
  wordladder testset --count 30 --seed 1 -o tests.csv
  wordladder testset --seed 1 --package wordladder
)";

void run_testset(Session& session) {
  const Arguments& arguments = session.arguments();
  using enum Column;
  const std::vector columns{id, begin, target, words, steps, status, aims};
  const Table table(table_options(arguments), names_of(columns));
  const std::size_t count = arguments.number("count", 1, 100'000).value_or(full_testset_size);
  if (arguments.has("package")) session.files().add_output(arguments.text("package"));
  const std::uint64_t seed = session.seed();
  const std::vector<TestCase> cases = make_testset(count, seed);
  if (const auto left_out = mistakes_left_out(count); !left_out.empty()) {
    session.console().notice(fmt::format("--count {} leaves out: {}", count, fmt::join(left_out, ", ")));
  }

  CheckedSolver solver;
  Results results;
  std::string rows = table.header();
  std::vector<int> answers;
  for (const TestCase& made : cases) {
    const PuzzleView puzzle = made.puzzle.view();
    require_classic_limits(puzzle);
    const Answer& solved = solver.solve(puzzle);
    answers.push_back(solved.steps);
    results.set(puzzle, solved);
    const auto value_of = [&](std::size_t at) {
      return columns[at] == aims ? Value{made.aims, info(aims).kind} : results.value(columns[at]);
    };
    table.append_row(value_of, rows);
  }
  session.console().totals().rows = count;
  if (arguments.has("package")) {
    const std::string notice = write_package(arguments.text("package"), cases, answers, seed);
    if (!notice.empty()) session.console().notice(notice);
  }
  if (!arguments.has("package") || arguments.has("output")) session.write(rows);
}

}  // namespace

Command testset_command() {
  const OptionGroup own{
      "Cases",
      {{"count", "N", "how many (default: 30)"},
       {"seed", "N", "the same seed gives the same cases (default: random, and printed)"},
       {"package", "DIR|ZIP", "write an ICPC problem package into this new or empty folder, or as a .zip"}}};
  return {"testset",  "make test cases that expose wrong programs", testset_usage, {own, table_group()}, 0, "case",
          run_testset};
}

}  // namespace wordladder
