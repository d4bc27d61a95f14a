// Explains a head that is in the wrong cell. A wrong heading is led back to its turn.
#pragma once

#include <optional>

#include "finding.hpp"
#include "habits.hpp"

namespace snakescope::trace {

// Where the program takes its head in this second, if that can be told. Some programs keep no cell
// that they die in, and then their heading tells.
std::optional<Cell> intendedCell(const Replay& replay, int second);

// Needs an intended cell that is not the true one, after a second with the true head.
Finding explainHead(const Replay& replay, const Habits& habits, int second);

}  // namespace snakescope::trace
