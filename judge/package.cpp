#include "judge/package.hpp"

#include <fmt/format.h>

#include <algorithm>

#include <wordladder/errors.hpp>
#include "embedded/judge.hpp"
#include "generator/mistakes/advice.hpp"
#include "generator/sets/random.hpp"
#include "judge/submission.hpp"
#include "judge/zip.hpp"
#include "pipeline/text/output_file.hpp"
#include "process/scratch_folder.hpp"
#include "solver/solver.hpp"

namespace wordladder {
namespace {

namespace fs = std::filesystem;

struct Example {
  const char* path;
  std::string_view text;
  std::string_view exposed_by;  // it is left out of a set without this case, where it might pass
};

constexpr std::array<Example, 5> examples{{
    {"accepted/breadth_first.cpp", embedded::breadth_first_cpp, ""},
    {"accepted/breadth_first.py", embedded::breadth_first_py, ""},
    {"wrong_answer/minus_one.py", embedded::minus_one_py, "unreachable"},
    {"wrong_answer/first_ladder.cpp", embedded::first_ladder_cpp, "dfs-first"},
    {"time_limit_exceeded/every_path.cpp", embedded::every_path_cpp, "clique"},
}};

std::string problem_yaml(std::size_t count, std::uint64_t seed) {
  Random random = Random(seed).fork(count).fork(0);
  const std::uint64_t high = random.next();
  const std::uint64_t low = random.next();
  return fmt::format(R"(# Made by: wordladder testset --count {} --seed {}
name: Word Ladder
uuid: {:08x}-{:04x}-4{:03x}-8{:03x}-{:012x}
# wordladder is under the MIT licence, which this format cannot name. This is the nearest: free, with credit.
license: cc by
rights_owner: The wordladder contributors
validation: default
)",
                     count, seed, high >> 32, (high >> 16) & 0xffff, high & 0xfff, low >> 52, low & 0xffff'ffff'ffff);
}

// A test set's only cell of its own.
std::string_view aim_of(const GradedPuzzle& made) { return made.cells.front().second; }

std::map<std::string, std::string> package_files(std::span<const GradedPuzzle> cases, std::uint64_t seed) {
  std::map<std::string, std::string> files{{"problem.yaml", problem_yaml(cases.size(), seed)},
                                           {"domjudge-problem.ini", "timelimit = 2\n"},
                                           {"problem.html", std::string(embedded::problem_html)},
                                           {"problem_statement/problem.en.tex", std::string(embedded::problem_en_tex)},
                                           {"input_validators/validate.cpp", std::string(embedded::validate_cpp)}};
  const auto add_case = [&](const std::string& name, const PuzzleView& puzzle, int answer, const std::string& aim) {
    files["data/" + name + ".in"] = case_input(puzzle);
    files["data/" + name + ".ans"] = fmt::format("{}\n", answer);
    files["data/" + name + ".desc"] = aim + '\n';
  };
  int sample = 0;
  for (const std::string_view words : {"hot dot dog lot log cog", "hot dot dog lot log"}) {
    const PuzzleView puzzle{"hit", "cog", words};
    add_case(fmt::format("sample/{}", ++sample), puzzle, Solver().solve(puzzle, Detail::steps).steps,
             "an example from the statement");
  }
  const std::size_t digits = std::max<std::size_t>(2, std::to_string(cases.size()).size());
  for (std::size_t at = 0; at < cases.size(); ++at) {
    const Puzzle& puzzle = cases[at].puzzle;
    add_case(
        fmt::format("secret/{:0{}}", at + 1, digits), {puzzle.begin, puzzle.target, joined(puzzle.words)},
        cases[at].solution.steps,
        fmt::format("{}: aimed at a program that {}", aim_of(cases[at]), mistakes::advice_on(aim_of(cases[at])).what));
  }
  for (const Example& example : examples) {
    if (example.exposed_by.empty() || std::ranges::find(cases, example.exposed_by, aim_of) != cases.end())
      files[std::string("submissions/") + example.path] = example.text;
  }
  return files;
}

// A run that was killed may have left its draft, which is no reason to refuse the next.
void require_empty(const fs::path& folder) {
  const auto is_draft = [](const fs::path& entry) { return entry.filename().string().starts_with(".wordladder-"); };
  const std::vector<fs::path> entries =
      is_directory(folder) ? std::vector<fs::path>(fs::directory_iterator(folder), {}) : std::vector{folder / "a file"};
  if (folder.empty() || !std::ranges::all_of(entries, is_draft))
    throw Refusal(fmt::format("--package {}: it is not empty; name a new or empty folder", printable(folder.string())));
  for (const fs::path& draft : entries) fs::remove_all(draft);
}

}  // namespace

std::string write_package(const std::string& folder, std::span<const GradedPuzzle> cases, std::uint64_t seed) {
  const InterruptGuard guard;
  if (header_key(fs::path(folder).extension().string()) == "zip" && !fs::is_directory(folder)) {
    OutputFile zip(folder);
    zip.write(zipped(package_files(cases, seed)));
    throw_if_interrupted();
    zip.commit();
    return "";
  }
  const bool exists = folder.empty() || fs::exists(folder);
  if (exists) require_empty(folder);
  fs::path destination = fs::weakly_canonical(fs::absolute(folder));
  if (!destination.has_filename()) destination = destination.parent_path();

  // All of it is written before any of it appears.
  const ScratchFolder draft(exists ? destination : destination.parent_path());
  for (const auto& [name, text] : package_files(cases, seed)) {
    throw_if_interrupted();
    draft.write(name, text);
  }
  fs::create_directory(destination);
  for (const fs::path& part : std::vector<fs::path>(fs::directory_iterator(draft.path()), {})) {
    fs::rename(part, destination / part.filename());
  }
  if (std::ranges::all_of(destination.filename().string(), is_plain_letter)) return "";
  return "Kattis takes the folder's name as the problem's, and allows only a-z and 0-9 in it";
}

}  // namespace wordladder
