// The short games on which a program is run to find out how it keeps its snake.
#pragma once

#include <vector>

#include "../../game/problem.hpp"

namespace snakescope::trace {

std::vector<Problem> probeGames(RuleSet rules);

}  // namespace snakescope::trace
