// Likely causes of a failure that has no name.
#pragma once

#include <vector>

#include "../../text/message.hpp"
#include "../mistakes/outcome.hpp"
#include "run_result.hpp"

namespace snakescope {

inline constexpr int kFewSeconds = 200;

// Even a program that goes over the whole board in every second plays such a game in no time.
constexpr bool isShortGame(int size, int seconds) { return seconds < kFewSeconds && size <= 20; }

// BadAccess is a wrong index, key or pointer, or an empty container. A crash that tells nothing
// about itself counts as one.
enum class ErrorKind : std::uint8_t { BadAccess, DeepRecursion, Other };

ErrorKind errorKindOf(const RunResult& run);

// From how one run ended, on a game that truly lasts `seconds`.
std::vector<Message> hintsFromRun(const RunResult& run, int size, int seconds);

// These two look at what the failing clues have in common. `smallest` is the shrunk input.
std::vector<Message> crashHints(const Problem& smallest, const RunResult& run,
                                const std::vector<Clue>& clues);
std::vector<Message> wrongAnswerHints(const Problem& smallest, const std::vector<Clue>& clues);

}  // namespace snakescope
