// Likely causes of a failure that has no name.
#pragma once

#include <vector>

#include "../../text/message.hpp"
#include "../mistakes/outcome.hpp"
#include "run_result.hpp"

namespace snakescope {

// From how one run ended, on a game that truly lasts `seconds`.
std::vector<Message> hintsFromRun(const RunResult& run, int seconds);

// These two look at what the failing clues have in common. `smallest` is the shrunk input.
std::vector<Message> crashHints(const Problem& smallest, const std::vector<Clue>& clues);
std::vector<Message> wrongAnswerHints(const Problem& smallest, const std::vector<Clue>& clues);

}  // namespace snakescope
