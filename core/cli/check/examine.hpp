// A whole check: prepare the program, learn its habits, hunt, and look for undefined behaviour.
#pragma once

#include "../options.hpp"
#include "examination.hpp"
#include "files/submissions.hpp"

namespace snakescope {

// Checks `source`, or the command in `options` if there is one.
// However it ends, no process and no file of the check is left.
Examination examine(const Options& options, const Submission& source, Catalogue& words);

// Adds a fix to what `examine` found, or to a compile error. It leaves nothing behind either.
void addFix(Examination& examination, const Options& options, const Submission& source,
            Catalogue& words);

}  // namespace snakescope
