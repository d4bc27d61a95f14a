// Does the work that core/repair hands out, with this computer's compilers.
#pragma once

#include "../../repair/fix.hpp"
#include "files/submissions.hpp"
#include "runner.hpp"

namespace snakescope {

// Ends within a minute, at the default time limit. `hunt` is how the report was made.
repair::Fix searchForFix(const Bench& bench, const Submission& submission, const Report& report,
                         const HuntOptions& hunt);

}  // namespace snakescope
