// A second in slow motion.
#include "game/phases.hpp"

#include <gtest/gtest.h>

#include "short_games.hpp"
#include "steered_games.hpp"

namespace snakescope::test {
namespace {

// Each phase with the snake's length after it.
std::string outline(const Problem& problem, int second) {
  std::string text;
  for (const PhaseStep& step : phasesOf(played(problem), second)) {
    text.append(text.empty() ? "" : " ").append(nameOf(step.phase));
    text += std::to_string(step.frame.length);
  }
  return text;
}

TEST(Phases, InClassicTheHeadEntersBeforeTheTailLeaves) {
  const Problem problem = classic("n=5&a=1.2&m=2D");
  EXPECT_EQ(outline(problem, 1), "advance1 collide1 eat2 tail2 turn2");
  EXPECT_EQ(outline(problem, 2), "advance2 collide2 eat3 tail2 turn2");
}

TEST(Phases, InCodeTreeTheTailLeavesFirst) {
  const Problem problem = codeTree("n=5&a=1.3&m=R3");
  EXPECT_EQ(outline(problem, 1), "turn1 advance1 tail0 collide0 eat1");
  EXPECT_EQ(outline(problem, 2), "turn1 advance1 tail1 collide1 eat2");
}

TEST(Phases, ACrashCutsTheSecondShort) {
  EXPECT_EQ(outline(classic("n=2&a=1.2&m=2D"), 2), "advance2 collide2");
  EXPECT_EQ(outline(codeTree("n=2&a=1.2&m=R2"), 2), "turn2 advance2 tail2 collide2");
}

TEST(Phases, SecondsOutsideTheGameHaveNone) {
  EXPECT_EQ(outline(classic("n=2&a=&m="), 0), "");
  EXPECT_EQ(outline(classic("n=2&a=&m="), 3), "");
}

TEST(Phases, OnlyTheTurnPhaseChangesTheHeading) {
  const auto steps = phasesOf(played(classic("n=5&a=&m=2D")), 2);
  EXPECT_EQ(steps[3].frame.heading, Heading::Right);
  EXPECT_EQ(steps[4].frame.turnedFrom, Heading::Right);
  EXPECT_EQ(steps[4].frame.heading, Heading::Down);
}

TEST(Phases, LeadFromOneFrameToTheNext) {
  SteeredGames games(3);
  for (int round = 0; round < 200; ++round) {
    const auto run = played(games.next(round % 2 == 0 ? RuleSet::Classic : RuleSet::CodeTree));
    for (int second = 1; second <= run.answer(); ++second) {
      SCOPED_TRACE(testing::Message() << run.problem() << "&t=" << second);
      const auto steps = phasesOf(run, second);
      ASSERT_EQ(steps.front().frame.body, run.frameAt(second - 1).body);
      if (second < run.answer() || run.ending().kind == EndKind::Done) {
        ASSERT_EQ(steps.back().frame, run.frameAt(second));
      } else {
        ASSERT_EQ(steps.back().frame.body, run.frameAt(second).body);
        ASSERT_FALSE(steps.back().frame.vacated);
        ASSERT_EQ(steps.back().frame.ending, run.ending());
        ASSERT_EQ(steps.back().target, run.ending().cell);
      }
    }
  }
}

}  // namespace
}  // namespace snakescope::test
