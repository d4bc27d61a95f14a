// What one run of a program may use.
#pragma once

namespace snakescope {

struct RunLimits {
  int cpuMilliseconds = 2'000;
  int wallMilliseconds = 0;  // 0 leaves it to wallBackstop()
  int memoryMegabytes = 512;
  int outputMegabytes = 8;
  int processes = 64;

  // For programs that wait. It is generous, so that a busy machine raises no false alarm.
  [[nodiscard]] int wallBackstop() const {
    return wallMilliseconds > 0 ? wallMilliseconds : 3 * cpuMilliseconds + 2'000;
  }
};

}  // namespace snakescope
