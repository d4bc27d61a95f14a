// One line of progress on a terminal, and nothing anywhere else.
#pragma once

#include <chrono>
#include <mutex>
#include <string>

#include "../catalogue.hpp"

namespace snakescope {

class ProgressLine {
 public:
  explicit ProgressLine(Catalogue& words);
  ProgressLine(const ProgressLine&) = delete;
  ProgressLine& operator=(const ProgressLine&) = delete;
  ~ProgressLine();

  // Safe from several threads.
  void show(const Message& message);

 private:
  Catalogue& words_;
  bool isOnTerminal_;
  std::mutex mutex_;
  std::string shownCode_;
  std::chrono::steady_clock::time_point shownAt_;
};

}  // namespace snakescope
