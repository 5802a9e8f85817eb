#include "process/scratch_folder.hpp"

#include <fcntl.h>

#include <array>
#include <cstdlib>
#include <fstream>

#include "pipeline/text/descriptor.hpp"
#include "solver/words/text.hpp"

namespace wordladder {

ScratchFolder::ScratchFolder(const std::filesystem::path& parent, const std::string& prefix) {
  std::string pattern = (std::filesystem::absolute(parent) / (prefix + "XXXXXX")).string();
  if (mkdtemp(pattern.data()) == nullptr) throw system_failure("cannot write in " + printable(parent.string()));
  path_ = pattern;
}

ScratchFolder::~ScratchFolder() {
  namespace fs = std::filesystem;
  std::error_code error;
  fs::remove_all(path_, error);
  if (!error) return;
  // Someone's program may have locked a folder.
  fs::permissions(path_, fs::perms::owner_all, error);
  for (fs::recursive_directory_iterator entry(path_, error); entry != decltype(entry)(); entry.increment(error)) {
    if (!entry->is_symlink(error)) fs::permissions(*entry, fs::perms::owner_all, error);
  }
  fs::remove_all(path_, error);
}

std::string ScratchFolder::write(const std::string& name, std::string_view text) const {
  const std::filesystem::path path = path_ / name;
  std::filesystem::create_directories(path.parent_path());
  if (!(std::ofstream(path, std::ios::binary) << text << std::flush)) {
    throw system_failure("cannot write " + printable(path.string()));
  }
  return path.string();
}

std::string read_file(const std::filesystem::path& path) {
  const Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
  std::string bytes;
  std::array<char, 1 << 14> block;
  for (ssize_t count = 0; (count = read(file.get(), block.data(), block.size())) > 0;)
    bytes.append(block.data(), count);
  return bytes;
}

}  // namespace wordladder
