// Explains a game that ends too soon, too late, with another number or not at all.
#pragma once

#include <optional>

#include "finding.hpp"
#include "habits.hpp"

namespace snakescope::trace {

Finding explainEarlyStop(const Replay& replay, const Habits& habits);
Finding explainRunningOn(const Replay& replay, const Habits& habits);
Finding explainAnswer(const Replay& replay, const Habits& habits);

// An error or an endless loop. It needs no snake; with one, `second` is the one being played.
Finding explainCrash(const Take& take, std::optional<int> second);

}  // namespace snakescope::trace
