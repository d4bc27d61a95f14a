// A whole check: prepare the program, learn its habits, hunt, and look for undefined behaviour.
#pragma once

#include "../options.hpp"
#include "findings.hpp"

namespace snakescope {

// However it ends, no process and no file of the check is left.
Findings examine(const Options& options, Catalogue& words);

}  // namespace snakescope
