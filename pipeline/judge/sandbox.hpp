// Where someone's program runs: in bubblewrap, or else only in a fresh folder.
#pragma once

#include "pipeline/process/process.hpp"

namespace wordladder {

// In the sandbox a program has no network, sees only the system's programs and its own files, and can write only to
// an empty folder in memory. Any number of threads may share one.
class Sandbox {
 public:
  // No sandbox at all.
  Sandbox() = default;

  // The `secrets` stay out of sight even if they lie among the system's programs. Throws Refusal if there can be no
  // sandbox here.
  explicit Sandbox(const std::vector<std::filesystem::path>& secrets);

  struct Job {
    Launch launch;
    std::filesystem::path program;             // the folder of its files
    std::vector<std::filesystem::path> tools;  // where its compiler or interpreter is installed
    bool builds = false;                       // so it may write to that folder
  };
  Finished run(Job job) const;

  // The program's folder, as the program sees it.
  std::filesystem::path inside(const std::filesystem::path& program) const {
    return walls_.empty() ? program : "/program";
  }

 private:
  std::vector<std::string> walls_;  // bubblewrap's command line
};

}  // namespace wordladder
