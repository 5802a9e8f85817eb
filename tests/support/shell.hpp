#pragma once

#include <string>

#include "process/scratch_folder.hpp"
#include "tests/support/catch.hpp"

namespace wordladder {

struct Ran {
  int exit_code;
  std::string output;
  std::string errors;
};

// Runs bash scripts in an empty folder, with the built program on PATH and the tests' data in $DATA.
class Shell {
 public:
  Ran run(const std::string& script, std::string_view input = "") const;

  // The script must succeed.
  std::string output(const std::string& script, std::string_view input = "") const;

  // The script must succeed, and say all of the `phrases` on standard error.
  Ran succeeds(const std::string& script, std::initializer_list<std::string_view> phrases,
               std::string_view input = "") const;

  // The script must exit with that code and say all of the `phrases` on standard error.
  Ran fails(int exit_code, const std::string& script, std::initializer_list<std::string_view> phrases,
            std::string_view input = "") const;

  std::string path() const { return folder_.path(); }
  void write(const std::string& name, std::string_view text) const { folder_.write(name, text); }

  // If one of the programs or files is missing, marks the test as skipped.
  bool has(const std::string& needs) const;

  // Each marks the test as skipped if this machine cannot confine programs in that way.
  bool has_sandbox() const;
  bool has_bubblewrap() const;
  bool is_root() const;

  // For a test that needs no sandbox, but uses the default where it can: nothing, or " --no-sandbox".
  std::string walls() const;

 private:
  ScratchFolder folder_;
};

inline bool mentions(std::string_view text, std::string_view phrase) {
  return text.find(phrase) != std::string_view::npos;
}

}  // namespace wordladder
