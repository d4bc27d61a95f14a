// A game as a table with a row for each second, for blog posts and `trace --table`.
//
//   Second | Head  | Heading | Event                                 | Deque (head to tail)
//   3      | (1,4) | down    | Eats the apple at (1,4). Turns right. | (1,4) (1,3)
#pragma once

#include <vector>

#include "../game/run.hpp"
#include "message.hpp"

namespace snakescope {

inline constexpr int kMaxStepRows = 1'000;
inline constexpr int kMaxDequeCells = 12;  // a longer snake shows its two ends and a count

using StepCell = std::vector<Message>;  // to be said one after another, with a space between
using StepRow = std::vector<StepCell>;  // second, head, heading, event, deque

StepRow stepTitles();

// The seconds `from` to `to`, as far as the game has them, and at most `kMaxStepRows` of them.
std::vector<StepRow> stepRows(const Run& run, int from, int to);

}  // namespace snakescope
