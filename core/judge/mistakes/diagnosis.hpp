// From a wrong answer to the mistakes that give it.
#pragma once

#include <optional>
#include <vector>

#include "../../game/problem.hpp"
#include "mistakes.hpp"

namespace snakescope {

// What a program printed for one input.
struct Clue {
  Problem problem;
  int got = 0;
};

struct Suspect {
  Variant variant;
  int departure = 0;  // on the first clue's problem
};

// The mistakes that give every clue's answer, one entry each. None if the first clue is right.
std::vector<Suspect> suspectsOf(const std::vector<Clue>& clues);

// A small official input that splits those suspects as evenly as it can; empty if fewer than two.
std::optional<Problem> tellingInput(const std::vector<Clue>& clues);

// An official input on which the variant gives a wrong answer, as small as shrinking gets it.
Problem smallestExample(RuleSet rules, Variant variant);

}  // namespace snakescope
