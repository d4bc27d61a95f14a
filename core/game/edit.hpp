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

// The problem in which the snake goes `heading` after `second`. Later orders are dropped.
// Empty if the rules have no way to say it.
std::optional<Problem> withSteering(const Run& run, int second, Heading heading);

// The order that makes a snake which has gone `current` for `second` seconds take one step `next`.
// Returns false, and changes nothing, where turns cannot: backwards, or before the first second.
bool appendStep(Problem& problem, int second, Heading current, Heading next);

}  // namespace snakescope
