#include "pipeline/jobs/dictionaries.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "generator/sets/request.hpp"
#include "pipeline/table/row_writer.hpp"
#include "solver/graph/graph_figures.hpp"

namespace wordladder {
namespace {

Range lengths_wanted(const DictionaryOptions& options) {
  return overlap(options.length.value_or(Range()), {1, max_word_letters});
}

void describe_shelf(const WordSet& words, int length, Rules rules, const Table& table, Batch& batch) {
  if (words.size() == 0) return;
  const WordGraph graph(words, rules);  // not the dictionary's own, which would stay in memory
  const GraphFigures figures = measure(graph, Components(graph));
  const std::array<std::uint64_t, 7> row{static_cast<std::uint64_t>(length),
                                         figures.words,
                                         figures.edges,
                                         figures.components,
                                         figures.isolated,
                                         figures.largest,
                                         static_cast<std::uint64_t>(figures.diameter)};
  std::string digits;
  const auto value_of = [&](std::size_t index) {
    return index == 0 && length == every_length ? Value{"all", Value::Kind::word}
                                                : Value{digits = std::to_string(row[index]), Value::Kind::literal};
  };
  table.append_row(value_of, batch.output);
  ++batch.totals.rows;
}

}  // namespace

Totals graph_rows(Job& job, const DictionaryOptions& options, const TableOutput& output) {
  const Dictionary& words = job.words.dictionary();
  const Rules rules = rules_option(options.rules).value_or(job.words.rules(words));
  if (rules.changes_length() && options.length)
    throw BadOption("under add-remove all lengths are one graph, so drop `length`");
  const Range lengths = rules.changes_length() ? Range{every_length, every_length} : lengths_wanted(options);
  const Table format(output, {"length", "words", "edges", "components", "isolated", "largest", "diameter"});
  const Work describe_length = [&](Batch& batch) {
    const int length = lengths.min + static_cast<int>(batch.number);
    describe_shelf(words.shelf(length).words, length, rules, format, batch);
  };
  RowWriter writer(format, output.to);
  return job.run([&] {
    run_in_order(
        numbered(std::max(lengths.max - lengths.min + 1, 0)), [&] { return Work(describe_length); },
        [&](Batch& batch) {
          job.reporter.account(batch);
          writer.write(batch);
        });
    writer.finish();
  });
}

Totals word_rows(Job& job, const DictionaryOptions& options, const TableOutput& output) {
  job.words.open_vocabulary(options.vocabulary, job.reporter);
  const Dictionary& words = job.words.dictionary();
  const Lexicon& lexicon = job.words.lexicon(words);
  const WordTest is_wanted = job.words.vocabulary() ? job.words.vocabulary_test(words) : nullptr;
  std::map<std::string_view, Lexicon::Words> themes_of;
  for (const auto& [name, members] : lexicon.themes) {
    for (const std::string& word : members) themes_of[word].push_back(name);
  }
  const auto text = [](std::string_view cell) {
    return Value{cell, cell.empty() ? Value::Kind::null : Value::Kind::text};
  };
  const Table format(output, {"word", "common", "base", "level", "theme", "clue", "blocked"});
  RowWriter writer(format, output.to);
  for (int length = lengths_wanted(options).min; length <= lengths_wanted(options).max; ++length) {
    const Shelf& shelf = words.shelf(length);
    Batch batch;
    for (Vertex number = 0; number < shelf.words.size(); ++number) {
      const std::string_view word = shelf.words[number];
      if (is_wanted && !is_wanted(word)) continue;
      const std::string its_themes =
          themes_of.contains(word) ? fmt::format("{}", fmt::join(themes_of.at(word), between_phrases)) : "";
      const Lexicon::Words& clues = lexicon[word].clues;
      format.append_values({text(word),
                            {shelf.is_common(number) ? "true" : "false", Value::Kind::literal},
                            text(lexicon[word].base),
                            text(name_of(lexicon[word].level)),
                            text(its_themes),
                            text(clues.empty() ? std::string_view() : clues.front()),
                            {job.words.blocklist().contains(word) ? "true" : "false", Value::Kind::literal}},
                           batch.output);
      ++batch.totals.rows;
    }
    job.reporter.account(batch);
    writer.write(batch);
  }
  writer.finish();
  return job.reporter.finish();
}

}  // namespace wordladder
