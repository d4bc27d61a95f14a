// The kinds of generated case. Each aims at a situation in the game, never at a known mistake.
#pragma once

#include <span>
#include <string_view>

#include "random.hpp"
#include "walk.hpp"

namespace snakescope {

struct Family {
  std::string_view name;
  int minSize;
  int maxSize;
  // Steers a new walk, and returns whether it met the situation. `round` counts the family's
  // earlier cases, so that it can take walls, corners or depths in turn.
  bool (*steer)(Walk& walk, Random& random, int round);
};

std::span<const Family> families();

// The cases that reach the official limits, numbered from 0.
constexpr int extremeCasesOf(RuleSet rules) { return rules == RuleSet::CodeTree ? 11 : 10; }
Problem extremeCase(RuleSet rules, int number, Random& random);

}  // namespace snakescope
