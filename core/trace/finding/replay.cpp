#include "replay.hpp"

#include <algorithm>
#include <utility>

namespace snakescope::trace {
namespace {

// A grid may be filled cell by cell before the game, and only the last edits matter then.
constexpr std::size_t kMaxEdits = 400;

}  // namespace

Replay::Replay(const Take& run, const Anatomy& parts, const Listing& source)
    : take(run),
      anatomy(parts),
      listing(source),
      timeline(run, head(), extendRhythm(parts.rhythm, run, head())) {}

State Replay::stateAt(Role role, int second) const {
  return trace::stateAt(take, timeline, *anatomy.readings[role], second);
}

std::vector<Edit> Replay::editsIn(Role role, Steps steps) const {
  const Reading& reading = *anatomy.readings[role];
  std::vector<int> changes = reading.changesIn(take, steps.from, steps.to);
  if (changes.empty()) return {};
  if (changes.size() > kMaxEdits) changes.erase(changes.begin(), changes.end() - kMaxEdits);
  std::vector<Edit> edits;
  Cells before = reading.cellsAfter(take, changes.front() - 1);
  for (const int step : changes) {
    Cells cells = reading.cellsAfter(take, step);
    edits.push_back({step, without(cells, before), without(before, cells)});
    before = std::move(cells);
  }
  return edits;
}

Steps Replay::stepsTowards(Role role, int second) const {
  return {second == 0 ? 0 : stateAt(role, second - 1).step + 1, stateAt(role, second).step};
}

Steps Replay::stepsBeforeMove(int second) const {
  return {std::max(timeline[second - 1].aim, 0), timeline.deadlineOf(second - 1)};
}

Axes Replay::axesOfAppleLookup() const {
  const std::optional<Reading>& marks = anatomy.readings[Role::Marks];
  return marks && marks->slot == anatomy.apples->slot ? marks->axes : head().axes;
}

}  // namespace snakescope::trace
