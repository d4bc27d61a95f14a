// Programs that do not take one case from standard input. No line of their game is to blame.
#pragma once

#include "habits.hpp"
#include "reading.hpp"

namespace snakescope::source {

// For a bare function in Python or JavaScript, the fix adds lines that read a case of `rules` and
// call it.
std::optional<Habit> misreadingOf(const Syntax& code, const InputHabits& input, RuleSet rules);

}  // namespace snakescope::source
