// The processes that descend from this one, read from /proc. Without /proc there seem to be none.
#pragma once

#include <sys/types.h>

#include <cstdint>
#include <set>
#include <vector>

namespace snakescope {

struct Descendant {
  pid_t id = 0;
  pid_t parent = 0;
  pid_t session = 0;
  pid_t family = 0;  // the session of the child of ours that it descends from
  std::int64_t cpuMilliseconds = 0;
  std::int64_t residentBytes = 0;
  bool isRunnable = false;  // one of its threads is running, or waiting for a core
};

class ProcessTable {
 public:
  // Make it before starting anything, and start every child in a session of its own.
  ProcessTable();

  [[nodiscard]] std::vector<Descendant> descendants() const;

 private:
  std::set<pid_t> olderSessions_;  // not ours, so their processes need not be read
};

}  // namespace snakescope
