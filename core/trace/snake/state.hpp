// What a body or marks hold at the end of a second, held against the true snake.
#pragma once

#include "timeline.hpp"

namespace snakescope::trace {

struct State {
  Cells cells;
  Cells missing;  // these two count a cell as often as it is missing or extra
  Cells extra;
  int step = 0;  // after which it holds them

  [[nodiscard]] bool isRight() const { return missing.empty() && extra.empty(); }
};

// Head first.
Cells trueBodyAt(const Run& truth, int second);

// The true state, if it is held at any time from the second's end to its deadline. Otherwise the
// nearer of the states at those two times.
State stateAt(const TracedRun& run, const Timeline& timeline, const Decoder& decoder, int second);

// The cells of `a` that `b` lacks, row by row.
Cells without(Cells a, Cells b);

bool contains(const Cells& cells, Cell cell);

}  // namespace snakescope::trace
