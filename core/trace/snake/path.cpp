#include "path.hpp"

#include <algorithm>

namespace snakescope::trace {

PathFinder::PathFinder(const TracedRun& run) : run_(&run) {
  const Recording& steps = run.recording;
  Sites tops;
  for (int step = 0; step < steps.stepCount(); ++step) {
    if (steps[step].isRepeat) tops.insert(steps[step].site);
  }
  for (int step = 0; step < steps.stepCount(); ++step) {
    if (!steps[step].isResumed && tops.contains(steps[step].site)) loopTops_.push_back(step);
  }
  loopTops_.push_back(run.recording.stepCount());
}

Path PathFinder::pathOf(const Decoder& head) const {
  std::vector<int> changes = head.changesIn(*run_, 0, run_->recording.lastStep());
  std::erase_if(changes, [&](int step) { return run_->recording[step].isUnwinding; });
  Path path;
  std::optional<Waypoint> held;
  for (auto change = changes.begin(); change != changes.end(); ++change) {
    const std::optional<Cell> cell = head.cellAfter(*run_, *change);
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
