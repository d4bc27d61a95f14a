#include "spawn.hpp"

#include <fcntl.h>
#include <sys/resource.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/personality.h>
#include <sys/prctl.h>
#include <sys/sysinfo.h>
#endif

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>

#include "../../refusal.hpp"

extern char** environ;

namespace snakescope {
namespace {

constexpr rlim_t kMegabyte = 1 << 20;

[[noreturn]] void refuse(const Launch& launch, int error) {
  throw Refusal({"cli.cannot-run", {launch.command[0], reasonFor(error)}});
}

// Returns the writing end.
Descriptor openPipe(Descriptor& readingEnd, const Launch& launch) {
  std::array<int, 2> ends{};
  if (pipe(ends.data()) != 0) refuse(launch, errno);
  for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
  fcntl(ends[0], F_SETFL, O_NONBLOCK);
  readingEnd = Descriptor(ends[0]);
  return Descriptor(ends[1]);
}

// Settings of the user's shell that no judge has, and that change how a program runs or prints.
constexpr std::array kDroppedVariables{
    "FORCE_COLOR",    "CLICOLOR_FORCE",    "NODE_OPTIONS",     "NODE_DEBUG",     "NODE_V8_COVERAGE",
    "PYTHON_COLORS",  "PYTHONINSPECT",     "PYTHONIOENCODING", "PYTHONOPTIMIZE", "PYTHONSTARTUP",
    "PYTHONWARNINGS", "JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"};

std::vector<std::string> environmentWith(Environment changes) {
  changes.emplace("NO_COLOR", "1");
  std::vector<std::string> entries;
  for (char** entry = environ; *entry != nullptr; ++entry) {
    const std::string_view text = *entry;
    const std::string name(text.substr(0, text.find('=')));
    const bool isDropped = std::count(kDroppedVariables.begin(), kDroppedVariables.end(), name) > 0;
    if (!isDropped && !changes.contains(name)) entries.emplace_back(text);
  }
  for (const auto& [name, value] : changes) entries.emplace_back(name).append("=").append(value);
  return entries;
}

std::vector<char*> pointersTo(std::vector<std::string>& words) {
  std::vector<char*> pointers;
  pointers.reserve(words.size() + 1);
  for (std::string& word : words) pointers.push_back(word.data());
  pointers.push_back(nullptr);
  return pointers;
}

template <typename Resource>
void setLimit(Resource resource, rlim_t value) {
  rlimit limit{};
  getrlimit(resource, &limit);
  limit.rlim_cur = std::min(value, limit.rlim_max);
  setrlimit(resource, &limit);
}

// Backstops behind the supervisor's watch. There is none for memory: RLIMIT_AS counts address
// space, of which Java, Node and the sanitizers reserve far more than they use.
void confine(const RunLimits& limits) {
  setLimit(RLIMIT_CPU, static_cast<rlim_t>(limits.cpuMilliseconds / 1000) + 2);
  setLimit(RLIMIT_FSIZE, static_cast<rlim_t>(limits.outputMegabytes) * 8 * kMegabyte);
  setLimit(RLIMIT_CORE, 0);
  // Judges give a deep stack, and right programs rely on it.
  setLimit(RLIMIT_STACK,
           static_cast<rlim_t>(std::min(limits.memoryMegabytes / 2, 256)) * kMegabyte);
#ifdef __linux__
  // This one counts all of the user's threads, so it has to start from those that exist.
  struct sysinfo machine {};
  if (sysinfo(&machine) == 0) setLimit(RLIMIT_NPROC, rlim_t{machine.procs} + 2'048);
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  personality(ADDR_NO_RANDOMIZE);  // so that even undefined behaviour repeats itself
#endif
}

}  // namespace

Child spawn(const Launch& launch) {
  std::vector<std::string> command = launch.command;
  std::vector<std::string> environment = environmentWith(launch.environment);
  const std::vector<char*> arguments = pointersTo(command);
  const std::vector<char*> variables = pointersTo(environment);

  Child child;
  const Descriptor input(open(launch.input.c_str(), O_RDONLY | O_CLOEXEC));
  if (!input.isOpen()) refuse(launch, errno);
  const Descriptor output = openPipe(child.output, launch);
  const Descriptor errorOutput = openPipe(child.errorOutput, launch);
  const Descriptor startError = openPipe(child.startError, launch);

  child.id = fork();
  if (child.id < 0) refuse(launch, errno);
  if (child.id > 0) return child;

  // Other threads may have held locks, so from here on: system calls only.
  setsid();
  confine(launch.limits);
  dup2(input.number(), STDIN_FILENO);
  dup2(output.number(), STDOUT_FILENO);
  dup2(errorOutput.number(), STDERR_FILENO);
  if (chdir(launch.folder.c_str()) == 0) execve(arguments[0], arguments.data(), variables.data());
  const int error = errno;
  [[maybe_unused]] const ssize_t written = write(startError.number(), &error, sizeof error);
  _exit(127);
}

}  // namespace snakescope
