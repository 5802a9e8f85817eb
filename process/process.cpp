#include "process/process.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/wait.h>

#include <atomic>
#include <csignal>

#include "process/process_reaper.hpp"
#include "process/scratch_folder.hpp"
#include "solver/words/text.hpp"

namespace wordladder {
namespace {

constexpr std::array stop_signals{SIGINT, SIGTERM, SIGHUP};
std::atomic<int> pending_signal = 0;

struct Pipe {
  Pipe() {
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0) throw system_failure("cannot make a pipe");
    reading = Descriptor(ends[0]);
    writing = Descriptor(ends[1]);
  }

  Descriptor reading;
  Descriptor writing;
};

// What a reaper's descendants have used so far, from /proc.
struct Usage {
  static constexpr std::size_t most_threads = 400;

  void add(const std::string& process, bool is_reaper = false) {
    const std::string stat = read_file("/proc/" + process + "/stat");
    const auto fields = split(std::string_view(stat).substr(stat.rfind(')') + 1), ' ');
    if (fields.size() < 23) return;  // it has just ended
    const auto field = [&](std::size_t number) {
      return std::stod(std::string(fields[number - 2]));
    };  // as proc(5) counts
    time += Seconds((field(14) + field(15) + field(16) + field(17)) / static_cast<double>(sysconf(_SC_CLK_TCK)));
    if (!is_reaper) memory += field(24) * static_cast<double>(sysconf(_SC_PAGESIZE));
    std::error_code gone;
    for (std::filesystem::directory_iterator thread("/proc/" + process + "/task", gone);
         thread != decltype(thread)() && ++threads <= most_threads; thread.increment(gone)) {
      const std::string own = read_file(thread->path() / "stat");
      is_awake = is_awake || own.empty() || own.find_first_of("RD", own.rfind(')')) == own.rfind(')') + 2;
      const std::string children = read_file(thread->path() / "children");
      for (const std::string_view child : split(children, ' ')) add(std::string(child));
    }
  }

  Seconds time{};
  double memory = 0;
  std::size_t threads = 0;
  bool is_awake = false;  // a thread runs, or waits only for a processor or a disk
};

// Looks at a program every so often, and says when it has passed a limit.
class Watch {
 public:
  static constexpr std::chrono::milliseconds interval{25};

  Watch(const Launch& launch, pid_t reaper) : launch_(launch), reaper_(reaper) {}

  bool must_stop(Finished& finished) {
    const auto now = std::chrono::steady_clock::now();
    if (now < last_look_ + interval) return false;
    last_look_ = now;
    Usage usage;
    usage.add(std::to_string(reaper_), true);
    // One interval a look, however late the look is: our own delays are not the program's.
    if (!usage.is_awake) asleep_ += interval;
    finished.time = std::max(usage.time, asleep_);
    finished.timed_out =
        finished.time > launch_.time_limit || now - start_ > 100 * launch_.time_limit + std::chrono::minutes(5);
    if (launch_.memory > 0 && usage.threads > Usage::most_threads) finished.excess = "too many processes";
    if (launch_.memory > 0 && usage.memory > 1.2 * static_cast<double>(launch_.memory))
      finished.excess = "out of memory";
    return finished.timed_out || !finished.excess.empty();
  }

 private:
  const Launch& launch_;
  pid_t reaper_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  std::chrono::steady_clock::time_point last_look_ = start_;
  Seconds asleep_{};
};

// Takes what is waiting, which is at most one pipeful.
void read_some(Descriptor& pipe, std::string& into, std::size_t most, bool keeps_end = false) {
  std::array<char, max_kept_output> block;
  const ssize_t count = read(pipe.get(), block.data(), block.size());
  if (count == 0) pipe.close();
  if (count > 0) into.append(block.data(), count);
  if (keeps_end) {
    into.erase(0, into.size() - std::min(into.size(), most));
  } else {
    into.resize(std::min(into.size(), most + 1));
  }
}

void write_some(Descriptor& pipe, std::string_view& input) {
  const ssize_t count = write(pipe.get(), input.data(), input.size());
  if (count > 0) input.remove_prefix(count);
  if (input.empty() || (count < 0 && errno != EAGAIN && errno != EINTR)) pipe.close();
}

bool is_open_to_others(const std::filesystem::path& program) {
  namespace fs = std::filesystem;
  for (fs::path place : {absolute(program), canonical(program)}) {
    for (; place.has_relative_path(); place = place.parent_path()) {
      if ((fs::status(place).permissions() & fs::perms::others_exec) == fs::perms::none) return false;
    }
  }
  return true;
}

}  // namespace

Finished run_process(const Launch& launch) {
  Pipe in;
  Pipe out;
  Pipe err;
  Pipe answer;
  ProcessReaper reaper(launch, {in.reading.get(), out.writing.get(), err.writing.get(),
                                launch.has_answer_stream ? answer.writing.get() : -1});
  // Our copy of its input stays open, so writing to a program that has ended raises no SIGPIPE.
  for (Descriptor* theirs : {&out.writing, &err.writing, &answer.writing}) theirs->close();
  for (const Descriptor* ours : {&in.writing, &out.reading, &err.reading, &answer.reading})
    fcntl(ours->get(), F_SETFL, O_NONBLOCK);

  Finished finished;
  Watch watch(launch, reaper.id());
  std::string_view input = launch.input;
  for (bool has_ended = false; !has_ended && !watch.must_stop(finished);) {
    throw_if_interrupted();
    std::array<pollfd, 5> streams{{{reaper.line(), POLLIN, 0},
                                   {in.writing.get(), POLLOUT, 0},
                                   {out.reading.get(), POLLIN, 0},
                                   {err.reading.get(), POLLIN, 0},
                                   {answer.reading.get(), POLLIN, 0}}};
    poll(streams.data(), streams.size(), static_cast<int>(Watch::interval.count()));
    has_ended = streams[0].revents != 0;
    if (in.writing.is_open()) write_some(in.writing, input);
    read_some(out.reading, finished.output, launch.most_output);
    read_some(err.reading, finished.errors, max_kept_output, true);
    read_some(answer.reading, finished.answer, launch.most_output);
  }
  const ProcessReaper::Report report = reaper.stop();
  const std::string failure = "cannot run " + excerpt(launch.command[0]);
  if (report.start_error == ENOENT) throw Refusal(failure + ": it is not installed, or not found on PATH");
  if (report.start_error != 0) throw system_failure(failure, report.start_error);
  finished.time = std::max(finished.time, Seconds(report.seconds));
  finished.timed_out = finished.timed_out || (finished.excess.empty() && finished.time > launch.time_limit);
  WIFEXITED(report.status) ? finished.exit_code = WEXITSTATUS(report.status)
                           : finished.signal = WTERMSIG(report.status);
  return finished;
}

std::filesystem::path find_program(const std::string& name, bool for_anyone) {
  const char* path = std::getenv("PATH");
  for (const std::string_view folder : split(path != nullptr ? path : "/usr/bin:/bin", ':')) {
    const std::filesystem::path program = std::filesystem::path(folder) / name;
    if (access(program.c_str(), X_OK) == 0 && !is_directory(program) && (!for_anyone || is_open_to_others(program)))
      return absolute(program);
  }
  return {};
}

InterruptGuard::InterruptGuard() {
  for (const int number : stop_signals) {
    const auto before = std::signal(number, [](int caught) { pending_signal = caught; });
    if (before == SIG_IGN) std::signal(number, SIG_IGN);  // as under nohup
  }
}

InterruptGuard::~InterruptGuard() {
  for (const int number : stop_signals) {
    if (std::signal(number, SIG_DFL) == SIG_IGN) std::signal(number, SIG_IGN);
  }
  if (pending_signal != 0) std::raise(pending_signal);
}

void throw_if_interrupted() {
  if (pending_signal != 0) throw Refusal("interrupted");
}

}  // namespace wordladder
