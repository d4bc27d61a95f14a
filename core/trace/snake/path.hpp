// The cells that a decoder of the head passes through, with no notion of seconds yet.
#pragma once

#include <vector>

#include "decoder.hpp"

namespace snakescope::trace {

struct Waypoint {
  Cell cell;
  int step = 0;  // that put it there
};

using Path = std::vector<Waypoint>;

// Whether the cells touch, by a side or a corner, or are the same.
constexpr bool isNear(Cell a, Cell b) {
  return distance(a, b) <= (a.row != b.row && a.col != b.col ? 2 : 1);
}

constexpr std::optional<Heading> headingBetween(Cell from, Cell to) {
  for (const Heading heading : kHeadings) {
    if (moved(from, heading) == to) return heading;
  }
  return std::nullopt;
}

// A head in two variables is wrong between the line that sets one and the line that sets the
// other. So a cell counts only if it is still there at the top of a loop, or at the end.
class PathFinder {
 public:
  explicit PathFinder(const TracedRun& run);

  [[nodiscard]] Path pathOf(const Decoder& head) const;

 private:
  const TracedRun* run_;
  std::vector<int> loopTops_;  // the steps at the top of any loop
};

}  // namespace snakescope::trace
