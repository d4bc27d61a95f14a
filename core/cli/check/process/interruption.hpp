// Turns Ctrl-C and its kin into an exception, so that destructors clean up.
#pragma once

#include <csignal>
#include <exception>
#include <map>

namespace snakescope {

struct Interruption : std::exception {
  explicit Interruption(int number) : signal(number) {}

  int signal;
};

// While one exists, those signals are only noted.
class InterruptionGuard {
 public:
  InterruptionGuard();
  InterruptionGuard(const InterruptionGuard&) = delete;
  InterruptionGuard& operator=(const InterruptionGuard&) = delete;
  ~InterruptionGuard();

 private:
  std::map<int, struct sigaction> previous_;
};

void throwIfInterrupted();

}  // namespace snakescope
