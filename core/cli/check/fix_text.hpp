// A fix for a person to read and for `patch` to apply.
#pragma once

#include "../console.hpp"
#include "examination.hpp"

namespace snakescope {

// Prints nothing if no fix was sought.
void printFix(const Examination& examination, Console& console);

}  // namespace snakescope
