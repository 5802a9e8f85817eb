// The files that a run reads and writes. This is the one check that no output replaces an input.
#pragma once

#include <sys/types.h>

#include <filesystem>
#include <mutex>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

namespace wordladder {

// Files are told apart by what they are, so no other path or link hides one. "-" is the standard stream.
// Any thread may use it, and all of it throws Refusal.
class FileLedger {
 public:
  void add_output(const std::string& path);

  // With `may_be_rewritten`, the first output may be this file.
  void add_input(const std::string& path, bool may_be_rewritten = false);

  bool is_first_output(const std::string& path) const;

  // For just before the output replaces that input, so that nothing which was added to it meanwhile is lost.
  void require_rewritten_input_unchanged() const;

 private:
  struct File {
    bool is_same(const File& other) const;

    std::string name;
    std::filesystem::path path{};  // with no links; empty for a stream, or for what is no regular file
    dev_t device = 0;
    std::tuple<off_t, time_t, long> version{};  // its size, and when it last changed
    ino_t number = 0;                           // 0 if there is no such regular file
  };

  static File identify(const std::string& path, int stream);

  std::mutex mutex_;
  std::vector<File> inputs_;
  std::vector<File> outputs_;
  std::optional<File> rewritten_;
};

}  // namespace wordladder
