#include "pipeline/judge/sandbox.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <csignal>
#include <utility>

#include <wordladder/errors.hpp>
#include "pipeline/process/scratch_folder.hpp"
#include "pipeline/text/word_cells.hpp"

namespace wordladder {
namespace {

namespace fs = std::filesystem;

bool lies_in(const fs::path& path, const fs::path& folder) {
  return std::mismatch(folder.begin(), folder.end(), path.begin(), path.end()).first == folder.end();
}

void append(std::vector<std::string>& command, std::initializer_list<std::string> more) {
  command.insert(command.end(), more);
}

}  // namespace

Sandbox::Sandbox(const std::vector<fs::path>& secrets) {
  const std::string advice = "--no-sandbox runs the programs with all your rights";
  if (find_program("bwrap").empty())
    throw Refusal("the sandbox needs bubblewrap, as from `sudo apt install bubblewrap`; " + advice);
  walls_ = {find_program("bwrap"),
            "--unshare-all",
            "--die-with-parent",
            "--new-session",
            "--cap-drop",
            "ALL",
            "--clearenv",
            "--proc",
            "/proc",
            "--dev",
            "/dev",
            "--remount-ro",
            "/dev"};
  for (const char* folder : {"/usr", "/bin", "/sbin", "/lib", "/lib64"}) {
    is_symlink(fs::path(folder)) ? append(walls_, {"--symlink", fs::read_symlink(folder), folder})
                                 : append(walls_, {"--ro-bind-try", folder, folder});
  }
  for (const fs::path& setting : fs::directory_iterator("/etc")) {
    const std::string name = setting.filename();
    if (name == "alternatives" || name == "ld.so.cache" || name.starts_with("java") || name.starts_with("python3"))
      append(walls_, {"--ro-bind-try", setting, setting});
  }
  for (const fs::path& given : secrets) {
    const fs::path secret = fs::weakly_canonical(fs::absolute(given));
    if (!lies_in(secret, "/usr") || lies_in("/usr/bin", secret) || lies_in("/usr/lib", secret) || !exists(secret))
      continue;
    is_directory(secret) ? append(walls_, {"--tmpfs", secret, "--remount-ro", secret})
                         : append(walls_, {"--ro-bind", "/dev/null", secret});
  }
  append(walls_, {"--size", std::to_string(256 << 20)});
  append(walls_, {"--tmpfs", "/case", "--chdir", "/case", "--setenv", "HOME", "/case", "--setenv", "TMPDIR", "/case",
                  "--setenv", "LANG", "C.UTF-8"});

  const ScratchFolder nothing;
  const Finished tried = run({{{"true"}}, nothing.path()});
  if (!tried.succeeded())
    throw Refusal(fmt::format("this machine allows no sandbox ({}); {}", trim(tried.errors), advice));
}

Finished Sandbox::run(Job job) const {
  job.launch.is_confined = true;
  if (walls_.empty()) {
    const ScratchFolder fresh;
    job.launch.folder = fresh.path();
    return run_process(job.launch);
  }
  std::vector<std::string> command = walls_;
  std::string path;
  const char* home = std::getenv("HOME");
  for (const fs::path& tool : job.tools) {
    path += (tool / "bin").string() + ':';
    if (lies_in(tool, "/usr")) continue;
    // Such a folder holds more than the tool, so only its programs and libraries are shown.
    const bool is_shared =
        (home != nullptr && lies_in(home, tool)) || lies_in(fs::current_path(), tool) || tool.filename() == ".local";
    for (const fs::path& part : is_shared ? std::vector{tool / "bin", tool / "lib"} : std::vector{tool})
      append(command, {"--ro-bind-try", part, part});
  }
  append(command, {"--setenv", "PATH", path + "/usr/bin:/bin", job.builds ? "--bind" : "--ro-bind", job.program,
                   inside(job.program), "--remount-ro", "/", "--"});
  job.launch.command.insert(job.launch.command.begin(), command.begin(), command.end());
  Finished finished = run_process(job.launch);
  // That is how bubblewrap passes on a signal.
  if (finished.exit_code > 128 && finished.exit_code < 128 + NSIG)
    finished.signal = std::exchange(finished.exit_code, 0) - 128;
  return finished;
}

}  // namespace wordladder
