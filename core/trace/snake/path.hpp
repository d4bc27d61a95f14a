// The cells that a reading of the head passes through, with no notion of seconds yet.
#pragma once

#include <vector>

#include "reading.hpp"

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

// A head in two variables is wrong between the line that sets one and the line that sets the
// other. So a cell counts only if it is still there at the top of a loop, or at the end.
class PathFinder {
 public:
  explicit PathFinder(const Take& take);

  [[nodiscard]] Path pathOf(const Reading& head) const;

 private:
  const Take* take_;
  std::vector<int> loopTops_;  // the steps at the top of any loop
};

}  // namespace snakescope::trace
