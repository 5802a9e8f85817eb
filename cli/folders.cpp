#include "cli/folders.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <filesystem>
#include <set>
#include <wordladder/errors.hpp>

#include "pipeline/marking/file_kinds.hpp"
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
  std::set<fs::path> entered{fs::canonical(folder)};  // links may lead in a circle
  for (fs::recursive_directory_iterator entry(folder, fs::directory_options::follow_directory_symlink);
       entry != decltype(entry)(); ++entry) {
    const std::string name = entry->path().filename();
    if (name.starts_with('.') || name.starts_with("~$") || name == "__MACOSX" ||
        (entry->is_directory() && !entered.insert(fs::canonical(*entry)).second)) {
      entry.disable_recursion_pending();
    } else if (entry->is_regular_file()) {
      files.push_back(entry->path());
    }
  }
  std::ranges::sort(files);
  return files;
}

}  // namespace

bool is_folder(const std::string& path) {
  std::error_code none;
  return fs::is_directory(path, none);
}

void refuse_output_in_folders(const std::vector<std::string>& operands, const std::string& output) {
  if (output == "-") return;
  const fs::path file = fs::weakly_canonical(fs::absolute(output));
  for (const std::string& operand : operands) {
    if (!is_folder(operand) || *file.lexically_relative(fs::canonical(operand)).begin() == "..") continue;
    throw Refusal(fmt::format(
        "{} is in {}, whose files are marked, so its attempts would be lost or counted twice; write to another folder",
        printable(output), printable(operand)));
  }
}

void refuse_to_replace_attempts(const std::string& output) {
  if (!real_path(output).empty() && holds_unmarked_attempts(output))
    throw Refusal(printable(output) + " holds attempts, which would be lost; write to another file");
}

std::vector<File> tables_in(const std::vector<std::string>& operands, const std::string& set) {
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
      if (!is_grid(path.string())) add(path);
    }
  }
  if (tables.empty()) throw Refusal("there is no file of attempts in " + printable(operands.front()));
  return tables;
}

}  // namespace wordladder
