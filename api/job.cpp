#include "api/job.hpp"

#include "api/workbench.hpp"
#include "generator/threads/threads.hpp"
#include "pipeline/text/option_text.hpp"

namespace wordladder {
namespace {

char delimiter_named(const std::string& typed) {
  const std::map<std::string, char> names{
      {"tab", '\t'}, {"\\t", '\t'}, {"comma", ','}, {"semicolon", ';'}, {"space", ' '}};
  if (names.contains(typed)) return names.at(typed);
  if (typed.size() == 1 && is_ascii(typed[0]) && header_key(typed).empty() && typed.find_first_of("\"\r\n") != 0)
    return typed[0];
  throw OptionText{"delimiter", typed}.bad("one punctuation mark, or tab, comma, semicolon or space");
}

TableHints hints_from(const ReadOptions& options) {
  TableHints hints{.has_header = options.header};
  if (options.input_format) {
    using enum Syntax;
    const std::size_t format =
        OptionText{"input-format", *options.input_format}.choice({"csv", "tsv", "jsonl", "json", "markdown"});
    hints.syntax = std::array{delimited, delimited, json_lines, json_stream, markdown}[format];
  }
  if (options.input_format == "tsv") hints.delimiter = '\t';
  if (options.delimiter) hints.delimiter = delimiter_named(*options.delimiter);
  return hints;
}

}  // namespace

Job::Job(const Engine& engine, const Context& context)
    : reporter(context), words(engine.state_->words), threads_(context.threads) {
  if (threads_ != 0) OptionText{"threads", std::to_string(threads_)}.number(1, most_threads);
}

Totals Job::run(const std::function<void()>& work) {
  with_threads(threads_, work);
  return reporter.finish();
}

InputOptions Job::prepare_to_read(const ReadOptions& options) {
  words.given_rules = rules_option(options.rules);
  words.accepts_any_fingerprint = options.accept_dict;
  InputOptions prepared{.hints = hints_from(options),
                        .strict = options.strict,
                        .ends_may_differ = words.given_rules.value_or(Rules()).changes_length()};
  for (const auto& [ours, theirs] : options.map) {
    const std::optional<Column> column = column_named(ours);
    if (!column)
      throw OptionText{"map", ours}.bad("OURS=THEIRS, where OURS is begin, target, words or a result such as answer");
    prepared.map[*column] = theirs;
  }
  return prepared;
}

PuzzleFile Job::open(File file, const ReadOptions& options, const InputOptions& prepared) {
  reporter.opening(file);
  if (file.encoding.name.empty()) file.encoding = {options.encoding.value_or(""), "encoding"};
  return {std::move(file), prepared, words, reporter};
}

PuzzleFile Job::open_other_set(const File& file, InputOptions options) {
  reporter.opening(file);
  options.is_main_input = false;
  return {file, options, words, reporter};
}

}  // namespace wordladder
