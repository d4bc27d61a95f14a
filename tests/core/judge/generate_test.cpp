// What the generated cases promise, over many seeds.
#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "game/run.hpp"
#include "harness.hpp"
#include "text/writer.hpp"

namespace snakescope {
namespace {

constexpr std::array<std::uint32_t, 8> kSeeds{0, 1, 2, 3, 42, 2026, 0x80000000, 0xFFFFFFFF};

std::vector<Run> packOf(RuleSet rules, std::uint32_t seed) {
  std::vector<Run> runs;
  for (const TestCase& test : generateCases(rules, seed, kDefaultPackSize)) {
    runs.push_back(Run::play(test.problem).value());
  }
  return runs;
}

// Expects `condition`, in terms of `run`, `problem` and `ending`, to hold for a case of `pack`.
#define EXPECT_SOME(condition)                                                       \
  EXPECT_TRUE(std::any_of(pack.begin(), pack.end(),                                  \
                          [&](const auto& run) {                                     \
                            [[maybe_unused]] const Problem& problem = run.problem(); \
                            [[maybe_unused]] const Ending& ending = run.ending();    \
                            return condition;                                        \
                          }))                                                        \
      << "seed " << seed

int lengthOf(const Run& run) { return run.momentAt(run.answer()).length; }

bool doesEveryTurnMatter(const Run& run) {
  for (std::size_t index = 0; index < run.problem().turns.size(); ++index) {
    Problem without = run.problem();
    without.turns.erase(without.turns.begin() + static_cast<std::ptrdiff_t>(index));
    if (answerOf(without) == run.answer()) return false;
  }
  return true;
}

void expectEveryVariantExposed(RuleSet rules, std::uint32_t seed) {
  const std::vector<TestCase> cases = generateCases(rules, seed, kDefaultPackSize);
  for (const Variant variant : variantsOf(rules)) {
    const auto exposes = [&](const TestCase& test) {
      return outcomeOf(test.problem, variant) != Outcome::of(test.answer);
    };
    // Past the samples, which must not be what finds it.
    EXPECT_TRUE(std::any_of(cases.begin() + 3, cases.end(), exposes))
        << labelOf(variant) << ", seed " << seed;
  }
}

TEST(Generate, BeginsWithTheSamples) {
  const auto answersOf = [](RuleSet rules) {
    std::vector<int> answers;
    for (const TestCase& test : generateCases(rules, 9, 3)) answers.push_back(test.answer);
    return answers;
  };
  EXPECT_EQ(answersOf(RuleSet::Classic), (std::vector{9, 21, 13}));
  EXPECT_EQ(answersOf(RuleSet::CodeTree), (std::vector{4, 2, 7}));
  EXPECT_TRUE(generateCases(RuleSet::Classic, 9, 0).empty());
}

TEST(Generate, CasesAreOfficialRightAndInOrder) {
  for (const RuleSet rules : kRuleSets) {
    std::string previous;
    for (const TestCase& test : generateCases(rules, 7, 1'100)) {
      ASSERT_TRUE(isOfficial(test.problem)) << writeProblem(test.problem);
      ASSERT_EQ(test.answer, snakescope::Run::play(test.problem).value().answer());
      ASSERT_LT(previous, test.name);
      previous = test.name;
    }
  }
}

TEST(Generate, ALongerListBeginsWithTheShorterOne) {
  const auto shorter = generateCases(RuleSet::Classic, 3, 40);
  const auto longer = generateCases(RuleSet::Classic, 3, 120);
  for (std::size_t index = 0; index < shorter.size(); ++index) {
    EXPECT_EQ(shorter[index].problem, longer[index].problem);
  }
  EXPECT_NE(generateCases(RuleSet::Classic, 4, 40).back().problem, shorter.back().problem);
}

TEST(Generate, SmallCasesComeFirstAndDoNotRepeat) {
  for (const RuleSet rules : kRuleSets) {
    std::set<std::string> texts;
    for (const TestCase& test : generateCases(rules, kDefaultSeed, kDefaultPackSize)) {
      EXPECT_TRUE(texts.size() >= 50 || test.problem.size <= 10) << test.name;
      EXPECT_TRUE(texts.insert(writeProblem(test.problem)).second) << test.name;
    }
  }
}

TEST(Generate, TheFirstHundredExposeEveryVariant) {
  for (const RuleSet rules : kRuleSets) {
    for (const std::uint32_t seed : kSeeds) expectEveryVariantExposed(rules, seed);
  }
}

TEST(Generate, DISABLED_TheFirstHundredOfManySeedsExposeEveryVariant) {
  for (const RuleSet rules : kRuleSets) {
    for (std::uint32_t seed = 1; seed <= 2'000; ++seed) expectEveryVariantExposed(rules, seed);
  }
}

TEST(Generate, TheFirstHundredReachEveryLimitOf3190) {
  for (const std::uint32_t seed : kSeeds) {
    const auto pack = packOf(RuleSet::Classic, seed);
    EXPECT_SOME(problem.size == 2 && weightOf(problem) == 1 && problem.turns[0].second == 1);
    EXPECT_SOME(problem.size == 100 && run.answer() == 10'000);
    EXPECT_SOME(problem.turns.back().second == 10'000);
    EXPECT_SOME(problem.orderCount() == 100 && doesEveryTurnMatter(run));
    EXPECT_SOME(problem.appleCount() == 100 && lengthOf(run) == 100 && ending.isTail);
    EXPECT_SOME(lengthOf(run) == 101 && ending.segment == 100);
    EXPECT_SOME(lengthOf(run) == 101 && ending.kind == EndKind::Wall);
    EXPECT_SOME(lengthOf(run) == problem.size * problem.size && problem.size == 10);
    for (const Heading wall : kHeadings) {
      EXPECT_SOME(ending.kind == EndKind::Wall && ending.heading == wall);
    }
  }
}

TEST(Generate, TheFirstHundredReachEveryLimitOfCodeTree) {
  for (const std::uint32_t seed : kSeeds) {
    const auto pack = packOf(RuleSet::CodeTree, seed);
    EXPECT_SOME(problem.size == 1 && weightOf(problem) == 0);
    EXPECT_SOME(problem.size == 100 && problem.appleCount() == 9'999);
    EXPECT_SOME(run.answer() == 9'999 && lengthOf(run) < 10);
    EXPECT_SOME(lengthOf(run) == 10'000 && isStressCase(problem));
    EXPECT_SOME(problem.orderCount() > 0 && problem.moves[0].steps == 100);
    EXPECT_SOME(problem.orderCount() == 1'000 && run.answer() == 1'000);
    for (const Heading wall : kHeadings) {
      EXPECT_SOME(ending.kind == EndKind::Wall && ending.heading == wall);
    }
  }
}

TEST(Generate, NoCodeTreeCaseHasMoreThanTenThousandSteps) {
  for (const std::uint32_t seed : kSeeds) {
    for (const TestCase& test : generateCases(RuleSet::CodeTree, seed, kDefaultCases)) {
      int steps = 0;
      for (const Move move : test.problem.moves) steps += move.steps;
      EXPECT_LE(steps, 10'000) << test.name << ", seed " << seed;
    }
  }
}

// The head comes back to a cell only after an even number of steps.
TEST(Generate, OnlyASnakeOfEvenLengthHitsItsTail) {
  int tailHits = 0;
  for (const TestCase& test : generateCases(RuleSet::Classic, 11, 600)) {
    const auto run = snakescope::Run::play(test.problem).value();
    EXPECT_EQ(run.ending().segment % 2, 0) << test.name;
    tailHits += run.ending().isTail ? 1 : 0;
  }
  EXPECT_GT(tailHits, 100);
}

}  // namespace
}  // namespace snakescope
