// A problem in exact judge format.
#pragma once

#include <string>

#include "../game/problem.hpp"

namespace snakescope {

constexpr char letterOf(Side side) { return side == Side::Left ? 'L' : 'D'; }
constexpr char letterOf(Heading heading) { return "RDLU"[static_cast<int>(heading)]; }

// Single spaces, and "\n" after every line.
std::string writeProblem(const Problem& problem);

}  // namespace snakescope
