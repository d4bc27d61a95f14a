// Ways to make an input smaller. A result may be no smaller after all, or not official.
#pragma once

#include <vector>

#include "../../game/problem.hpp"
#include "random.hpp"

namespace snakescope {

// Fewer apples and orders; then a smaller board; then smaller numbers.
bool isSmaller(const Problem& a, const Problem& b);

// One cut of any kind and any depth.
Problem randomReduction(const Problem& problem, Random& random);

// The least cuts, numbered from 0 to `slightReductionCount`: one apple, one order, one line.
int slightReductionCount(const Problem& problem);
Problem slightReduction(Problem problem, int number);

}  // namespace snakescope
