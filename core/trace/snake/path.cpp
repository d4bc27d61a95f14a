#include "path.hpp"

#include <algorithm>
#include <set>

namespace snakescope::trace {

PathFinder::PathFinder(const Take& take) : take_(&take) {
  const Recording& steps = take.recording;
  std::set<int> tops;
  for (int step = 0; step < steps.stepCount(); ++step) {
    if (steps[step].isRepeat) tops.insert(steps[step].line);
  }
  for (int step = 0; step < steps.stepCount(); ++step) {
    if (!steps[step].isResumed && tops.contains(steps[step].line)) loopTops_.push_back(step);
  }
  loopTops_.push_back(take.recording.stepCount());
}

Path PathFinder::pathOf(const Reading& head) const {
  std::vector<int> changes = head.changesIn(*take_, 0, take_->recording.lastStep());
  std::erase_if(changes, [&](int step) { return take_->recording[step].isUnwinding; });
  Path path;
  std::optional<Waypoint> held;
  for (auto change = changes.begin(); change != changes.end(); ++change) {
    const std::optional<Cell> cell = head.cellAfter(*take_, *change);
    if (!cell) {
      held.reset();
      continue;
    }
    if (!held || held->cell != *cell) held = Waypoint{*cell, *change};
    const int top = *std::upper_bound(loopTops_.begin(), loopTops_.end(), *change);
    const bool lasts = change + 1 == changes.end() || change[1] >= top;
    if (lasts && (path.empty() || path.back().cell != *cell)) path.push_back(*held);
  }
  return path;
}

}  // namespace snakescope::trace
