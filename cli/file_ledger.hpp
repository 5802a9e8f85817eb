// The files that a run reads and writes. This is the one check that no output replaces an input.
#pragma once

#include <sys/types.h>

#include <filesystem>
#include <mutex>
#include <string>
#include <vector>

namespace wordladder {

// Files are told apart by what they are, so no other path or link hides one. "-" is the standard stream.
// Any thread may use it, and all of it throws Refusal.
class FileLedger {
 public:
  void add_output(const std::string& path);

  // With `may_be_rewritten`, the first output may be this file, so long as nothing of it is left out.
  void add_input(const std::string& path, bool may_be_rewritten = false);

  // Says what of that input the first output lacks, such as "its comments".
  void leave_out(std::string_view what) const;

 private:
  struct File {
    bool is_same(const File& other) const;

    std::string name;
    std::filesystem::path path{};  // with no links; empty for a stream, or for what is no regular file
    dev_t device = 0;
    ino_t number = 0;  // 0 if there is no such regular file
  };

  static File identify(const std::string& path, int stream);

  std::mutex mutex_;
  std::vector<File> inputs_;
  std::vector<File> outputs_;
  bool rewrites_input_ = false;
};

}  // namespace wordladder
