#include "progress.hpp"

#include <unistd.h>

#include <cstdio>

#include "../system.hpp"

namespace snakescope {
namespace {

void replaceLine(const std::string& text) { std::fputs(("\r\033[K" + text).c_str(), stderr); }

}  // namespace

ProgressLine::ProgressLine(Catalogue& words)
    : words_(words),
      isOnTerminal_(isatty(STDERR_FILENO) != 0 && environmentValue("TERM") != "dumb") {}

ProgressLine::~ProgressLine() {
  if (!shownCode_.empty()) replaceLine("");
}

void ProgressLine::show(const Message& message) {
  if (!isOnTerminal_) return;
  const std::lock_guard lock(mutex_);
  const auto now = std::chrono::steady_clock::now();
  if (message.code == shownCode_ && now - shownAt_ < std::chrono::milliseconds(80)) return;
  shownCode_ = message.code;
  shownAt_ = now;
  replaceLine(words_.say(message));
}

}  // namespace snakescope
