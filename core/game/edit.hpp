// Changes to a problem, as the page's editor makes them.
#pragma once

#include <optional>

#include "problem.hpp"
#include "run.hpp"

namespace snakescope {

// Empty if the cell is off the board, or is the starting cell and has no apple to remove.
std::optional<Problem> withAppleToggled(Problem problem, Cell cell);

// Apples that no longer fit are dropped. Empty if the size is out of range.
std::optional<Problem> withSize(Problem problem, int size);

// The second after which a snake that is shown at `shown` takes its step towards `heading`. That is
// `shown` itself, but for two cases. From a crash, the last step is taken again. And a snake that
// came right and has just turned down is steered as it is drawn: up is backwards, which gives
// nothing, and left needs a step down first.
std::optional<int> steeringSecond(const Run& run, int shown, Heading heading);

// The problem in which the snake goes `heading` after `second`. Later orders are dropped.
// Empty if the rules have no way to say it.
std::optional<Problem> withSteering(const Run& run, int second, Heading heading);

// The order that makes a snake which has gone `current` for `second` seconds take one step `next`.
// Returns false, and changes nothing, where turns cannot: backwards, or before the first second.
bool appendStep(Problem& problem, int second, Heading current, Heading next);

}  // namespace snakescope
