#include "judge/bubblewrap.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "pipeline/text/word_cells.hpp"
#include "process/scratch_folder.hpp"

namespace wordladder {
namespace {

namespace fs = std::filesystem;

void append(std::vector<std::string>& command, std::initializer_list<std::string> more) {
  command.insert(command.end(), more);
}

std::vector<std::string> system_view() {
  std::vector<std::string> command{find_program("bwrap"), "--unshare-all", "--die-with-parent", "--new-session"};
  append(command, {"--cap-drop", "ALL", "--proc", "/proc", "--dev", "/dev", "--remount-ro", "/dev"});
  for (const char* folder : {"/usr", "/bin", "/sbin", "/lib", "/lib64"}) {
    is_symlink(fs::path(folder)) ? append(command, {"--symlink", fs::read_symlink(folder), folder})
                                 : append(command, {"--ro-bind-try", folder, folder});
  }
  for (const fs::path& setting : fs::directory_iterator("/etc")) {
    const std::string name = setting.filename();
    const auto starts_name = [&](std::string_view start) { return name.starts_with(start); };
    if (std::ranges::any_of(std::array{"alternatives", "ld.so.cache", "java", "python3", "mono", "php"}, starts_name) ||
        name == "R")
      append(command, {"--ro-bind-try", setting, setting});
  }
  return command;
}

}  // namespace

bool lies_in(const fs::path& path, const fs::path& folder) {
  return std::mismatch(folder.begin(), folder.end(), path.begin(), path.end()).first == folder.end();
}

std::vector<std::string> bubblewrap_command(const View& view) {
  static const std::vector<std::string> system = system_view();
  std::vector<std::string> command = system;
  for (const fs::path& part : view.shown) append(command, {"--ro-bind-try", part, part});
  Paths covered;
  for (const fs::path& secret : view.hidden) {
    const auto holds_secret = [&](const fs::path& folder) { return lies_in(secret, folder); };
    const bool is_in_sight = (holds_secret("/usr") || std::ranges::any_of(view.shown, holds_secret)) &&
                             std::ranges::none_of(covered, holds_secret) && exists(secret);
    if (!is_in_sight || lies_in("/usr/bin", secret) || lies_in("/usr/lib", secret)) continue;
    is_directory(secret) ? append(command, {"--tmpfs", secret, "--remount-ro", secret})
                         : append(command, {"--ro-bind", "/dev/null", secret});
    covered.push_back(secret);
  }
  for (const char* own : {"/case", "/dev/shm"}) append(command, {"--size", std::to_string(view.room), "--tmpfs", own});
  append(command, {view.may_write_program ? "--bind" : "--ro-bind", view.program, "/program", "--remount-ro", "/"});
  append(command, {"--chdir", view.may_write_program ? "/program" : "/case", "--"});
  return command;
}

std::string explain_bubblewrap_failure(std::string_view errors) {
  const auto says = [&](std::string_view phrase) { return errors.find(phrase) != std::string_view::npos; };
  const bool is_apparmor = read_file("/proc/sys/kernel/apparmor_restrict_unprivileged_userns").starts_with('1') ||
                           says("setting up uid map: Permission denied") || says("RTM_NEWADDR");
  if (!is_apparmor) return fmt::format("bubblewrap cannot run here ({})", trim(errors));
  return fmt::format(
      "AppArmor stops bubblewrap, as it does on Ubuntu 24.04 ({}); allow it with `sudo apt install apparmor-profiles "
      "&& sudo cp /usr/share/apparmor/extra-profiles/bwrap-userns-restrict /etc/apparmor.d/ && sudo systemctl reload "
      "apparmor`",
      trim(errors));
}

}  // namespace wordladder
