#include "pipeline/judge/languages.hpp"

#include <fmt/format.h>

#include <algorithm>

#include <wordladder/errors.hpp>
#include "embedded/judge.hpp"
#include "pipeline/process/process.hpp"
#include "pipeline/text/cell_values.hpp"
#include "pipeline/text/utf8.hpp"
#include "solver/words/text.hpp"

namespace wordladder {
namespace {

namespace fs = std::filesystem;

struct Tool {
  std::string program;
  std::vector<fs::path> folders;
};

// What is on PATH may be a version manager's script, which is slow and needs the home folder. So a tool that can say
// where it really is gets asked, by the `question`: its path, and then any more folders that it needs.
Tool find_tool(const std::string& name, CommandLine question = {}) {
  const fs::path found = find_program(name);
  if (found.empty()) throw Refusal(fmt::format("cannot run '{}': it is not installed, or not found on PATH", name));
  if (question.empty())
    return {name == "c++" ? found : canonical(found),
            {found.parent_path().parent_path(), canonical(found).parent_path().parent_path()}};
  question.insert(question.begin(), found);
  const Finished asked = run_process({question});
  const auto lines = split(asked.output, '\n');
  if (!asked.succeeded() || lines.empty())
    throw Refusal(fmt::format("'{}' does not work: {}", name, excerpt(asked.errors)));
  Tool tool{std::string(lines[0]), {lines.begin() + 1, lines.end()}};
  tool.folders.push_back(fs::canonical(tool.program).parent_path().parent_path());
  return tool;
}

std::string put(const Workshop& shop, const fs::path& name, std::string_view bytes) {
  shop.folder.write(name, bytes);
  return shop.inside / name;
}

// Returns where the main one is.
std::string put_sources(const Workshop& shop) {
  for (const SourceFile& file : shop.files) {
    if (language_of(file.path) != Language::none) put(shop, "source" / file.path, file.bytes);
  }
  return put(shop, "source" / shop.main.path, shop.main.bytes);
}

Recipe prepare_python(const Workshop& shop) {
  static const Tool python =
      find_tool("python3", {"-I", "-c", R"(import sys; print(sys.executable, sys.prefix, sys.base_prefix, sep="\n"))"});
  static const std::string packages =
      run_process({{python.program, "-I", "-c", "import site; print(*site.getsitepackages(), sep=':', end='')"}})
          .output;
  const CommandLine check{
      python.program, "-I", "-S", "-B", "-X", "utf8", put(shop, "harness.py", embedded::harness_py), put_sources(shop)};
  CommandLine run = check;
  run.insert(run.end(), {shop.function, shop.are_files_its_own ? "first" : "last", packages});
  return {{check}, run, python.folders};
}

Recipe prepare_javascript(const Workshop& shop) {
  static const Tool node = find_tool("node", {"-p", "process.execPath"});
  const CommandLine check{node.program, "--max-old-space-size=1800", put(shop, "harness.cjs", embedded::harness_js),
                          put_sources(shop)};
  CommandLine run = check;
  run.push_back(shop.function);
  return {{check}, run, node.folders};
}

// javac wants a file named after its public class. LeetCode's imports go on a line that is there, so that the
// compiler's line numbers stay the student's.
std::string put_java(const Workshop& shop, const SourceFile& file, std::size_t number) {
  const Tokens tokens(file);
  std::string name = file.path.stem();
  const auto all = tokens.all();
  for (std::size_t at = 0, depth = 0; at + 2 < all.size(); ++at) {
    depth += all[at] == "{" ? 1 : all[at] == "}" ? -1 : 0;
    if (depth == 0 && all[at] == "public")
      name = all[std::min(at + (is_among(all[at + 1], "final abstract") ? 3 : 2), all.size() - 1)].substr(0, 200);
  }
  std::string source = file.bytes;
  if (shop.function == "ladderLength") {
    const std::size_t start = all[0] == "package" ? source.find(';', all[0].data() - file.bytes.data()) + 1 : 0;
    source.insert(start,
                  "import java.util.*; import java.util.function.*; import java.util.stream.*; import javafx.util.*; ");
  }
  std::erase(name, '/');
  return put(shop, fs::path("source") / (number == 0 ? "" : std::to_string(number)) / (name + ".java"), source);
}

Recipe prepare_java(const Workshop& shop) {
  static const Tool javac = find_tool("javac");
  static const Tool java = find_tool("java");
  // Any bytes are Latin-1, and outside UTF-8 they are only in comments and strings.
  const bool is_all_utf8 = std::ranges::all_of(shop.files, [](const SourceFile& file) { return is_utf8(file.bytes); });
  CommandLine alone{javac.program,
                    "-J-Xmx512m",
                    "-J-XX:+UseSerialGC",
                    "-J-XX:-UsePerfData",
                    "-J-XX:TieredStopAtLevel=1",
                    "-proc:none",
                    "-nowarn",
                    "-encoding",
                    is_all_utf8 ? "UTF-8" : "ISO-8859-1",
                    "-d",
                    shop.inside / "classes",
                    put_java(shop, shop.main, 0),
                    put(shop, "JudgeHarness.java", embedded::JudgeHarness_java),
                    put(shop, "Pair.java", embedded::Pair_java)};
  CommandLine together = alone;
  for (const SourceFile& file : shop.files) {
    const bool is_helper = &file != &shop.main && language_of(file.path) == Language::java &&
                           !Tokens(file).has({"junit"}) && Tokens(file).defined_function().empty();
    if (is_helper) together.push_back(put_java(shop, file, together.size()));
  }
  Recipe recipe{{together},
                {java.program, "-XX:+UseSerialGC", "-XX:-UsePerfData", "-XX:TieredStopAtLevel=1", "-Xms32m",
                 "-Xmx1700m", "-cp", shop.inside / "classes", "JudgeHarness", shop.inside / "classes", shop.function},
                java.folders};
  if (together != alone) recipe.builds.push_back(alone);
  recipe.tools.insert(recipe.tools.end(), javac.folders.begin(), javac.folders.end());
  return recipe;
}

Recipe prepare_cpp(const Workshop& shop) {
  static const Tool compiler = find_tool("c++");
  const std::string source = put_sources(shop);
  const std::string program = shop.inside / "solution";
  CommandLine alone{compiler.program, "", "-O2", "-w", "-fmax-errors=5"};
  if (shop.function.empty()) {
    alone.insert(alone.end(), {"-fsyntax-only", source});
  } else {
    // A file's own name may be anything, and so cannot stand in an #include.
    std::string name = shop.main.path.filename();
    std::ranges::replace_if(
        name, [](char byte) { return byte == '"' || byte == '\\' || byte == '\n' || byte == '\r'; }, '_');
    const fs::path folder =
        fs::path(put(shop, "source" / shop.main.path.parent_path() / name, shop.main.bytes)).parent_path();
    alone.insert(alone.end(),
                 {"-iquote", folder, fmt::format("-DWORDLADDER_SOURCE=\"{}\"", name),
                  shop.function == "solution" ? "-UWORDLADDER_LEETCODE" : "-DWORDLADDER_LEETCODE",
                  fmt::format("-DWORDLADDER_CALL={}{}",
                              Tokens(shop.main).is_member(shop.function) ? "(new Solution())->" : "", shop.function),
                  "-o", program, put(shop, "wordladder-call.cpp", embedded::wrapped_cpp_in),
                  put(shop, "wordladder-harness.cpp", embedded::harness_cpp)});
  }
  CommandLine together = alone;
  for (const SourceFile& file : shop.files) {
    if (&file != &shop.main && language_of(file.path) == Language::cpp && !Tokens(file).has({"main", "("}))
      together.push_back(shop.inside / "source" / file.path);
  }
  // Newer standards take names, such as visit and size, that older programs use for their own.
  Recipe recipe{{}, {program}, compiler.folders};
  for (const char* standard : {"-std=gnu++20", "-std=gnu++17", "-std=gnu++14"}) {
    alone[1] = together[1] = standard;
    recipe.builds.push_back(alone);
    if (together != alone) recipe.builds.push_back(together);
  }
  return recipe;
}

}  // namespace

Recipe prepare_solution(const Workshop& shop) {
  switch (language_of(shop.main.path)) {
    case Language::python:
      return prepare_python(shop);
    case Language::javascript:
      return prepare_javascript(shop);
    case Language::java:
      return prepare_java(shop);
    default:
      return prepare_cpp(shop);
  }
}

}  // namespace wordladder
