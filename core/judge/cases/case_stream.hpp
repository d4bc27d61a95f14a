// The endless list of test cases that a seed stands for.
#pragma once

#include <cstdint>
#include <vector>

#include "generate.hpp"
#include "random.hpp"

namespace snakescope {

// The first hundred are, in order: the samples, the smallest inputs there are, the families on ever
// larger boards, and the official limits. After those come the families on boards of every size.
class CaseStream {
 public:
  CaseStream(RuleSet rules, std::uint32_t seed);

  TestCase next();

 private:
  RuleSet rules_;
  Random random_;
  std::vector<TestCase> opening_;
  std::vector<Problem> seen_;  // the early ones, among which tiny cases would repeat
  int index_ = 0;
  int steered_ = 0;
};

// Cases of every family on boards up to `largest`, the same on every call.
std::vector<Problem> smallCases(RuleSet rules, int count, int largest);

}  // namespace snakescope
