// What one run of a program may use.
#pragma once

namespace snakescope {

struct RunLimits {
  int cpuMilliseconds = 2'000;
  int wallMilliseconds = 0;  // 0 leaves it to wallBackstop()
  int memoryMegabytes = 512;
  int outputMegabytes = 8;
  int processes = 64;

  // For programs that sleep or wait for input. Time spent waiting for a core does not count.
  [[nodiscard]] int wallBackstop() const {
    return wallMilliseconds > 0 ? wallMilliseconds : 3 * cpuMilliseconds + 2'000;
  }
};

}  // namespace snakescope
