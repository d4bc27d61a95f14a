// Looks for undefined behaviour in a C or C++ program, with its sanitizer build.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "examination.hpp"
#include "runner.hpp"

namespace snakescope {

// What a sanitizer's report is about, without the addresses that change from run to run.
std::optional<std::string> summarizeSanitizerReport(std::string_view errorOutput);

// Naming source lines takes many times longer than a run.
Program withSanitizerOptions(Program program, bool namesLines);
// The sanitizers' own cost is not the program's.
RunLimits sanitizerLimits(RunLimits limits);

// Tries the failing input if there is one, and else hunts for a small input of its own. Adds a
// warning to the report if it finds one, or if the sanitizers do not work here.
void lookForUndefinedBehaviour(Bench bench, Program sanitized, const Redirection& files,
                               Examination& examination);

}  // namespace snakescope
