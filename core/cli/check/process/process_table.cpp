#include "process_table.hpp"

#include <dirent.h>
#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <map>

#include "../../strings.hpp"
#include "../../system.hpp"

namespace snakescope {
namespace {

std::vector<pid_t> allProcesses() {
  std::vector<pid_t> ids;
  DIR* folder = opendir("/proc");
  if (folder == nullptr) return ids;
  while (const dirent* entry = readdir(folder)) {
    if (const auto id = parseNumber<pid_t>(entry->d_name)) ids.push_back(*id);
  }
  closedir(folder);
  return ids;
}

std::optional<Descendant> readProcess(pid_t id) {
  const std::string path = "/proc/" + std::to_string(id) + "/stat";
  const Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
  std::array<char, 1024> buffer;
  const ssize_t size = read(file.number(), buffer.data(), buffer.size());
  if (size <= 0) return std::nullopt;  // it has just ended

  // Fields are numbered as in proc(5). The second, the name, may hold spaces and brackets.
  const std::string_view line(buffer.data(), static_cast<std::size_t>(size));
  const std::vector<std::string> fields = splitAt(line.substr(line.rfind(')') + 1), " ");
  const auto field = [&](std::size_t number) -> std::int64_t {
    return number - 3 < fields.size() ? parseNumber<std::int64_t>(fields[number - 3]).value_or(0)
                                      : 0;
  };
  const std::int64_t ticks = field(14) + field(15) + field(16) + field(17);
  return Descendant{.id = id,
                    .parent = static_cast<pid_t>(field(4)),
                    .session = static_cast<pid_t>(field(6)),
                    .cpuMilliseconds = ticks * 1000 / sysconf(_SC_CLK_TCK),
                    .residentBytes = field(24) * sysconf(_SC_PAGESIZE)};
}

}  // namespace

ProcessTable::ProcessTable() {
  for (const pid_t id : allProcesses()) olderSessions_.insert(getsid(id));
}

std::vector<Descendant> ProcessTable::descendants() const {
  std::multimap<pid_t, Descendant> byParent;
  for (const pid_t id : allProcesses()) {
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
