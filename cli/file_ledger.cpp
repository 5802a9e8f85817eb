#include "cli/file_ledger.hpp"

#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include "pipeline/text/output_file.hpp"
#include "solver/words/text.hpp"

namespace wordladder {
namespace {

Refusal would_replace(const std::string& output, const std::string& input) {
  return Refusal{
      output == input
          ? fmt::format("{} is read by this command, and would be lost; write to another file", input)
          : fmt::format("{} is the same file as {}, which this command reads; write to another file", output, input)};
}

}  // namespace

bool FileLedger::File::is_same(const File& other) const {
  return number != 0 ? device == other.device && number == other.number : !path.empty() && path == other.path;
}

FileLedger::File FileLedger::identify(const std::string& path, int stream) {
  File file{path != "-" ? printable(path) : stream == STDIN_FILENO ? "standard input" : "standard output"};
  struct stat status {};
  const bool exists = (path == "-" ? fstat(stream, &status) : stat(path.c_str(), &status)) == 0;
  if (exists && !S_ISREG(status.st_mode)) return file;
  std::error_code unreachable;
  if (path != "-" && !names_a_descriptor(path))
    file.path = std::filesystem::weakly_canonical(std::filesystem::absolute(path, unreachable), unreachable);
  file.device = status.st_dev;
  file.number = status.st_ino;
  file.version = {status.st_size, status.st_ctim.tv_sec, status.st_ctim.tv_nsec};
  return file;
}

void FileLedger::add_output(const std::string& path) {
  const File output = identify(path, STDOUT_FILENO);
  const std::lock_guard lock(mutex_);
  for (const File& input : inputs_) {
    if (output.is_same(input)) throw would_replace(output.name, input.name);
  }
  for (const File& other : outputs_) {
    if (output.is_same(other)) throw Refusal(output.name + " is named for two outputs; give each its own file");
  }
  outputs_.push_back(output);
}

void FileLedger::add_input(const std::string& path, bool may_be_rewritten) {
  const File input = identify(path, STDIN_FILENO);
  if (input.number == 0) return;
  const std::lock_guard lock(mutex_);
  for (const File& output : outputs_) {
    if (!output.is_same(input)) continue;
    // A stream would be appended to while it is read.
    if (!may_be_rewritten || &output != outputs_.data() || output.path.empty())
      throw would_replace(output.name, input.name);
    rewritten_ = output;
  }
  inputs_.push_back(input);
}

bool FileLedger::is_first_output(const std::string& path) const {
  const File input = identify(path, STDIN_FILENO);
  return input.number != 0 && outputs_.front().is_same(input);
}

void FileLedger::require_rewritten_input_unchanged() const {
  if (!rewritten_) return;
  const File now = identify(rewritten_->path, STDIN_FILENO);
  if (now.number != rewritten_->number || now.version != rewritten_->version)
    throw Refusal(rewritten_->name + " changed while this command ran, so it is left as it is now; run it again");
}

}  // namespace wordladder
