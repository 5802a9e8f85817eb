#include "judge/tools.hpp"

#include <fmt/format.h>

#include <wordladder/errors.hpp>
#include "solver/words/text.hpp"

namespace wordladder {
namespace {

namespace fs = std::filesystem;

Finished ask(const std::vector<std::string>& question) {
  Finished asked = run_process({question});
  if (!asked.succeeded() || (asked.output + asked.errors).empty())
    throw Refusal(fmt::format("{} does not work: {}", printable(question.front()), excerpt(asked.errors)));
  return asked;
}

// Its folder, or the one above a `bin`.
fs::path installation_of(const fs::path& program) {
  const fs::path folder = program.parent_path();
  return folder.filename() == "bin" ? folder.parent_path() : folder;
}

// From its version, its path, and then any more folders, a line each.
Tool tool_from(const std::string& answer) {
  const auto lines = split(answer, '\n');
  Tool tool{std::string(lines.at(1)), {lines.begin() + 2, lines.end()}, std::string(lines[0])};
  tool.folders.insert(tool.folders.end(),
                      {installation_of(tool.program), installation_of(fs::canonical(tool.program))});
  return tool;
}

Tool java_tool(const fs::path& found, const std::string& name) {
  const std::string settings =
      ask({found, name == "javac" ? "-J-XshowSettings:properties" : "-XshowSettings:properties", "-version"}).errors;
  const auto setting = [&](std::string_view key) {
    if (settings.find(key) == std::string::npos)
      throw Refusal(name + " does not say which Java is installed, or where");
    std::string_view rest = std::string_view(settings).substr(settings.find(key) + key.size());
    return std::string(take_until(rest, '\n'));
  };
  const fs::path home = setting("java.home = ");
  Tool tool{home / "bin" / name, {home}, "Java " + setting("java.version = ")};
  // As conda lays it out, with libraries that it shares.
  if (home.filename() == "jvm" && home.parent_path().filename() == "lib") tool.folders.push_back(home.parent_path());
  return tool;
}

}  // namespace

Tool find_tool(const std::string& name, const Sandbox& sandbox) {
  const fs::path found = sandbox.find(name);
  if (found.empty()) {
    throw Refusal(fmt::format("cannot run {}: {}", excerpt(name),
                              find_program(name).empty()
                                  ? "it is not installed, or not found on PATH"
                                  : "it is installed where an unprivileged user cannot reach it"));
  }
  if (name == "python3" || name == "python")
    return tool_from(
        ask({found, "-I", "-c",
             R"(import sys; print("Python " + sys.version.split()[0], sys.executable, sys.prefix, sys.base_prefix, sep="\n"))"})
            .output);
  if (name == "node")
    return tool_from(ask({found, "-p", R"(`Node.js ${process.versions.node}\n${process.execPath}`)"}).output);
  if (name == "java" || name == "javac") return java_tool(found, name);
  Tool tool{found, {installation_of(found), installation_of(canonical(found))}};
  if (name == "c++") {
    const std::string said = run_process({{found, "--version"}}).output;
    tool.version = printable(said.substr(0, said.find('\n')));
  }
  return tool;
}

}  // namespace wordladder
