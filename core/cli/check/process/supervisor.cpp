#include "supervisor.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include <algorithm>
#include <array>
#include <cerrno>
#include <chrono>
#include <thread>

#include "../../refusal.hpp"
#include "interruption.hpp"

namespace snakescope {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;
using End = ProcessResult::End;

constexpr auto kInspectionInterval = 20ms;
constexpr std::size_t kErrorBytesAtEachEnd = 16 << 10;

struct Usage {
  std::int64_t cpuMilliseconds = 0;
  std::int64_t residentBytes = 0;
  int processes = 0;
  bool isRunnable = false;
};

std::optional<End> brokenLimit(const Usage& usage, const RunLimits& limits) {
  if (usage.processes > limits.processes) return End::Processes;
  if (usage.residentBytes > std::int64_t{limits.memoryMegabytes} << 20) return End::Memory;
  if (usage.cpuMilliseconds > limits.cpuMilliseconds) return End::Cpu;
  return std::nullopt;
}

Usage usageOf(const rusage& child) {
#ifdef __APPLE__
  constexpr std::int64_t kBytesPerUnit = 1;
#else
  constexpr std::int64_t kBytesPerUnit = 1024;
#endif
  // A child's peak begins as a copy of ours, so only a higher one is its own.
  rusage own{};
  getrusage(RUSAGE_SELF, &own);
  const auto milliseconds = [](timeval time) { return time.tv_sec * 1000 + time.tv_usec / 1000; };
  return {.cpuMilliseconds = milliseconds(child.ru_utime) + milliseconds(child.ru_stime),
          .residentBytes = child.ru_maxrss > own.ru_maxrss ? child.ru_maxrss * kBytesPerUnit : 0};
}

// Returns whether there was something to read. Closes the pipe at its end.
bool readSome(Descriptor& pipe, std::string& text) {
  if (!pipe.isOpen()) return false;
  std::array<char, 1 << 16> buffer;
  const ssize_t count = read(pipe.number(), buffer.data(), buffer.size());
  if (count > 0) text.append(buffer.data(), static_cast<std::size_t>(count));
  if (count == 0) pipe = Descriptor();
  return count > 0;
}

bool collect(Child& child, ProcessResult& process) {
  const bool hadOutput = readSome(child.output, process.output);
  const bool hadErrors = readSome(child.errorOutput, process.errorOutput);
  if (std::string& errors = process.errorOutput; errors.size() > 2 * kErrorBytesAtEachEnd) {
    errors.erase(kErrorBytesAtEachEnd, errors.size() - 2 * kErrorBytesAtEachEnd);
  }
  return hadOutput || hadErrors;
}

void awaitActivity(const Child& child, std::chrono::microseconds& nap) {
  if (child.output.isOpen() || child.errorOutput.isOpen()) {
    std::array<pollfd, 2> pipes{
        {{child.output.number(), POLLIN, 0}, {child.errorOutput.number(), POLLIN, 0}}};
    poll(pipes.data(), pipes.size(), kInspectionInterval.count());
  } else {  // the pipes close an instant before the exit can be seen
    std::this_thread::sleep_for(nap);
    nap = std::min<std::chrono::microseconds>(nap * 2, kInspectionInterval);
  }
}

}  // namespace

// A child and all that it starts.
class Supervisor::Family {
 public:
  Family(Supervisor& supervisor, const Launch& launch) : supervisor_(supervisor) {
    const std::lock_guard lock(supervisor_.mutex_);
    child = spawn(launch);
    supervisor_.running_.insert(child.id);
  }
  Family(const Family&) = delete;
  Family& operator=(const Family&) = delete;
  ~Family() { end(); }

  // Leaves the child unreaped, so that its id still names its process group.
  [[nodiscard]] bool hasExited() const {
    siginfo_t info{};
    waitid(P_PID, static_cast<id_t>(child.id), &info, WEXITED | WNOHANG | WNOWAIT);
    return info.si_pid != 0;
  }

  Usage usage() {
    const std::lock_guard lock(supervisor_.mutex_);
    Usage total;
    for (const Descendant& process : supervisor_.killStrays()) {
      if (process.family != child.id) continue;
      total.cpuMilliseconds += process.cpuMilliseconds;
      total.residentBytes += process.residentBytes;
      total.isRunnable = total.isRunnable || process.isRunnable;
      ++total.processes;
    }
    return total;
  }

  void end() {
    if (std::exchange(hasEnded_, true)) return;
    kill(child.id, SIGKILL);
    kill(-child.id, SIGKILL);
    wait4(child.id, &status, 0, &finalUsage);
    const std::lock_guard lock(supervisor_.mutex_);
    supervisor_.running_.erase(child.id);
    supervisor_.killStrays();
  }

  Child child;
  int status = 0;
  rusage finalUsage{};

 private:
  Supervisor& supervisor_;
  bool hasEnded_ = false;
};

Supervisor::Supervisor() {
  // If a standard stream is closed, a pipe would take its number, and be lost to the child.
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    if (fcntl(stream, F_GETFD) < 0) open("/dev/null", O_RDONLY);
  }
  std::signal(SIGCHLD, SIG_DFL);  // if inherited as ignored, it would hide every exit status
#ifdef __linux__
  prctl(PR_SET_CHILD_SUBREAPER, 1);  // orphans become our children, even outside their group
#endif
}

std::vector<Descendant> Supervisor::killStrays() {
  for (;;) {
    std::vector<Descendant> processes = table_.descendants();
    std::vector<pid_t> strays;
    for (const Descendant& process : processes) {
      if (running_.contains(process.family)) continue;
      if (kill(process.id, SIGKILL) == 0) strays.push_back(process.id);
    }
    if (strays.empty()) return processes;
    // Parents come first, so each has become our child by its turn.
    for (const pid_t stray : strays) waitpid(stray, nullptr, 0);
  }
}

ProcessResult Supervisor::run(const Launch& launch, const IsCancelled& isCancelled) {
  const RunLimits& limits = launch.limits;
  ProcessResult process;
  const auto isFlooded = [&] {
    return process.output.size() > static_cast<std::size_t>(limits.outputMegabytes) << 20;
  };
  Family family(*this, launch);

  std::optional<End> stop;
  Clock::time_point inspected = Clock::now();
  Clock::duration asleep{};
  for (auto nap = 20us; !stop && !family.hasExited();) {
    throwIfInterrupted();
    awaitActivity(family.child, nap);
    collect(family.child, process);
    if (const Clock::time_point now = Clock::now(); now - inspected >= kInspectionInterval) {
      // A long gap means that we were suspended, which is not the program's fault.
      const auto gap = std::min<Clock::duration>(now - std::exchange(inspected, now), 500ms);
      const Usage usage = family.usage();
      // Nor is time spent waiting for a core, so real time is counted as CPU time plus sleep.
      if (!usage.isRunnable) asleep += gap;
      stop = brokenLimit(usage, limits);
      const bool isLate = asleep + usage.cpuMilliseconds * 1ms > limits.wallBackstop() * 1ms;
      if (!stop && isLate) stop = End::Wall;
    }
    if (isFlooded()) stop = End::Output;
    if (isCancelled && isCancelled()) stop = End::Cancelled;
  }
  family.end();
  throwIfInterrupted();
  if (int error = 0; read(family.child.startError.number(), &error, sizeof error) > 0) {
    throw Refusal({"cli.cannot-run", {launch.command[0], reasonFor(error)}});
  }
  // Bounded, in case a writer has survived: no pipe holds more than this.
  for (int round = 0; round < 32 && collect(family.child, process);) ++round;

  const bool isSignalled = WIFSIGNALED(family.status);
  process.code = isSignalled ? WTERMSIG(family.status) : WEXITSTATUS(family.status);
  if (!stop && (isFlooded() || (isSignalled && process.code == SIGXFSZ))) stop = End::Output;
  const Usage usage = usageOf(family.finalUsage);
  process.cpuMilliseconds = static_cast<int>(usage.cpuMilliseconds);
  if (!stop) stop = brokenLimit(usage, limits);
  process.end = stop.value_or(isSignalled ? End::Signal : End::Exit);
  return process;
}

}  // namespace snakescope
