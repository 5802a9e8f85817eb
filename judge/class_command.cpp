#include "judge/class_command.hpp"

#include <fmt/format.h>

#include <algorithm>

#include <wordladder/errors.hpp>
#include "judge/bubblewrap.hpp"
#include "judge/tools.hpp"
#include "pipeline/text/cell_values.hpp"
#include "pipeline/text/word_cells.hpp"

namespace wordladder {
namespace {

namespace fs = std::filesystem;

// No command can run it as it is.
bool is_for_reading(const SourceFile& file) {
  return is_among(header_key(file.path.extension().string()),
                  "pdf doc docx odt rtf pages hwp ipynb png jpg jpeg heic rar 7z");
}

bool is_document(const SourceFile& file) {
  return is_for_reading(file) || is_among(header_key(file.path.extension().string()), "md txt html");
}

// Students zip their folder as often as its files, and may put a report beside it.
fs::path wrapper_of(std::span<const SourceFile> all, const std::vector<std::string>& names) {
  std::vector<fs::path> paths;
  for (const SourceFile& file : all) {
    if (!is_document(file) && file.path.has_filename()) paths.push_back(file.path);
  }
  fs::path wrapper;
  for (const fs::path& part : paths.empty() ? "" : paths.front().parent_path()) {
    const bool is_named = std::ranges::any_of(
        names, [&](const std::string& name) { return lies_in(fs::path(name).lexically_normal(), part); });
    const auto is_inside = [&](const fs::path& path) { return lies_in(path, wrapper / part); };
    if (is_named || !std::ranges::all_of(paths, is_inside)) break;
    wrapper /= part;
  }
  return wrapper;
}

}  // namespace

std::vector<std::string> names_in(const CommandLine& command, const std::string& build) {
  std::string text = joined(command) + ' ' + build;
  std::ranges::replace_if(
      text, [](char byte) { return std::string_view("\t\n;&|()<>'\"").find(byte) != std::string::npos; }, ' ');
  std::vector<std::string> names = command;
  for (const std::string_view name : split(text, ' ')) {
    if (!name.empty() && std::ranges::count(names, name) == 0) names.emplace_back(name);
  }
  return names;
}

ClassCommand::ClassCommand(CommandLine command, std::string build, const Sandbox& sandbox)
    : command_(std::move(command)), build_(std::move(build)), sandbox_(sandbox), names_(names_in(command_, build_)) {
  if (command_.front().find('/') == std::string::npos && find_program(command_.front()).empty()) {
    throw Refusal(fmt::format("cannot run {}: it is not installed, or not found on PATH; a student's own file is ./{}",
                              excerpt(command_.front()), printable(command_.front())));
  }
  Paths programs;
  for (const std::string& name : names_) {
    std::error_code is_no_path;
    const bool is_bare = name.find('/') == std::string::npos;
    if (is_bare && (name == command_.front() || !sandbox.find(name).empty())) {
      const Tool tool = find_tool(name, sandbox);
      programs.emplace_back(tool.program);
      tools_.insert(tools_.end(), tool.folders.begin(), tool.folders.end());
    } else if (name.starts_with('/') && fs::is_regular_file(name, is_no_path)) {
      tools_.emplace_back(name);
      if (fs::path(name).parent_path().filename() == "bin")
        tools_.push_back(fs::path(name).parent_path().parent_path());
    }
  }
  for (const fs::path& program : programs) {
    const CommandLine question{program, "--version"};
    if (lies_in(canonical(program), "/usr/bin") || equivalent(program.parent_path(), ".") || works_inside(question) ||
        !run_process({question, "", std::chrono::seconds(20)}).succeeded())
      continue;
    throw Refusal(
        fmt::format("{} does not work in the sandbox; if it is a version manager's shim, name the real program, and "
                    "otherwise raise --memory-limit",
                    printable(program.string())));
  }
}

bool ClassCommand::works_inside(const CommandLine& command) const {
  const ScratchFolder nothing;
  return sandbox_
      .run({command, "", std::chrono::seconds(20)}, sandbox_.admit(nothing.path(), tools_), Sandbox::Step::run_case)
      .succeeded();
}

Submission ClassCommand::receive(std::span<const SourceFile> files, Asked asked) const {
  const auto is_read = [](const SourceFile& file) { return file.problem.empty(); };
  if (!files.empty() && std::ranges::none_of(files, is_read))
    return {{Verdict::no_solution, files.front().problem}, asked};
  const auto could_run = [this](const SourceFile& file) {
    const std::string ending = file.path.extension();
    const auto has_ending = [&](const std::string& name) { return name.ends_with(ending); };
    return file.path.has_filename() && (!is_for_reading(file) || std::ranges::any_of(names_, has_ending));
  };
  if (!files.empty() && std::ranges::none_of(files, could_run))
    return {{Verdict::no_solution, "there is no program, but there is " + excerpt(files.back().found_as)}, asked};
  const auto prepare = [&](const ScratchFolder& folder, const fs::path& inside) {
    const fs::path wrapper = wrapper_of(files, names_);
    fs::create_directory(folder.path() / "source");
    for (const SourceFile& file : files) {
      // A zip keeps no modes, so any file may be the program.
      if (is_read(file) && file.path.has_filename() && lies_in(file.path, wrapper))
        fs::permissions(folder.write("source" / ("/" / file.path).lexically_relative("/" / wrapper), file.bytes),
                        fs::perms::owner_all);
    }
    // Each case gets a copy, which it may write to.
    Recipe recipe{{}, {"/bin/sh", "-c", R"(cp -R "$0"/. . && exec "$@")", inside / "source"}, tools_};
    recipe.run.insert(recipe.run.end(), command_.begin(), command_.end());
    if (!build_.empty()) recipe.builds.push_back({"/bin/sh", "-c", "cd source || exit\n" + build_});
    return recipe;
  };
  return {prepare, Submission::Form::program, asked, sandbox_};
}

// As the first word, or the first after a shell's `-c`, `;`, `&&` or `|`.
bool ClassCommand::starts_a_command(const std::string& name) const {
  const std::string text = build_ + ';' + joined(command_);
  for (std::size_t at = text.find(name); at != std::string::npos; at = text.find(name, at + 1)) {
    const std::string_view before = trim(std::string_view(text).substr(0, at));
    if (before.empty() || before.ends_with(" -c") ||
        (before.find_last_of(";&|") == before.size() - 1 && !before.ends_with(">&")))
      return true;
  }
  return false;
}

// A program can print anything, so its words only say what to look for.
void ClassCommand::require_fair_chance(const Attempt& attempt) const {
  for (const std::string& name : names_) {
    const auto says = [&](const char* lack) { return attempt.errors.find(' ' + name + lack) != std::string::npos; };
    const bool is_students_own = name.find('/') != std::string::npos && !name.starts_with('/');
    if (is_students_own || name.find_first_of("=$*") != std::string::npos || !starts_a_command(name) ||
        !(says(": not found") || says(": command not found")))
      continue;
    if (!works_inside({"/bin/sh", "-c", R"(command -v "$0")", name}))
      throw Refusal(fmt::format("cannot run {}: it is not installed where the sandbox can reach it", excerpt(name)));
  }
}

}  // namespace wordladder
