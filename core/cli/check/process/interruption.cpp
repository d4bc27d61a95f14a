#include "interruption.hpp"

#include <atomic>

namespace snakescope {
namespace {

std::atomic<int> notedSignal{0};

void note(int signal) { notedSignal = signal; }

}  // namespace

InterruptionGuard::InterruptionGuard() {
  struct sigaction noting {};
  noting.sa_handler = note;
  noting.sa_flags = SA_RESTART;
  for (const int signal : {SIGINT, SIGTERM, SIGQUIT, SIGHUP}) {
    sigaction(signal, nullptr, &previous_[signal]);
    const bool isUnderNohup = signal == SIGHUP && previous_[signal].sa_handler == SIG_IGN;
    if (!isUnderNohup) sigaction(signal, &noting, nullptr);
  }
}

InterruptionGuard::~InterruptionGuard() {
  for (const auto& [signal, action] : previous_) sigaction(signal, &action, nullptr);
}

void throwIfInterrupted() {
  if (notedSignal != 0) throw Interruption(notedSignal);
}

}  // namespace snakescope
