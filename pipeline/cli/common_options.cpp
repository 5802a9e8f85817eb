#include "pipeline/cli/common_options.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>
#include <filesystem>
#include <utility>

#include "pipeline/text/suggestion.hpp"
#include "pipeline/text/word_cells.hpp"

namespace wordladder {
namespace {

std::optional<Format> format_by_ending(const Arguments& arguments) {
  const std::string ending = output_ending(arguments);
  if (ending == "csv") return Format::csv;
  if (ending == "tsv" || ending == "tab") return Format::tsv;
  if (is_among(ending, "jsonl ndjson json")) return Format::jsonl;
  return std::nullopt;
}

std::optional<char> delimiter_option(const Arguments& arguments) {
  if (!arguments.has("delimiter")) return std::nullopt;
  const std::map<std::string, char> names{
      {"tab", '\t'}, {"\\t", '\t'}, {"comma", ','}, {"semicolon", ';'}, {"space", ' '}};
  const std::string typed = arguments.text("delimiter");
  if (names.contains(typed)) return names.at(typed);
  if (typed.size() == 1 && is_ascii(typed[0]) && header_key(typed).empty() && typed.find_first_of("\"\r\n") != 0)
    return typed[0];
  throw arguments.bad_value("delimiter", "one punctuation mark, or tab, comma, semicolon or space");
}

Spelling spelling_option(const Arguments& arguments) {
  if (!arguments.has("fold-accents")) {
    if (arguments.has("keep-letters")) throw Refusal("--keep-letters needs --fold-accents");
    return {};
  }
  const std::optional<std::string> kept = try_clean_list(arguments.text("keep-letters"));
  if (!kept) throw arguments.bad_value("keep-letters", "letters");
  std::string letters = *kept;
  std::erase(letters, ' ');
  return Spelling::folding_accents(letters);
}

}  // namespace

std::string output_ending(const Arguments& arguments) {
  return header_key(std::filesystem::path(arguments.text("output")).extension().string());
}

OptionGroup general_group() {
  return {"General",
          {{"output,o", "FILE", "write here, whole or not at all (default: standard output)"},
           {"threads", "N", "how many threads to use (default: all cores)"},
           {"quiet,q", "", "no notices, progress or summary; errors still show"},
           {"help,h", "", "show this help"}}};
}

OptionGroup words_group() {
  return {"Words",
          {{"dict", "NAME|FILE", "english (the default), english-common, british, korean, or a word list"},
           {"encoding", "NAME", "of FILE, or of the lists if there is none: latin1, cp949, ... (default: UTF-8)"},
           {"list-encoding", "NAME", "of the word lists"},
           {"case", "tr", "change case as Turkish does, where I is the capital of ı"},
           {"fold-accents", "", "drop accents, so that é is e"},
           {"keep-letters", "LETTERS", "letters that --fold-accents leaves alone, such as ñ"},
           {"blocklist", "FILE", "more words never to generate, and to avoid in a shown ladder", true},
           {"no-blocklist", "", "drop the built-in list of offensive words"}}};
}

OptionGroup input_group() {
  return {"Input (detected unless given)",
          {{"input-format", "NAME", "csv, tsv, jsonl, json or markdown"},
           {"delimiter", "CHAR", "between cells: a character, or tab"},
           {"header", "", "the first row names the columns"},
           {"no-header", "", "the columns are begin, target, words"},
           {"map", "OURS=THEIRS", "which column is which, by name or number: words=candidates", true},
           {"accept-dict", "", "use --dict even for puzzles that were made over other words"},
           {"strict", "", "a row outside the classic limits is an error"}}};
}

OptionGroup table_group() {
  return {"Output",
          {{"format", "NAME", "csv, tsv, jsonl or json (default: from the ending of -o, else csv)"},
           {"columns", "A,B,C", "pick and order the columns"},
           {"excel", "", "add a byte-order mark and end lines with CRLF"},
           {"no-escape", "", "leave cells that a spreadsheet would take for formulas as they are"}}};
}

Option rules_option() {
  return {"rules", "LIST", "the kinds of step: change (the default), add-remove, anagram, jamo"};
}

Option language_option() {
  return {"lang", "NAME|FILE",
          "of the instructions: en, ko, es, fr, de, or a file of phrases (default: ko for Korean words, else en)"};
}

Option vocabulary_option(const char* help) { return {"vocabulary", "NAME|FILE", help}; }

InputOptions input_options(const Arguments& arguments) {
  InputOptions options{.hints = {.delimiter = delimiter_option(arguments)},
                       .strict = arguments.has("strict"),
                       .ends_may_differ = rules_named(arguments.text("rules")).value_or(Rules()).changes_length()};
  if (const auto format = arguments.choice("input-format", {"csv", "tsv", "jsonl", "json", "markdown"})) {
    using enum Syntax;
    options.hints.syntax = std::array{delimited, delimited, json_lines, json_stream, markdown}[*format];
    if (arguments.text("input-format") == "tsv") options.hints.delimiter = options.hints.delimiter.value_or('\t');
  }
  if (arguments.has("header") && arguments.has("no-header"))
    throw Refusal("--header and --no-header contradict each other");
  if (arguments.has("header") || arguments.has("no-header")) options.hints.has_header = arguments.has("header");
  for (const std::string& item : arguments.list("map")) {
    std::string_view theirs = item;
    const std::optional<Column> ours = column_named(take_until(theirs, '='));
    if (!ours || item.find('=') == std::string::npos) {
      throw arguments.bad_value("map", "OURS=THEIRS, where OURS is begin, target, words or a result such as answer");
    }
    options.map[*ours] = trim(theirs);
  }
  return options;
}

TableOptions table_options(const Arguments& arguments) {
  const auto format = arguments.choice("format", {"csv", "tsv", "jsonl", "json"});
  return {.format = format ? std::min(static_cast<Format>(*format), Format::jsonl)
                           : format_by_ending(arguments).value_or(Format::csv),
          .columns = arguments.list("columns"),
          .excel = arguments.has("excel"),
          .guard_formulas = !arguments.has("no-escape"),
          .usual_name = usual_column_name};
}

bool asks_for_table(const Arguments& arguments) {
  return arguments.has("format") || arguments.has("columns") || arguments.has("excel") || format_by_ending(arguments);
}

bool asks_for_json_array(const Arguments& arguments) {
  return arguments.offers("format") && arguments.text("format", output_ending(arguments)) == "json";
}

std::string output_path(const Arguments& arguments, std::string_view own_endings) {
  struct Unwritten {
    std::string_view endings;
    std::string_view advice;
  };
  constexpr std::array<Unwritten, 5> unwritten{{
      {"xlsx xlsm xlsb xls ods numbers", "workbooks are not written, but Excel opens a .csv made with --excel"},
      {"sqlite sqlite3 db db3 duckdb mdb accdb sql",
       "databases are not written, but they import a .csv, as with sqlite3's .import"},
      {"gz bz2 xz zst zip 7z tar tgz", "nothing is compressed, but the output can be piped to a program that does it"},
      {"pdf html htm", "worksheet makes pages from a set"},
      {"parquet feather arrow orc avro pkl pickle h5 npy npz rds sav dta xml yaml yml toml docx doc odt rtf pptx epub "
       "png jpg jpeg gif svg",
       "tables are written as .csv, .tsv, .jsonl or .json"},
  }};
  const std::string ending = output_ending(arguments);
  const bool writes_tables = arguments.offers("format");
  for (const auto& [endings, advice] : unwritten) {
    if (!is_among(ending, endings) || is_among(ending, own_endings)) continue;
    if (!writes_tables)
      throw arguments.bad_value("output", fmt::format("an ending such as .{}", take_until(own_endings, ' ')));
    throw arguments.bad_value("output", fmt::format("another ending: {}", advice));
  }
  if (ending == "json" && !writes_tables)
    throw arguments.bad_value("output", "another ending: this command writes no JSON");
  return arguments.text("output", "-");
}

WordOptions word_options(const Arguments& arguments) {
  WordOptions options{.spelling = arguments.choice("case", {"tr"}) ? spelling_option(arguments).with_turkish_case()
                                                                   : spelling_option(arguments),
                      .blocklist_paths = arguments.all("blocklist"),
                      .has_built_in_blocklist = !arguments.has("no-blocklist"),
                      .accepts_any_fingerprint = arguments.has("accept-dict"),
                      .rules = rules_named(arguments.text("rules"))};
  if (arguments.has("rules") && !options.rules) {
    throw arguments.bad_value(
        "rules", fmt::format("some of {}{}", fmt::join(rule_names, ", "),
                             did_you_mean(arguments.text("rules"), {rule_names.begin(), rule_names.end()})));
  }
  return options;
}

std::optional<Convention> convention_option(const Arguments& arguments) {
  const auto index = arguments.choice("convention", {"programmers", "leetcode127", "leetcode433"});
  return index ? std::optional(static_cast<Convention>(*index)) : std::nullopt;
}

Tally difficulty_option(const Arguments& arguments) {
  Tally weights;
  ByDifficulty<bool> named;
  for (const std::string& item : arguments.list("difficulty")) {
    std::string_view rest = item;
    const std::string_view name = trim(take_until(rest, '='));
    const std::optional<Difficulty> difficulty = difficulty_named(name);
    if (!difficulty) {
      throw arguments.bad_value(
          "difficulty", "easy, medium, hard or expert" + did_you_mean(name, {"easy", "medium", "hard", "expert"}));
    }
    const double weight = item.find('=') == std::string::npos ? 1 : parse_decimal(trim(rest)).value_or(-1);
    if (!(weight >= 0 && weight <= 1e9) || std::exchange(named[*difficulty], true)) {
      throw arguments.bad_value("difficulty", "each grade once, with a weight from 0 to 1000000000 if any");
    }
    weights[*difficulty] = static_cast<std::size_t>(std::llround(weight * 1e6));
  }
  if (arguments.has("difficulty") && weights.total() == 0) throw arguments.bad_value("difficulty", "a weight above 0");
  return weights;
}

}  // namespace wordladder
