// The files that release 1.2 got wrong.
#pragma once

#include "tests/support/shell.hpp"

namespace wordladder {

// A shell in a folder with a copy of them.
struct ReportedFiles : Shell {
  ReportedFiles() { output("cp -r $DATA/reported/format-3/* ."); }

  std::string text_of(const std::string& name) const { return output("cat " + name); }

  // The command must exit with that code, say those things, and leave the file as it was.
  void leaves(const std::string& name, int exit_code, const std::string& command,
              std::initializer_list<std::string_view> phrases) const {
    const std::string before = text_of(name);
    fails(exit_code, "wordladder " + command, phrases);
    CHECK(text_of(name) == before);
  }
};

}  // namespace wordladder
