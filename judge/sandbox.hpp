// Where someone's program runs: in bubblewrap, or as a user with no rights, or only in a fresh folder.
#pragma once

#include <memory>

#include "process/process.hpp"

namespace wordladder {

using Paths = std::vector<std::filesystem::path>;

// The instructor's files.
struct Guarded {
  Paths cases;
  Paths results;
  Paths others;  // such as the class's work
};

// A program in the sandbox has no network, cannot signal us, and reaches none of the guarded files. Any number of
// threads may share one.
class Sandbox {
 public:
  // No sandbox: only a limit on memory, in bytes.
  explicit Sandbox(std::size_t memory) : memory_(memory) {}

  // Throws Refusal, with what to do, if the files cannot be guarded here.
  Sandbox(std::size_t memory, const Guarded& guarded);

  // One program's place in the sandbox.
  struct Cell {
    std::filesystem::path program;  // the folder of its files
    Paths tools;                    // where its compiler or interpreter is installed
    uid_t user = 0;
    std::shared_ptr<void> cleaner{};  // when the last copy goes, so does what that user left in /dev/shm
  };

  // Once all its files are in the folder.
  Cell admit(const std::filesystem::path& program, Paths tools) const;

  // A build starts in the program's folder and may write to it. A case starts in a new, empty one.
  enum class Step { build, run_case };
  Finished run(Launch launch, const Cell& cell, Step step) const;

  // The program's folder, as the program sees it.
  std::filesystem::path inside(const std::filesystem::path& program) const {
    return walls_ == Walls::bubblewrap ? "/program" : program;
  }

  // The first on PATH that a program in here may run, or nothing.
  std::filesystem::path find(const std::string& name) const {
    return find_program(name, walls_ == Walls::unprivileged_user);
  }

  std::size_t memory() const { return memory_; }

 private:
  enum class Walls { none, bubblewrap, unprivileged_user };

  std::string why_it_fails() const;
  void require_out_of_reach(const Guarded& guarded) const;
  Paths parts_to_show(const Paths& tools) const;

  Walls walls_ = Walls::none;
  std::size_t memory_;
  Paths secrets_;
};

}  // namespace wordladder
