// Which test made a statement run, kept it from running, or ended the game.
#pragma once

#include "replay.hpp"

namespace snakescope::trace {

// The test of the innermost `if`, `switch` or loop around a step, within the same call.
std::optional<int> guardOf(const Replay& replay, int step);

struct Skip {
  int test = 0;
  Site skipped = 0;
};

// The test that led past one of `sites`, or past a call that would have reached one.
std::optional<Skip> skippingTest(const Replay& replay, Steps range, const Sites& sites);

// The test that decided to leave the game loop. One that only passes the decision on, such as
// `if (isOver)` or `if (!move())`, is followed back to the test that made it.
int endingTest(const Replay& replay);
// The second of that test. A round after it, which only finds a flag set, is none.
int endingSecond(const Replay& replay);

// The last of the steps for which `holds` is true.
template <typename Holds>
std::optional<int> lastStepWhere(Steps range, Holds holds) {
  for (int step = range.to; step >= range.from; --step) {
    if (holds(step)) return step;
  }
  return std::nullopt;
}

}  // namespace snakescope::trace
