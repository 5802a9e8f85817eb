#include "pipeline/table/file_endings.hpp"

#include <fmt/format.h>

#include <array>
#include <filesystem>
#include <wordladder/errors.hpp>

#include "pipeline/text/cell_values.hpp"
#include "solver/words/text.hpp"

namespace wordladder {
namespace {

// Empty unless the ending is that of a kind of file other than our tables.
std::string_view advice_on_ending(std::string_view ending) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 5> unwritten{{
      {"xlsx xlsm xlsb xls ods numbers", "workbooks are not written, but Excel opens a .csv made with `excel`"},
      {"sqlite sqlite3 db db3 duckdb mdb accdb sql",
       "databases are not written, but they import a .csv, as with sqlite3's .import"},
      {"gz bz2 xz zst zip 7z tar tgz", "nothing is compressed, but the output can be piped to a program that does it"},
      {"pdf html htm", "worksheet makes pages from a set"},
      {"parquet feather arrow orc avro pkl pickle h5 npy npz rds sav dta xml yaml yml toml docx doc odt rtf pptx epub "
       "png jpg jpeg gif svg",
       "tables are written as .csv, .tsv, .jsonl or .json"},
  }};
  for (const auto& [endings, advice] : unwritten) {
    if (is_among(ending, endings)) return advice;
  }
  return {};
}

[[noreturn]] void refuse_ending(const std::string& path, std::string_view expected) {
  throw BadOption(fmt::format("`output` {}: expected {}", excerpt(path), expected));
}

}  // namespace

std::string ending_of(const std::string& path) { return header_key(std::filesystem::path(path).extension().string()); }

std::optional<Format> format_by_ending(const std::string& path) {
  const std::string ending = ending_of(path);
  if (const std::string_view advice = advice_on_ending(ending); !advice.empty())
    refuse_ending(path, fmt::format("another ending: {}", advice));
  if (ending == "csv") return Format::csv;
  if (is_among(ending, "tsv tab")) return Format::tsv;
  if (is_among(ending, "jsonl ndjson")) return Format::jsonl;
  return ending == "json" ? std::optional(Format::json) : std::nullopt;
}

void refuse_other_kinds_of_file(const std::string& path, std::string_view endings) {
  const std::string ending = ending_of(path);
  if (ending == "json") refuse_ending(path, "another ending: this command writes no JSON");
  if (!advice_on_ending(ending).empty() && !is_among(ending, endings))
    refuse_ending(path, fmt::format("an ending such as .{}", take_until(endings, ' ')));
}

}  // namespace wordladder
