// Small official inputs to show a student, or to have them try by hand.
#pragma once

#include <vector>

#include "../../game/problem.hpp"
#include "mistakes.hpp"

namespace snakescope {

// A tiny input on which variant 0 of the mistake is wrong. Needs a mistake of `mistakesOf(rules)`.
Problem exampleOf(RuleSet rules, Mistake mistake);

// The same, but large enough to see the mistake in, and unlike any other mistake's.
Problem illustrationOf(RuleSet rules, Mistake mistake);

// A dozen inputs that between them expose every variant, those that catch the most programs first.
std::vector<Problem> screeningInputs(RuleSet rules);

}  // namespace snakescope
