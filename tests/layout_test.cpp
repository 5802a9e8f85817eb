#include <algorithm>
#include <filesystem>
#include <fstream>
#include <regex>
#include <string>

#include "solver/words/text.hpp"
#include "tests/support/catch.hpp"

namespace wordladder {
namespace {

namespace fs = std::filesystem;

// A folder includes only itself and those after it. docs/architecture.md has the same order.
constexpr std::string_view folder_order =
    "web/binding python/binding cli/commands cli judge process "
    "api api/options "
    "publish pipeline/puzzles pipeline/word_lists pipeline/guessing pipeline/columns pipeline/table pipeline/run "
    "pipeline/text "
    "generator generator/testset generator/mistakes generator/closed generator/open generator/sets generator/lexicon "
    "generator/grade generator/threads "
    "solver solver/checker solver/search solver/puzzle solver/dictionary solver/graph solver/problems solver/words "
    "include/wordladder";

std::ptrdiff_t rank_of(const fs::path& folder) {
  const auto folders = split(folder_order, ' ');
  const auto found = std::ranges::find(folders, folder.string());
  REQUIRE(found != folders.end());
  return found - folders.begin();
}

// From the root of the project.
std::vector<fs::path> code_in(std::initializer_list<const char*> folders) {
  std::vector<fs::path> files;
  for (const char* folder : folders) {
    for (const fs::path& path : fs::recursive_directory_iterator(fs::path(SOURCE_FOLDER) / folder)) {
      if (path.string().ends_with("pp") && path.parent_path().filename() != "resources")
        files.push_back(path.lexically_relative(SOURCE_FOLDER));
    }
  }
  return files;
}

void check_line(const fs::path& file, const std::string& line) {
  static const std::regex flag(R"("[^"`]*--[a-z]+[^`]*$)");
  static const std::regex terminal_or_process(R"(\b(stderr|stdout|std::cout|std::cerr|v?fork\(\)|run_process)\W)");
  INFO(line);
  const fs::path folder = file.parent_path();
  if (rank_of(folder) >= rank_of("api") && !line.starts_with("//") && line.find("`wordladder ") == std::string::npos) {
    if (line.find("--") != std::string::npos && std::ranges::count(line, '`') == 0)
      CHECK(!std::regex_search(line, flag));
    if (line.find("std") != std::string::npos || line.find("fork()") != std::string::npos)
      CHECK(!std::regex_search(line, terminal_or_process));
  }
  if (!line.starts_with("#include \"") || line.starts_with("#include \"embedded/")) return;
  const fs::path included = fs::path(split(line, '"')[1]).parent_path();
  CHECK(rank_of(included) >= rank_of(folder));
  if (folder.filename() == "binding") CHECK(included == folder);
  if (included == "judge" && folder != included) CHECK((file.stem() == "judge" || file.stem() == "testset"));
}

TEST_CASE("includes point one way, and nothing below the API knows of flags, terminals or processes", "[layout]") {
  const std::vector<fs::path> files = code_in(
      {"web", "python", "cli", "judge", "process", "api", "publish", "pipeline", "generator", "solver", "include"});
  CHECK(files.size() > 200);
  for (const fs::path& file : files) {
    INFO(file);
    std::ifstream text(SOURCE_FOLDER / file);
    if (file.extension() == ".hpp") CHECK(text.peek() == '/');  // its purpose
    for (std::string line; std::getline(text, line);) check_line(file, line);
  }
}

TEST_CASE("the tests mirror the folders, and each command has its own", "[layout]") {
  const fs::path tests = SOURCE_FOLDER "/tests";
  for (const fs::path& file :
       code_in({"cli", "judge", "process", "api", "publish", "pipeline", "generator", "solver"})) {
    INFO(file);
    CHECK(is_directory(tests / file.parent_path()));
    if (file.parent_path() == "cli/commands" && file.extension() == ".cpp" && file.stem() != "main")
      CHECK(exists(tests / file.parent_path() / (file.stem().string() + "_test.cpp")));
  }
  for (const fs::path& file : code_in({"tests/cli", "tests/judge", "tests/process", "tests/api", "tests/publish",
                                       "tests/pipeline", "tests/generator", "tests/solver"})) {
    INFO(file);
    CHECK(is_directory(SOURCE_FOLDER / file.parent_path().lexically_relative("tests")));
  }
}

}  // namespace
}  // namespace wordladder
