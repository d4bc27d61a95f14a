// Makes a program stop by itself after so many rounds of its loops.
//
// Many edits make a loop endless. Waiting for a time limit would take seconds for each, and would
// make the search depend on the machine.
#pragma once

#include <string>

#include "../../source/syntax.hpp"

namespace snakescope::repair {

// Of a program that ran out of steps.
inline constexpr int kOutOfStepsExitCode = 97;

// Every line keeps its number, except in Python. There and in JavaScript the driver supplies the
// counter, and `steps` is not used.
std::string withStepBudget(const source::Syntax& code, int steps);

// Where declarations can be added to C or C++: after its first directives, which a host may have
// compiled ahead.
std::size_t endOfIncludes(const source::Syntax& code);

}  // namespace snakescope::repair
