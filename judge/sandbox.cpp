#include "judge/sandbox.hpp"

#include <fmt/format.h>
#include <pwd.h>

#include <sys/stat.h>
#include <algorithm>
#include <csignal>
#include <mutex>

#include "judge/bubblewrap.hpp"
#include "pipeline/text/descriptor.hpp"
#include "pipeline/text/word_cells.hpp"
#include "process/scratch_folder.hpp"
#include "solver/words/text.hpp"

namespace wordladder {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view without_a_sandbox = "--no-sandbox runs programs with all your rights";

// Each program gets its own, so that none can signal another. Neither Debian nor systemd gives these out.
uid_t unused_user() {
  constexpr uid_t first = 60'600;
  constexpr uid_t count = 500;
  static std::mutex mutex;
  static uid_t next = 37 * getpid();
  const std::lock_guard lock(mutex);
  for (uid_t tried = 0; tried < count; ++tried) {
    if (const uid_t id = first + next++ % count; getpwuid(id) == nullptr) return id;
  }
  throw Refusal("there is no unused user id to run a program as");
}

// The folder itself stays ours, so the program cannot put another in its place.
void lend_folder(const fs::path& folder, uid_t user) {
  bool is_lent = chown(folder.c_str(), 0, user) == 0;
  for (const fs::path& entry : fs::recursive_directory_iterator(folder))
    is_lent = is_lent && lchown(entry.c_str(), user, user) == 0;
  if (!is_lent) throw system_failure("cannot give a folder to another user");
  fs::permissions(folder, fs::perms::owner_all | fs::perms::group_all);
}

// Locks and queues between processes are files there. A container seldom lets us mount a private one.
void remove_shared_memory_of(uid_t user) {
  std::error_code ignored;
  for (fs::directory_iterator entry("/dev/shm", ignored); entry != fs::directory_iterator(); entry.increment(ignored)) {
    struct stat status {};
    if (lstat(entry->path().c_str(), &status) == 0 && status.st_uid == user) fs::remove_all(entry->path(), ignored);
  }
}

// None of our own, which may hold passwords.
std::vector<std::string> clean_environment(const Paths& tools, const std::string& home) {
  std::string path = "PATH=";
  for (const fs::path& tool : tools)
    if (tool != "/" && tool != "/usr") path += fmt::format("{0}/bin:{0}:", tool.string());
  return {"/usr/bin/env",   "-i",          path + "/usr/local/bin:/usr/bin:/bin", "HOME=" + home,
          "TMPDIR=" + home, "LANG=C.UTF-8"};
}

void put_before(const std::vector<std::string>& words, Launch& launch) {
  launch.command.insert(launch.command.begin(), words.begin(), words.end());
}

fs::path resolved(const fs::path& path) {
  std::error_code is_no_file;
  const fs::path whole = fs::weakly_canonical(fs::absolute(path), is_no_file);
  return whole.has_filename() ? whole : whole.parent_path();
}

}  // namespace

Sandbox::Sandbox(std::size_t memory, const Guarded& guarded) : walls_(Walls::bubblewrap), memory_(memory) {
  // We are among them, since we solve ladders.
  for (const Paths& paths :
       {{".", fs::temp_directory_path(), "/proc/self/exe"}, guarded.others, guarded.cases, guarded.results})
    std::ranges::transform(paths, std::back_inserter(secrets_), resolved);
  std::erase(secrets_, fs::path());

  const std::string no_bubblewrap = find_program("bwrap").empty()
                                        ? "the sandbox needs bubblewrap, as from `sudo apt install bubblewrap`"
                                        : why_it_fails();
  if (no_bubblewrap.empty()) return;
  if (geteuid() != 0) throw Refusal(fmt::format("{}; {}", no_bubblewrap, without_a_sandbox));
  walls_ = Walls::unprivileged_user;
  if (const std::string cause = why_it_fails(); !cause.empty())
    throw Refusal(
        fmt::format("{}; nor can programs run as another user ({}); {}", no_bubblewrap, cause, without_a_sandbox));
  require_out_of_reach(guarded);
}

// Empty if it works.
std::string Sandbox::why_it_fails() const try {
  const ScratchFolder nothing;
  const Finished tried = run({{"/bin/ls", inside(nothing.path())}}, admit(nothing.path(), {}), Step::run_case);
  if (tried.succeeded()) return "";
  return walls_ == Walls::bubblewrap ? explain_bubblewrap_failure(tried.errors)
                                     : "it must be able to enter TMPDIR: " + std::string(trim(tried.errors));
} catch (const Refusal& refusal) {
  return refusal.what();
}

// Many containers have no Landlock, so the cases and the results must be safe by their modes alone.
void Sandbox::require_out_of_reach(const Guarded& guarded) const {
  const ScratchFolder nothing;
  const Cell cell = admit(nothing.path(), {});
  const auto modes_allow = [&](const char* right, const fs::path& path) {
    return run_process(
               {.command = {"/bin/sh", "-c", R"(test "$0" "$1")", right, path}, .user = UnprivilegedUser{cell.user}})
        .succeeded();
  };
  const auto refuse = [](const char* deed, const fs::path& path) {
    const bool is_shared = (fs::status(path).permissions() & fs::perms::sticky_bit) != fs::perms::none;
    const std::string name = printable(path.string());
    throw Refusal(fmt::format(
        "without bubblewrap, programs run as an unprivileged user, but that user can {} {}, so {}; {}", deed, name,
        is_shared ? "name a folder of your own" : "run `chmod o= " + name + '`', without_a_sandbox));
  };
  for (const fs::path& cases : guarded.cases) {
    if (is_regular_file(cases) && modes_allow("-r", resolved(cases))) refuse("read the cases in", resolved(cases));
  }
  for (const fs::path& given : guarded.results) {
    const fs::path result = resolved(given);
    if (is_other(result)) continue;  // such as /dev/null
    for (const fs::path& place : {result, result.parent_path()}) {
      if (modes_allow("-w", place)) refuse("write to", place);
    }
  }
  for (const fs::path& other : guarded.others) {
    if (run({{"/bin/sh", "-c", R"(exec <"$0")", resolved(other)}}, cell, Step::run_case).succeeded())
      refuse("read", resolved(other));
  }
}

Sandbox::Cell Sandbox::admit(const fs::path& program, Paths tools) const {
  const uid_t user = walls_ == Walls::unprivileged_user ? unused_user() : 0;
  Cell cell{program, std::move(tools), user};
  if (user == 0) return cell;
  lend_folder(program, user);
  cell.cleaner = {nullptr, [user](void* /*nothing*/) { remove_shared_memory_of(user); }};
  return cell;
}

// Of a folder that holds more than the tool, only the programs and libraries.
Paths Sandbox::parts_to_show(const Paths& tools) const {
  const char* home = std::getenv("HOME");
  Paths parts;
  for (const fs::path& tool : tools) {
    if (lies_in(tool, "/usr") || tool == "/") continue;
    const auto lies_in_tool = [&](const fs::path& path) { return lies_in(path, tool); };
    const bool holds_more =
        is_directory(tool) && ((home != nullptr && lies_in_tool(home)) || tool.filename().string().starts_with('.') ||
                               std::ranges::any_of(secrets_, lies_in_tool));
    if (!holds_more) parts.push_back(tool);
    for (const char* part : {"bin", "lib", "lib64", "libexec", "include", "conf", "pyvenv.cfg"}) {
      if (holds_more) parts.push_back(tool / part);
    }
  }
  return parts;
}

Finished Sandbox::run(Launch launch, const Cell& cell, Step step) const {
  launch.memory = memory_;
  if (walls_ == Walls::bubblewrap) {
    put_before(clean_environment(cell.tools, "/case"), launch);
    put_before(
        bubblewrap_command({cell.program, step == Step::build, memory_ / 8, parts_to_show(cell.tools), secrets_}),
        launch);
    // Bubblewrap's own process is in sight, with its environment.
    put_before({"/usr/bin/env", "-i"}, launch);
    Finished finished = run_process(launch);
    // That is how bubblewrap passes on a signal.
    if (finished.exit_code > 128 && finished.exit_code < 128 + NSIG)
      finished.signal = std::exchange(finished.exit_code, 0) - 128;
    return finished;
  }
  const ScratchFolder fresh;
  launch.folder = step == Step::build ? cell.program : fresh.path();
  if (walls_ == Walls::unprivileged_user) {
    lend_folder(fresh.path(), cell.user);
    put_before(clean_environment(cell.tools, fresh.path()), launch);
    launch.user = {cell.user, parts_to_show(cell.tools), {fresh.path(), launch.folder, "/dev/null", "/dev/shm"}};
    Paths& readable = launch.user->readable;
    readable.insert(readable.end(), {cell.program, "/usr", "/bin", "/lib", "/lib64", "/etc", "/proc", "/sys", "/dev"});
  }
  return run_process(launch);
}

}  // namespace wordladder
