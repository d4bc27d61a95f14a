// Programs of ours that try many texts of a solution in one run, which spares a process or a fresh
// interpreter for each. They are in drivers/, and a host runs them like any solution.
//
// A driver reads records that 0x1E separates. The first holds the trials, as the four fields of
// each with 0x1F between; every other is a text. For each text it prints a line: the runs, with
// 0x1E between, each a status and the output with 0x1F for its line breaks. The status is "=" for
// finished, "!" for crashed and "~" for out of steps. A text that does not compile has no runs.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "../../judge/hunt/run_result.hpp"
#include "../../source/language.hpp"
#include "trial.hpp"

namespace snakescope::repair {

// Empty for C and C++. The build makes this function from the files.
std::string_view driverFor(source::Language language);

std::string driverInput(const std::vector<Trial>& trials, const std::vector<std::string>& texts);

// For each text that the driver got to the end of.
std::vector<std::vector<RunResult>> runsInDriverOutput(std::string_view output);

}  // namespace snakescope::repair
