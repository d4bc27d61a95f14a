// Looks for undefined behaviour in a C or C++ program, with its sanitizer build.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "findings.hpp"
#include "runner.hpp"

namespace snakescope {

// What a sanitizer's report is about, without the addresses that change from run to run.
std::optional<std::string> summarizeSanitizerReport(std::string_view errorOutput);

// Tries the failing input if there is one, and else hunts for a small input of its own.
std::optional<Warning> findUndefinedBehaviour(Bench bench, Program sanitized,
                                              const Redirection& files, const Findings& findings);

}  // namespace snakescope
