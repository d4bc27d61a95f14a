// Runs programs under limits, and sees to it that nothing they started outlives them.
#pragma once

#include <functional>
#include <mutex>
#include <set>
#include <string>

#include "process_table.hpp"
#include "spawn.hpp"

namespace snakescope {

struct ProcessResult {
  enum class End : std::uint8_t { Exit, Signal, Cpu, Wall, Output, Memory, Processes, Cancelled };

  End end = End::Exit;
  int code = 0;  // the exit status, or the signal
  std::string output;
  std::string errorOutput;  // without its middle if it is long
  int cpuMilliseconds = 0;

  [[nodiscard]] bool succeeded() const { return end == End::Exit && code == 0; }
};

using IsCancelled = std::function<bool()>;

class Supervisor {
 public:
  Supervisor();

  // Safe from several threads. Throws an Interruption, or a Refusal if the program cannot start.
  ProcessResult run(const Launch& launch, const IsCancelled& isCancelled = {});

 private:
  class Family;

  // Kills what belongs to no running family, and returns the rest. Needs the mutex.
  std::vector<Descendant> killStrays();

  std::mutex mutex_;
  ProcessTable table_;
  std::set<pid_t> running_;
};

}  // namespace snakescope
