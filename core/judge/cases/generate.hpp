// Official inputs that steer the snake into the situations where solutions fail.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "../../game/problem.hpp"

namespace snakescope {

inline constexpr std::uint32_t kDefaultSeed = 1;
inline constexpr int kDefaultCases = 300;
inline constexpr int kDefaultPackSize = 100;

struct TestCase {
  std::string name;  // "017-tail-hit": unique, sorts in order, and safe as a file name
  Problem problem;
  int answer = 0;
};

// Needs a problem that `Run::play` accepts, as every official one is.
int answerOf(const Problem& problem);

// A board full of apples, which only CodeTree allows. A right program that searches its body or its
// apples in each second needs seconds for it, and a judge may have no such case, or more time.
bool isStressCase(const Problem& problem);

std::vector<TestCase> samplesOf(RuleSet rules);

// The samples, then generated cases, small ones first. A longer list begins with the shorter one,
// and a seed gives the same cases on every platform.
std::vector<TestCase> generateCases(RuleSet rules, std::uint32_t seed, int count);

}  // namespace snakescope
