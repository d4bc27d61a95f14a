// Explains a body or marks that differ from the true snake.
#pragma once

#include "finding.hpp"
#include "habits.hpp"

namespace snakescope::trace {

// Needs the first second at which the role's state is not right, and that state.
Finding explainBody(const Replay& replay, const Habits& habits, Role role, int second, State state);

}  // namespace snakescope::trace
