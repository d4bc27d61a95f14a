#include "process_table.hpp"

#include <dirent.h>
#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <map>

#include "../../strings.hpp"
#include "../../system.hpp"

namespace snakescope {
namespace {

// The entries of a folder of /proc whose names are numbers.
std::vector<pid_t> idsIn(const std::string& path) {
  std::vector<pid_t> ids;
  DIR* folder = opendir(path.c_str());
  if (folder == nullptr) return ids;
  while (const dirent* entry = readdir(folder)) {
    if (const auto id = parseNumber<pid_t>(entry->d_name)) ids.push_back(*id);
  }
  closedir(folder);
  return ids;
}

// The fields of a "stat" file after the name, which may hold spaces. None if the process has ended.
std::vector<std::string> statusIn(const std::string& folder) {
  const Descriptor file(open((folder + "/stat").c_str(), O_RDONLY | O_CLOEXEC));
  std::array<char, 1024> buffer;
  const ssize_t size = read(file.number(), buffer.data(), buffer.size());
  if (size <= 0) return {};
  const std::string_view line(buffer.data(), static_cast<std::size_t>(size));
  return splitAt(line.substr(line.rfind(')') + 1), " ");
}

bool hasRunnableThread(const std::string& process) {
  const std::vector<pid_t> threads = idsIn(process + "/task");
  return std::any_of(threads.begin(), threads.end(), [&](pid_t thread) {
    const std::vector<std::string> fields = statusIn(process + "/task/" + std::to_string(thread));
    return !fields.empty() && fields[0] == "R";
  });
}

std::optional<Descendant> readProcess(pid_t id) {
  const std::string folder = "/proc/" + std::to_string(id);
  const std::vector<std::string> fields = statusIn(folder);
  if (fields.empty()) return std::nullopt;

  // Numbered as in proc(5).
  const auto field = [&](std::size_t number) -> std::int64_t {
    return number - 3 < fields.size() ? parseNumber<std::int64_t>(fields[number - 3]).value_or(0)
                                      : 0;
  };
  const std::int64_t ticks = field(14) + field(15) + field(16) + field(17);
  return Descendant{.id = id,
                    .parent = static_cast<pid_t>(field(4)),
                    .session = static_cast<pid_t>(field(6)),
                    .cpuMilliseconds = ticks * 1000 / sysconf(_SC_CLK_TCK),
                    .residentBytes = field(24) * sysconf(_SC_PAGESIZE),
                    .isRunnable = fields[0] == "R" || (field(20) > 1 && hasRunnableThread(folder))};
}

}  // namespace

ProcessTable::ProcessTable() {
  for (const pid_t id : idsIn("/proc")) olderSessions_.insert(getsid(id));
}

std::vector<Descendant> ProcessTable::descendants() const {
  std::multimap<pid_t, Descendant> byParent;
  for (const pid_t id : idsIn("/proc")) {
    if (olderSessions_.contains(getsid(id))) continue;
    if (const auto process = readProcess(id)) byParent.emplace(process->parent, *process);
  }
  std::vector<Descendant> found;
  const auto takeChildrenOf = [&](pid_t parent, pid_t family) {
    while (const auto child = byParent.extract(parent)) {
      found.push_back(child.mapped());
      found.back().family = family != 0 ? family : found.back().session;
    }
  };
  takeChildrenOf(getpid(), 0);
  for (std::size_t done = 0; done != found.size();) {  // the list grows meanwhile
    const Descendant process = found[done++];
    takeChildrenOf(process.id, process.family);
  }
  return found;
}

}  // namespace snakescope
