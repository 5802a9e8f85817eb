// Marks the attempts in one file, or in a class's files, row by row or as a grid.
#include <fmt/format.h>

#include <filesystem>

#include "api/tables.hpp"
#include "pipeline/puzzles/grid.hpp"

namespace wordladder {
namespace {

// Each file's name without its ending, and with as many of its folders as tell it from the rest.
Cells players_of(std::span<const File> files) {
  const auto bare = [](const File& file) { return std::filesystem::path(file.path).replace_extension(); };
  std::map<std::filesystem::path, int> uses;
  for (const File& file : files) ++uses[bare(file).filename()];
  Cells players;
  for (const File& file : files) {
    std::filesystem::path name = bare(file).filename();
    if (uses[name] > 1) name = bare(file).parent_path().filename() / name;
    players.push_back(file.path == "-" ? "standard input" : printable(name.string()));
  }
  return players;
}

class Marking {
 public:
  Marking(Job& job, const CheckOptions& options, const TableOptions& table)
      : job_(job), options_(options), table_(table), input_(job.prepare_to_read(options.read)) {
    job.words.open_vocabulary(options.vocabulary, job.reporter);
    if (options.puzzles.is_given()) {
      PuzzleFile puzzles =
          job.open_other_set(options.puzzles, {.strict = input_.strict, .ends_may_differ = input_.ends_may_differ});
      set_.emplace(puzzles, job.reporter);
      input_.needed = {Column::id};
      input_.map.emplace(Column::words, "");
    }
    input_.needed.push_back(Column::attempt);
  }

  Totals one_file(const File& file, const Output& output) {
    return solve_rows(job_, *open(file, false), task(result_columns()), output);
  }

  Totals as_grid(std::span<const File> files, const Output& output) {
    const Cells players = players_of(files);
    Grid grid(set_ ? &*set_ : nullptr, numbering());
    job_.reporter.leave_out("its rows");
    for (std::size_t at = 0; at < files.size(); ++at) {
      if (const auto file = open(files[at], files.size() > 1))
        grid.add_file(*file, marking(players[at]), job_.reporter);
    }
    grid.write(table_, output);
    return job_.reporter.finish();
  }

  // The table needs every file's header first. Only pipes stay open meanwhile, since a folder may hold thousands.
  Totals as_one_table(std::span<const File> files, const Output& output) {
    std::vector<Column> own = result_columns();
    own.insert(own.begin(), Column::player);
    std::vector<std::pair<std::size_t, std::unique_ptr<PuzzleFile>>> readable;
    Cells columns;
    for (std::size_t at = 0; at < files.size(); ++at) {
      std::unique_ptr<PuzzleFile> file = open(files[at], files.size() > 1);
      if (!file) continue;
      const BatchLayout& layout = file->layout();
      add_columns(std::span(layout.names).first(layout.shown), columns);
      const bool opens_again = files[at].text || std::filesystem::is_regular_file(files[at].path);
      readable.emplace_back(at, opens_again ? nullptr : std::move(file));
    }
    if (readable.empty()) throw Refusal("none of the files holds attempts");
    add_columns(result_names(own), columns);

    const Cells players = players_of(files);
    std::optional<RowWriter> writer;
    return job_.run([&] {
      for (auto& [at, kept_open] : readable) {
        const std::unique_ptr<PuzzleFile> file = kept_open ? std::move(kept_open) : open(files[at], false);
        const SolveJob plan(*file, task(own, players[at], columns));
        write_solved_rows(job_, *file, plan, writer ? *writer : writer.emplace(plan.table, output));
      }
      writer->finish();
    });
  }

 private:
  static std::vector<Column> result_columns() {
    using enum Column;
    return {steps, verdict, taken, fault, remaining, hint};
  }

  Cells result_names(const std::vector<Column>& own) const {
    Cells names;
    for (const Column column : own)
      names.push_back((column == Column::player ? "" : options_.prefix) + std::string(info(column).name));
    return names;
  }

  Numbering numbering() const { return options_.book ? Numbering::book : Numbering::sheet; }
  MarkTask marking(std::string player) const { return {set_ ? &*set_ : nullptr, numbering(), std::move(player)}; }

  SolveTask task(std::vector<Column> own, std::string player = "", Cells shared_columns = {}) const {
    return {.own = std::move(own),
            .table = table_,
            .prefix = options_.prefix,
            .marking = marking(std::move(player)),
            .shared_columns = std::move(shared_columns)};
  }

  // One pupil's wrong file should not hold up the class: if it `may_be_passed_over`, it counts as a bad row.
  std::unique_ptr<PuzzleFile> open(const File& file, bool may_be_passed_over) try {
    return std::unique_ptr<PuzzleFile>(new PuzzleFile(job_.open(file, options_.read, input_)));  // it cannot be moved
  } catch (const Refusal& refusal) {
    if (refusal.system_error != 0 || !may_be_passed_over) throw;
    job_.reporter.bad_row(refusal.problem);
    return nullptr;
  }

  Job& job_;
  const CheckOptions& options_;
  const TableOptions& table_;
  InputOptions input_;
  std::optional<PuzzleSet> set_;
};

}  // namespace

Totals Engine::check_table(const File& file, const CheckOptions& options, const TableOptions& table,
                           const Output& output, const Context& context) const {
  Job job(*this, context);
  Marking marking(job, options, table);
  return options.grid ? marking.as_grid({&file, 1}, output) : marking.one_file(file, output);
}

Totals Engine::check_tables(std::span<const File> files, const CheckOptions& options, const TableOptions& table,
                            const Output& output, const Context& context) const {
  Job job(*this, context);
  // What the caller has against a file, such as that it is the output, is no fault of a pupil's.
  for (const File& file : files) job.reporter.opening(file);
  Marking marking(job, options, table);
  return options.grid ? marking.as_grid(files, output) : marking.as_one_table(files, output);
}

}  // namespace wordladder
