// The samples, and the edge of each rule, in both rule sets.
#include "game/rules.hpp"

#include <gtest/gtest.h>

#include "short_games.hpp"

namespace snakescope::test {
namespace {

using enum EndKind;
using enum Heading;

Ending endOf(const Problem& problem) { return played(problem).ending(); }

Problem lapsOfBorder(int size, int turns) {
  Problem problem{.size = size};
  for (int turn = 1; turn <= turns; ++turn) {
    problem.turns.push_back({turn * (size - 1), Side::Right});
  }
  return problem;
}

TEST(ClassicRules, Samples) {
  EXPECT_EQ(endOf(classic("n=6&a=3.4-2.5-5.3&m=3D15L17D")), (Ending{9, Wall, {7, 4}, Down}));
  EXPECT_EQ(endOf(classic("n=10&a=1.2-1.3-1.4-1.5&m=8D10D11D13L")),
            (Ending{21, Wall, {1, 0}, Left}));
  EXPECT_EQ(endOf(classic("n=10&a=1.5-1.3-1.2-1.6-1.7&m=8D10D11D13L")),
            (Ending{13, Body, {1, 8}, Up, 6, true}));
}

TEST(ClassicRules, EachWallIsOneCellOffTheBoard) {
  EXPECT_EQ(endOf(classic("n=3&a=&m=")), (Ending{3, Wall, {1, 4}, Right}));
  EXPECT_EQ(endOf(classic("n=3&a=&m=1L")), (Ending{2, Wall, {0, 2}, Up}));
  EXPECT_EQ(endOf(classic("n=3&a=&m=1D")), (Ending{4, Wall, {4, 2}, Down}));
  EXPECT_EQ(endOf(classic("n=3&a=&m=1D2D")), (Ending{4, Wall, {2, 0}, Left}));
  EXPECT_EQ(endOf(classic("n=1&a=&m=")), (Ending{1, Wall, {1, 2}, Right}));
}

TEST(ClassicRules, TheTailsCellIsDeadly) {
  EXPECT_EQ(endOf(classic("n=2&a=1.2-2.2-2.1&m=1D2D3D")), (Ending{4, Body, {1, 1}, Up, 4, true}));
}

TEST(ClassicRules, TheCellBehindTheTailIsSafe) {
  EXPECT_EQ(endOf(classic("n=2&a=1.2-2.2&m=1D2D3D")), (Ending{5, Wall, {0, 1}, Up}));
}

TEST(ClassicRules, ABodyHitIsToldFromATailHit) {
  EXPECT_EQ(endOf(classic("n=5&a=1.2-1.3-2.3-2.2&m=2D3D4D")),
            (Ending{5, Body, {1, 2}, Up, 4, false}));
}

TEST(ClassicRules, AnEatenAppleIsGone) {
  const auto run = played(classic("n=2&a=1.2&m=1D2D3D4D5D6D7D8D"));
  EXPECT_EQ(run.answer(), 10);
  EXPECT_EQ(run.momentAt(9).length, 2);
}

TEST(ClassicRules, ATurnComesAtTheEndOfItsSecond) {
  EXPECT_EQ(played(classic("n=3&a=&m=2D")).answer(), 5);
  const auto tooLate = played(classic("n=3&a=&m=3D"));
  EXPECT_EQ(tooLate.answer(), 3);
  EXPECT_EQ(tooLate.orderSeconds(), std::vector{Run::kNever});
}

TEST(ClassicRules, ATurnAtZeroNeverFires) {
  const auto run = played(classic("n=4&a=&m=0L2D"));
  EXPECT_EQ(run.ending(), (Ending{6, Wall, {5, 3}, Down}));
  EXPECT_EQ(run.orderSeconds(), (std::vector{Run::kNever, 2}));
}

TEST(ClassicRules, AnAppleOnTheStartWaitsForTheHead) {
  EXPECT_EQ(played(classic("n=2&a=1.1&m=1D2D3D")).appleSeconds(), std::vector{4});
}

TEST(ClassicRules, TheLongestOfficialGame) {
  const Problem problem = lapsOfBorder(100, 100);
  EXPECT_TRUE(isOfficial(problem));
  EXPECT_EQ(played(problem).answer(), 10'000);
}

TEST(CodeTreeRules, Samples) {
  EXPECT_EQ(endOf(codeTree("n=3&a=&m=R2D2")), (Ending{4, Done, {3, 3}, Down}));
  EXPECT_EQ(endOf(codeTree("n=2&a=&m=R3D2")), (Ending{2, Wall, {1, 3}, Right}));
  EXPECT_EQ(endOf(codeTree("n=5&a=1.2-1.3-1.4-1.5&m=R4D1L1U1L2")),
            (Ending{7, Body, {1, 4}, Up, 4, false}));
}

TEST(CodeTreeRules, TheTailsCellIsSafe) {
  EXPECT_EQ(endOf(codeTree("n=2&a=1.2-2.2-2.1&m=R1D1L1U1R1")), (Ending{5, Done, {1, 2}, Right}));
}

TEST(CodeTreeRules, TheTailStaysForAnAppleUnderIt) {
  EXPECT_EQ(endOf(codeTree("n=2&a=1.1-1.2&m=R1L1")), (Ending{2, Body, {1, 1}, Left, 2, true}));
}

TEST(CodeTreeRules, OnlyAShortSnakeCanReverse) {
  EXPECT_EQ(endOf(codeTree("n=3&a=1.2&m=R2L2")).kind, Done);
  EXPECT_EQ(endOf(codeTree("n=3&a=1.2-1.3&m=R2L2")), (Ending{3, Body, {1, 2}, Left, 2, false}));
}

TEST(CodeTreeRules, TheFirstMoveMayGoAnyWay) {
  EXPECT_EQ(endOf(codeTree("n=3&a=&m=D2")), (Ending{2, Done, {3, 1}, Down}));
  EXPECT_EQ(endOf(codeTree("n=3&a=&m=L1")), (Ending{1, Wall, {1, 0}, Left}));
}

TEST(CodeTreeRules, WithoutStepsNoSecondIsPlayed) {
  EXPECT_EQ(endOf(codeTree("n=1&a=&m=")), (Ending{0, Done, {1, 1}, Right}));
  EXPECT_EQ(endOf(codeTree("n=3&a=&m=U0")), (Ending{0, Done, {1, 1}, Right}));
}

TEST(Limits, AGameMayLastTenMillionSecondsAndNoMore) {
  Problem problem = lapsOfBorder(1000, 10'010);  // the last corner is at second 9,999,990
  problem.turns.push_back({limits::kSeconds - 1, Side::Left});
  EXPECT_EQ(played(problem).answer(), limits::kSeconds);
  problem.turns.back().second = limits::kSeconds;
  EXPECT_FALSE(Run::play(problem));
}

TEST(Limits, MovesBeyondTheTimeLimitDoNotMatterAfterACrash) {
  Problem problem{.rules = RuleSet::CodeTree, .size = 5};
  problem.moves.assign(limits::kOrders, {Right, limits::kSeconds});
  EXPECT_EQ(played(problem).answer(), 5);
}

TEST(Limits, AProblemThatBreaksItsPromisesIsNotPlayed) {
  const std::vector<Problem> broken{
      {.size = 0},
      {.size = limits::kSize + 1},
      {.size = 3, .apples = {{4, 1}}},
      {.size = 3, .apples = {{2, 2}, {2, 2}}},
      {.size = 3, .turns = {{2, Side::Left}, {2, Side::Right}}},
      {.size = 3, .turns = {{-1, Side::Left}}},
      {.size = 3, .moves = {{Right, 1}}},
      {.rules = RuleSet::CodeTree, .size = 3, .turns = {{1, Side::Left}}},
      {.rules = RuleSet::CodeTree, .size = 3, .moves = {{Right, -1}}},
  };
  for (const Problem& problem : broken) EXPECT_FALSE(Run::play(problem)) << problem;
}

TEST(Limits, OfficialInputs) {
  EXPECT_TRUE(isOfficial(classic("n=2&a=&m=10000D")));
  for (const char* keys : {"n=1&a=&m=1D", "n=101&a=&m=1D", "n=5&a=&m=", "n=5&a=&m=0D",
                           "n=5&a=&m=10001D", "n=5&a=1.1&m=1D"}) {
    EXPECT_FALSE(isOfficial(classic(keys))) << keys;
  }
  EXPECT_TRUE(isOfficial(codeTree("n=1&a=&m=")));
  EXPECT_FALSE(isOfficial(codeTree("n=5&a=&m=R101")));
}

}  // namespace
}  // namespace snakescope::test
