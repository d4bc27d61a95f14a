// The values that a statement works with, and where a bad one was made.
//
// Simple operands are looked up in the trace: `dir`, `turns[i + 1][0]`, `queue.front().second`.
// For `ny = y + dy[dir]` with `dir` at -1, the index is outside `dy`, and the last step that set
// `dir` is its origin. Whatever cannot be looked up for certain is left out.
#pragma once

#include "finding.hpp"

namespace snakescope::trace {

// Adds a sentence with the short values of a step, such as "`ny = 5`, `N = 5`".
void tellValues(const Replay& replay, int step, Finding& finding);

// If the step uses an index outside its list, takes from an empty one or uses a value that is none,
// adds that and its origin, and returns true. A test may stop before such an operand, so there must
// be other proof that the step went wrong.
bool tellBadValue(const Replay& replay, int step, Finding& finding);

// Adds where the program read white space in place of the input's letter, or with it, if it did.
bool tellMisreadLetter(const Replay& replay, char letter, Finding& finding);

// Adds the sentence "Line 43 set `dir` at second 3" for a value that `step` uses.
void tellOrigin(const Replay& replay, const Slot& slot, int step, Finding& finding);

// The variables that a step reads.
std::vector<Slot> slotsReadBy(const Replay& replay, int step);

}  // namespace snakescope::trace
