#include "tests/support/shell.hpp"

#include <unistd.h>

#include <iostream>

#include "process/process.hpp"
#include "tests/support/skipping.hpp"

namespace wordladder {
namespace {

bool skips_unless(bool is_met, std::string_view need) {
  if (is_met) return true;
  std::cout << "Skipped, since it needs " << need << '\n';
  SUCCEED();
  has_skipped_a_test = true;
  return false;
}

}  // namespace

Ran Shell::run(const std::string& script, std::string_view input) const {
  const std::string setup = R"(set -e -o pipefail; cd "$1"; export PATH="$2:$PATH" SOURCE="$3" DATA="$3/tests/data"; )";
  const Finished finished =
      run_process({{"bash", "-c", setup + script, "bash", folder_.path(), BUILD_FOLDER, SOURCE_FOLDER}, input});
  return {finished.timed_out || finished.signal != 0 ? -1 : finished.exit_code, finished.output, finished.errors};
}

std::string Shell::output(const std::string& script, std::string_view input) const {
  return succeeds(script, {}, input).output;
}

Ran Shell::succeeds(const std::string& script, std::initializer_list<std::string_view> phrases,
                    std::string_view input) const {
  return fails(0, script, phrases, input);
}

Ran Shell::fails(int exit_code, const std::string& script, std::initializer_list<std::string_view> phrases,
                 std::string_view input) const {
  Ran ran = run(script, input);
  INFO(script << "\ninput: " << input.substr(0, 300) << "\noutput: " << ran.output.substr(0, 2000)
              << "\nerrors: " << ran.errors);
  CHECK(ran.exit_code == exit_code);
  for (const std::string_view phrase : phrases) CHECK(mentions(ran.errors, phrase));
  return ran;
}

bool Shell::has(const std::string& needs) const {
  return skips_unless(run("for need in " + needs + "; do command -v $need || test -e $need; done").exit_code == 0,
                      needs);
}

bool Shell::has_sandbox() const { return skips_unless(walls().empty(), "a sandbox"); }

bool Shell::has_bubblewrap() const {
  return skips_unless(run("bwrap --unshare-all --ro-bind / / --proc /proc true").exit_code == 0, "bubblewrap");
}

bool Shell::is_root() const { return skips_unless(geteuid() == 0, "root"); }

std::string Shell::walls() const {
  const Ran tried = run("echo a,b,b | wordladder judge --sandbox -- echo 1");
  CHECK((tried.exit_code == 0 || (tried.exit_code == 2 && mentions(tried.errors, "--no-sandbox"))));
  return tried.exit_code == 0 ? "" : " --no-sandbox";
}

}  // namespace wordladder
