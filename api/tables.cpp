// The jobs that stream through a table of puzzles: solve, grade, check, verify and copy.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "api/job.hpp"
#include "pipeline/puzzles/row_solver.hpp"
#include "pipeline/puzzles/row_verifier.hpp"
#include "pipeline/table/row_writer.hpp"

namespace wordladder {
namespace {

Totals stream_rows(Job& job, PuzzleFile& file, const MakeWork& make_work, RowWriter writer) {
  return job.run([&] {
    run_in_order(file.chunks(), make_work, [&](Batch& batch) {
      job.reporter.account(batch);
      writer.write(batch);
    });
    writer.finish();
  });
}

Totals solve_rows(Job& job, PuzzleFile& file, SolveTask task, const Output& output) {
  const SolveJob plan(file, std::move(task));
  job.reporter.leave_out(plan.left_out);
  std::vector<std::string> stale;
  for (const PlannedColumn* column : plan.recomputed) {
    if (column->place < file.layout().shown && !column->needs_our_id) stale.push_back(column->name);
  }
  if (!stale.empty()) job.reporter.notice(fmt::format("{}: recomputing {}", file.name(), fmt::join(stale, ", ")));
  if (plan.marks && file.layout().has(Column::reward) && plan.options.prefix.empty())
    job.reporter.notice(file.name() + ": its own column reward is kept as it is; with `prefix` wl_, ours is wl_reward");
  return stream_rows(job, file, worker_for_each_thread<RowSolver>(plan), {plan.table, output, plan.options.sorts});
}

// The rows also get what it takes to read them back as the same puzzles.
Totals solve_file(Job& job, const File& input, const ReadOptions& read, SolveTask task, const Output& output) {
  PuzzleFile file = job.open(input, read);
  if (job.words.must_name_rules()) task.own.insert(task.own.begin(), Column::rules);
  const bool may_be_open = !file.layout().has(Column::words) || (job.words.is_dictionary_given() && !task.only_copies);
  if (may_be_open) task.own.push_back(Column::dictionary);
  return solve_rows(job, file, std::move(task), output);
}

template <class Options>
SolveTask task_for(std::vector<Column> own, const Options& options, const TableOptions& table) {
  if (options.convention) own.push_back(Column::answer);
  return {std::move(own), table, options.prefix, options.convention.value_or(Convention::programmers)};
}

Refusal nothing_to_check(const PuzzleFile& file) {
  const BatchLayout& layout = file.layout();
  const auto known = std::ranges::count_if(layout.places, [&](std::size_t place) { return place < layout.shown; });
  return Refusal{file.name() + ": there is nothing to check: no row gives steps, status, path, ladders or answer" +
                 (std::cmp_less(known, layout.shown) ? "; `map` names such a column, as in `map` answer=COLUMN" : "")};
}

}  // namespace

Totals Engine::solve_table(const File& file, const SolveOptions& options, const TableOptions& table,
                           const Output& output, const Context& context) const {
  Job job(*this, context);
  using enum Column;
  const std::vector own = options.path ? std::vector{steps, status, path, ladders} : std::vector{steps, status};
  return solve_file(job, file, options.read, task_for(own, options, table), output);
}

Totals Engine::grade_table(const File& file, const GradeOptions& options, const TableOptions& table,
                           const Output& output, const Context& context) const {
  Job job(*this, context);
  using enum Column;
  SolveTask task = task_for({steps, status, path, ladders, difficulty, score, tags}, options, table);
  for (const Difficulty kept : options.difficulties) task.kept[kept] = 1;
  task.sorts = options.sort;
  return solve_file(job, file, options.read, std::move(task), output);
}

Totals Engine::copy_table(const File& file, const ReadOptions& options, const TableOptions& table, const Output& output,
                          const Context& context) const {
  Job job(*this, context);
  return solve_file(job, file, options, {.table = table, .only_copies = true}, output);
}

Totals Engine::check_table(const File& file, const CheckOptions& options, const TableOptions& table,
                           const Output& output, const Context& context) const {
  Job job(*this, context);
  InputOptions input = job.prepare_to_read(options.read);
  std::optional<PuzzleSet> set;
  if (options.puzzles.is_given()) {
    PuzzleFile puzzles =
        job.open_other_set(options.puzzles, {.strict = input.strict, .ends_may_differ = input.ends_may_differ});
    set.emplace(puzzles, job.reporter);
    input.needed = {Column::id};
    input.map.emplace(Column::words, "");
  }
  input.needed.push_back(Column::attempt);
  PuzzleFile attempts = job.open(file, options.read, input);
  using enum Column;
  return solve_rows(job, attempts,
                    {.own = {steps, verdict, taken, fault, remaining, hint},
                     .table = table,
                     .prefix = options.prefix,
                     .set = set ? &*set : nullptr},
                    output);
}

Totals Engine::verify_table(const File& file, const VerifyOptions& options, const TableOptions& table,
                            const Output& output, const Context& context) const {
  Job job(*this, context);
  PuzzleFile claims = job.open(file, options.read);
  const VerifyJob plan(claims, table, options.convention.value_or(Convention::programmers));
  const auto may_occur = [&](Column column) { return claims.layout().place(column) != Layout::nowhere; };
  if (std::ranges::none_of(claim_columns, may_occur)) throw nothing_to_check(claims);
  Totals totals = stream_rows(job, claims, worker_for_each_thread<RowVerifier>(plan), {plan.table, output});
  if (totals.claims + totals.bad_rows == 0) throw nothing_to_check(claims);
  return totals;
}

}  // namespace wordladder
