// Bugs planted in an ordinary solution: found, shrunk, and named only if they are known mistakes.
#include "planted.hpp"

#include <gtest/gtest.h>

#include <iostream>

namespace snakescope {
namespace {

TEST(Planted, TheSolutionIsRightWithoutABug) {
  for (const RuleSet rules : kRuleSets) {
    EXPECT_EQ(hunted(planted(""), {rules}).verdict, Verdict::Pass);
  }
}

TEST(Planted, KnownMistakesAreNamed) {
  for (const auto& [bug, id] : {std::pair{"grows a second late", "grows-late"},
                                {"pops the wrong end", "drops-the-neck"},
                                {"one turn read", "first-turn-only"},
                                {"never grows", "no-body-check"}}) {
    EXPECT_EQ(idOf(hunted(planted(bug)).failure.value().variant.value().mistake), id);
  }
}

void expectFoundAndNotNamed(RuleSet rules, const std::string& bug) {
  const Report report = hunted(planted(bug), {rules});
  ASSERT_EQ(report.failure.has_value(), bug != kOutOfReach) << bug;
  if (!report.failure) return;
  std::cout << bug << ": case " << report.cases << ", shrunk to "
            << weightOf(report.failure->problem) << "\n";
  EXPECT_EQ(report.verdict, Verdict::Wrong) << bug;
  EXPECT_FALSE(report.failure->variant) << bug << " as " << labelOf(*report.failure->variant);
}

// These fail only in games of thousands of seconds, which are slow to shrink under sanitizers.
bool needsALongGame(const std::string& bug) {
  return bug.starts_with("clock") || bug == "queue of 1000 cells";
}

// This and the next two print the figures of docs/mistakes.md.
TEST(Planted, BugsAreFoundAndNotNamed) {
  for (const RuleSet rules : kRuleSets) {
    for (const std::string& bug : bugsOf(rules)) {
      if (!needsALongGame(bug)) expectFoundAndNotNamed(rules, bug);
    }
  }
}

TEST(Planted, DISABLED_BugsOfLongGamesAreFoundAndNotNamed) {
  for (const RuleSet rules : kRuleSets) {
    for (const std::string& bug : bugsOf(rules)) {
      if (needsALongGame(bug)) expectFoundAndNotNamed(rules, bug);
    }
  }
}

TEST(Planted, DISABLED_CatchRatesOverManySeeds) {
  constexpr std::uint32_t kSeedCount = 100;
  for (const RuleSet rules : kRuleSets) {
    for (const std::string& bug : bugsOf(rules)) {
      int in100 = 0;
      int in300 = 0;
      for (std::uint32_t seed = 1; seed <= kSeedCount; ++seed) {
        CaseStream stream(rules, seed);
        int passed = 0;
        for (; passed < kDefaultCases; ++passed) {
          const TestCase test = stream.next();
          if (Solution(test.problem, bug).solve() != test.answer) break;
        }
        in100 += passed < kDefaultPackSize ? 1 : 0;
        in300 += passed < kDefaultCases ? 1 : 0;
      }
      std::cout << bug << ": " << in100 << " and " << in300 << " of " << kSeedCount << " seeds\n";
      EXPECT_TRUE(in300 >= 95 || bug == kOutOfReach) << bug;
    }
  }
}

}  // namespace
}  // namespace snakescope
