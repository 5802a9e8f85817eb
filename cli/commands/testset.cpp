#include "api/options/option_rows.hpp"
#include "cli/commands/commands.hpp"
#if WORDLADDER_JUDGE
#include "judge/package.hpp"
#endif

namespace wordladder {
namespace {

constexpr const char* testset_usage = R"(usage: wordladder testset [OPTIONS]

Writes closed puzzles within the classic limits, each built to expose one mistake that programs make.
Thirty cases cover every mistake. The words are made up, and differ with the seed.

examples:
  wordladder testset --count 30 --seed 1 -o tests.csv
  wordladder testset --seed 1 --size large -o leetcode.csv
  wordladder testset --seed 1 --convention leetcode433 -o genes.csv
  wordladder testset --seed 1 --package wordladder
)";

void run_testset(Session& session) {
  TestsetOptions options;
  OptionTable table = options_of(options);
  std::string package;
#if WORDLADDER_JUDGE
  table.front().options.push_back(option::text(
      {"package", "DIR|ZIP", "write an ICPC problem package into this new or empty folder, or as a .zip"}, package));
#endif
  session.start(table, Session::Words::unused);
  if (!package.empty() && options.size == TestsetSize::large)
    throw BadOption("a package's statement promises at most 50 words, so --package does not go with --size large");
  if (!package.empty() && options.convention.value_or(Convention::programmers) != Convention::programmers)
    throw BadOption("a package's statement asks for the steps, or 0, so --package goes with no other --convention");
  if (!package.empty()) session.files().add_output(package);
  session.settle_seed(options.seed);
  // The table comes first, since it may be refused.
  std::string rows;
  const Engine engine;
  engine.testset_table(
      options, session.table(), [&](std::string_view text) { rows += text; }, session.context());
#if WORDLADDER_JUDGE
  const std::string notice =
      package.empty() ? "" : write_package(package, engine.testset(options).graded(), options.seed);
  if (!notice.empty()) session.console().notice(notice);
#endif
  if (package.empty() || session.arguments().has("output")) session.write(rows);
}

}  // namespace

Command testset_command() {
  return {"testset", "make test cases that expose wrong programs", testset_usage, 0, "case", run_testset};
}

}  // namespace wordladder
