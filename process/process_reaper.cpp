// We have threads, so after fork() there are only system calls here, and nothing that allocates.
#include "process/process_reaper.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>

#include <charconv>
#include <csignal>

namespace wordladder {
namespace {

constexpr int line_number = 4;  // after the program's streams

void lower_limit(decltype(RLIMIT_DATA) resource, rlim_t most) {
  rlimit limit{};
  getrlimit(resource, &limit);
  limit.rlim_max = limit.rlim_cur = std::min(limit.rlim_cur, most);
  setrlimit(resource, &limit);
}

// If a container runs out of memory, it is the program that must go, and not we.
void volunteer_for_oom_killer() {
  const Descriptor score(open("/proc/self/oom_score_adj", O_WRONLY | O_CLOEXEC));
  [[maybe_unused]] const ssize_t written = write(score.get(), "1000", 4);
}

[[noreturn]] void become_program(const Launch& launch, char* const* arguments) {
  setpgid(0, 0);
  for (int number = 1; number < NSIG; ++number) std::signal(number, SIG_DFL);
  sigset_t none;
  sigemptyset(&none);
  sigprocmask(SIG_SETMASK, &none, nullptr);
  if (launch.memory > 0) {
    lower_limit(RLIMIT_DATA, launch.memory + launch.reserved_memory);
    lower_limit(RLIMIT_FSIZE, rlim_t{256} << 20);
    lower_limit(RLIMIT_CORE, 0);
    volunteer_for_oom_killer();
  }
  if (launch.user) lower_limit(RLIMIT_NPROC, 4096);
  const bool is_ready =
      (launch.folder.empty() || chdir(launch.folder.c_str()) == 0) && (!launch.user || become(*launch.user));
  prctl(PR_SET_PDEATHSIG, SIGKILL);  // only now, since a change of user clears it
  if (is_ready) execvp(arguments[0], arguments);
  const ProcessReaper::Report report{errno};
  send(line_number, &report, sizeof report, MSG_NOSIGNAL);
  _exit(127);
}

// Each that dies hands its own children to us.
void kill_descendants() {
  do {
    std::array<char, 4096> text{};
    const int children = open("/proc/thread-self/children", O_RDONLY | O_CLOEXEC);
    const char* end = text.data() + std::max<ssize_t>(read(children, text.data(), text.size()), 0);
    close(children);
    pid_t child = 0;
    for (const char* at = text.data(); (at = std::from_chars(at, end, child).ptr) < end && *at == ' '; ++at)
      kill(child, SIGKILL);
    if (children < 0) return;  // a kernel without that list
  } while (wait(nullptr) > 0 || errno == EINTR);
}

[[noreturn]] void keep(const Launch& launch, char* const* arguments, std::array<int, 5> descriptors) {
  setsid();
  prctl(PR_SET_CHILD_SUBREAPER, 1);
  sigset_t signals;
  sigfillset(&signals);
  sigprocmask(SIG_SETMASK, &signals, nullptr);
  std::signal(SIGCHLD, [](int /*number*/) {});
  for (int& descriptor : descriptors) descriptor = fcntl(descriptor, F_DUPFD, line_number + 1);
  for (int number = 0; number <= line_number; ++number)
    descriptors[number] < 0 ? close(number) : dup2(descriptors[number], number);
  closefrom(line_number + 1);
  fcntl(line_number, F_SETFD, FD_CLOEXEC);

  ProcessReaper::Report report;
  const pid_t program = _Fork();
  if (program == 0) become_program(launch, arguments);
  if (program < 0) report.start_error = errno;
  sigdelset(&signals, SIGCHLD);
  siginfo_t ended{};
  for (pollfd line{line_number, POLLIN, 0};
       program > 0 && ended.si_pid == 0 && ppoll(&line, 1, nullptr, &signals) < 0;) {
    waitid(P_PID, program, &ended, WEXITED | WNOHANG | WNOWAIT);
  }
  if (program > 0) {
    // It is reaped only after the kill, so its number cannot have passed to another process.
    kill(-program, SIGKILL);
    kill(program, SIGKILL);
    waitpid(program, &report.status, 0);
  }
  kill_descendants();
  rusage used{};
  getrusage(RUSAGE_CHILDREN, &used);
  for (const timeval time : {used.ru_utime, used.ru_stime})
    report.seconds += static_cast<double>(time.tv_sec) + 1e-6 * static_cast<double>(time.tv_usec);
  send(line_number, &report, sizeof report, MSG_NOSIGNAL);
  _exit(0);
}

}  // namespace

ProcessReaper::ProcessReaper(const Launch& launch, std::array<int, 4> streams) {
  std::vector<std::string> command = launch.command;
  std::vector<char*> arguments(command.size() + 1);
  for (std::size_t at = 0; at < command.size(); ++at) arguments[at] = command[at].data();
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends.data()) != 0)
    throw system_failure("cannot start a process");
  line_ = Descriptor(ends[0]);
  const Descriptor theirs(ends[1]);
  id_ = _Fork();
  if (id_ == 0) keep(launch, arguments.data(), {streams[0], streams[1], streams[2], streams[3], theirs.get()});
  if (id_ < 0) throw system_failure("cannot start a process");
}

ProcessReaper::Report ProcessReaper::stop() {
  Report report{.status = SIGKILL};  // if the program has killed its reaper
  if (!line_.is_open()) return report;
  shutdown(line_.get(), SHUT_WR);
  while (recv(line_.get(), &report, sizeof report, 0) < 0 && errno == EINTR) {
  }
  line_.close();
  while (waitpid(id_, nullptr, 0) < 0 && errno == EINTR) {
  }
  return report;
}

}  // namespace wordladder
