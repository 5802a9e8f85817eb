// Temporary folders that clean up after themselves.
#pragma once

#include <filesystem>
#include <string>

namespace wordladder {

// A new folder that is removed, with all in it, when this goes. Failures throw Refusal.
class ScratchFolder {
 public:
  // It is made inside `parent`, where only this user can look into it. Its name starts with `prefix`.
  explicit ScratchFolder(const std::filesystem::path& parent = std::filesystem::temp_directory_path(),
                         const std::string& prefix = ".wordladder-");
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder();

  const std::filesystem::path& path() const { return path_; }

  // Makes the folders that `name` needs. Returns the file's whole path.
  std::string write(const std::string& name, std::string_view text) const;

 private:
  std::filesystem::path path_;
};

// Its bytes, or as many as could be read.
std::string read_file(const std::filesystem::path& path);

}  // namespace wordladder
