#include "process/unprivileged_user.hpp"

#include <fcntl.h>
#include <linux/audit.h>
#include <linux/filter.h>
#include <linux/landlock.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/syscall.h>

#include <array>
#include <cstddef>

#include "pipeline/text/descriptor.hpp"

namespace wordladder {
namespace {

constexpr std::uint64_t landlock_reading =
    LANDLOCK_ACCESS_FS_EXECUTE | LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_READ_DIR;

void allow_beneath(const Descriptor& rules, const std::filesystem::path& path, std::uint64_t rights) {
  constexpr std::uint64_t truncating = 1 << 14;
  constexpr std::uint64_t of_a_file =
      LANDLOCK_ACCESS_FS_EXECUTE | LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_WRITE_FILE | truncating;
  const Descriptor place(open(path.c_str(), O_PATH | O_CLOEXEC));
  struct stat status {};
  if (fstat(place.get(), &status) != 0) return;
  const landlock_path_beneath_attr rule{S_ISDIR(status.st_mode) ? rights : rights & of_a_file, place.get()};
  syscall(SYS_landlock_add_rule, rules.get(), LANDLOCK_RULE_PATH_BENEATH, &rule, 0);
}

bool limit_files(const UnprivilegedUser& user) {
  const long version = syscall(SYS_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION);
  if (version < 1 || user.readable.empty()) return true;
  // The first version knows 13 rights, and the next two add one each.
  const std::uint64_t all = (std::uint64_t{1} << (12 + std::min(version, 3L))) - 1;
  const Descriptor rules(static_cast<int>(syscall(SYS_landlock_create_ruleset, &all, sizeof all, 0)));
  for (const auto& path : user.readable) allow_beneath(rules, path, landlock_reading);
  for (const auto& path : user.writable) allow_beneath(rules, path, all);
  return syscall(SYS_landlock_restrict_self, rules.get(), 0) == 0;
}

bool forbid_sockets() {
#if defined(__x86_64__)
  constexpr std::uint32_t our_calls = AUDIT_ARCH_X86_64;
#elif defined(__aarch64__)
  constexpr std::uint32_t our_calls = AUDIT_ARCH_AARCH64;
#else
  constexpr std::uint32_t our_calls = 0;  // so nothing runs, and the judge says that it has no sandbox
#endif
  constexpr std::uint32_t first_x32_call = 0x4000'0000;
  // A jump skips so many lines if it holds, and so many if not. Other sets of calls, and io_uring, have sockets too.
  std::array<sock_filter, 8> lines{
      {BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, arch)),
       BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, our_calls, 0, 5),
       BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, nr)),
       BPF_JUMP(BPF_JMP | BPF_JGE | BPF_K, first_x32_call, 3, 0), BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_socket, 2, 0),
       BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_io_uring_setup, 1, 0), BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW),
       BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | EPERM)}};
  const sock_fprog filter{lines.size(), lines.data()};
  return prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter) == 0;
}

}  // namespace

bool become(const UnprivilegedUser& user) {
  const uid_t id = user.id;
  // Programs open their streams again, as /dev/stdin.
  for (int stream = 0; stream <= 3; ++stream) {
    if (fchown(stream, id, id) != 0 && errno != EBADF) return false;
  }
  // The C library's own calls would wait for the parent's threads.
  return prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 && limit_files(user) && syscall(SYS_setgroups, 0, nullptr) == 0 &&
         syscall(SYS_setresgid, id, id, id) == 0 && syscall(SYS_setresuid, id, id, id) == 0 && forbid_sockets();
}

}  // namespace wordladder
