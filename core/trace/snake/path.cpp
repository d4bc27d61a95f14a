#include "path.hpp"

#include <algorithm>

namespace snakescope::trace {

PathFinder::PathFinder(const Take& take) : take_(&take) {
  for (int step = 0; step < take.recording.stepCount(); ++step) {
    if (take.recording[step].isRepeat) repeats_.push_back(step);
  }
  repeats_.push_back(take.recording.stepCount());
}

Path PathFinder::pathOf(const Reading& head) const {
  const std::vector<int> changes = head.changesIn(*take_, 0, take_->recording.lastStep());
  Path path;
  std::optional<Waypoint> held;
  for (auto change = changes.begin(); change != changes.end(); ++change) {
    const std::optional<Cell> cell = head.cellAfter(*take_, *change);
    if (!cell) {
      held.reset();
      continue;
    }
    if (!held || held->cell != *cell) held = Waypoint{*cell, *change};
    const int repeat = *std::upper_bound(repeats_.begin(), repeats_.end(), *change);
    const bool lasts = change + 1 == changes.end() || change[1] >= repeat;
    if (lasts && (path.empty() || path.back().cell != *cell)) path.push_back(*held);
  }
  return path;
}

}  // namespace snakescope::trace
