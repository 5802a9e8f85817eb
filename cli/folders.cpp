#include "cli/folders.hpp"

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <set>
#include <wordladder/errors.hpp>

#include "pipeline/table/file_endings.hpp"
#include "pipeline/text/cell_values.hpp"
#include "solver/words/text.hpp"

namespace wordladder {
namespace {

namespace fs = std::filesystem;

// Empty for what has no path of its own, such as a pipe.
fs::path real_path(const fs::path& path) {
  std::error_code none;
  return fs::is_regular_file(path, none) ? fs::canonical(path, none) : fs::path();
}

std::vector<fs::path> visible_files_in(const fs::path& folder) {
  std::vector<fs::path> files;
  for (fs::recursive_directory_iterator entry(folder); entry != decltype(entry)(); ++entry) {
    const std::string name = entry->path().filename();
    if (name.starts_with('.') || name.starts_with("~$") || name == "__MACOSX") {
      entry.disable_recursion_pending();
    } else if (entry->is_regular_file()) {
      files.push_back(entry->path());
    }
  }
  std::ranges::sort(files);
  return files;
}

// Whether we wrote it, so that a second run may replace it. Any other file stays an input, which no output may be.
bool is_marked_already(const fs::path& path) {
  std::string first;
  std::getline(std::ifstream(path), first);
  const auto has = [&](std::string_view column) { return first.find(column) != std::string::npos; };
  return has("player") && (has("verdict") || has("total"));
}

}  // namespace

bool is_folder(const std::string& path) {
  std::error_code none;
  return fs::is_directory(path, none);
}

std::vector<File> tables_in(const std::vector<std::string>& operands, const std::string& set, const std::string& output,
                            Console& console) {
  std::vector<File> tables;
  std::set<fs::path> seen{real_path(set)};
  const auto add = [&](const fs::path& path) {
    const fs::path real = real_path(path);
    if (real.empty() || seen.insert(real).second) tables.emplace_back(path.string());
  };
  for (const std::string& operand : operands) {
    if (!is_folder(operand)) {
      add(operand);
      continue;
    }
    for (const fs::path& path : visible_files_in(operand)) {
      if (!is_among(ending_of(path), "csv tsv tab txt json jsonl ndjson")) {
        console.notice(printable(path.string()) + " is passed over: it is no .csv, .tsv, .txt or .json file");
      } else if (real_path(path) != real_path(output) || !is_marked_already(path)) {
        add(path);
      }
    }
  }
  if (tables.empty()) throw Refusal("there is no file of attempts in " + printable(operands.front()));
  return tables;
}

}  // namespace wordladder
