// Starts one process, with no shell in between, in a session of its own and under kernel limits.
#pragma once

#include <sys/types.h>

#include <map>
#include <string>
#include <vector>

#include "../../system.hpp"
#include "limits.hpp"

namespace snakescope {

using Environment = std::map<std::string, std::string>;

struct Launch {
  std::vector<std::string> command;  // begins with an absolute path
  Environment environment;           // on top of our own
  fs::path folder;
  fs::path input = "/dev/null";  // a regular file can be reopened as /dev/stdin
  RunLimits limits;
};

// The descriptors are the reading ends of pipes, and never block.
struct Child {
  pid_t id = 0;
  Descriptor output;
  Descriptor errorOutput;
  Descriptor startError;  // holds an errno if the program could not be started
};

// Not for two threads at once: one child would inherit the other's pipes.
Child spawn(const Launch& launch);

}  // namespace snakescope
