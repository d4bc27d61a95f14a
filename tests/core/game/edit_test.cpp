// Placing apples, resizing and steering.
#include "game/edit.hpp"

#include <gtest/gtest.h>

#include "short_games.hpp"
#include "steered_games.hpp"

namespace snakescope::test {
namespace {

using enum Heading;

TEST(Edit, TogglesAnApple) {
  EXPECT_EQ(withAppleToggled(classic("n=4&a=2.2&m="), {3, 1}), classic("n=4&a=2.2-3.1&m="));
  EXPECT_EQ(withAppleToggled(classic("n=4&a=2.2-3.1&m="), {2, 2}), classic("n=4&a=3.1&m="));
  EXPECT_EQ(withAppleToggled(classic("n=4&a=1.1&m="), {1, 1}), classic("n=4&a=&m="));
  EXPECT_FALSE(withAppleToggled(classic("n=4&a=&m="), {1, 1}));
  EXPECT_FALSE(withAppleToggled(classic("n=4&a=&m="), {5, 1}));
}

TEST(Edit, ResizingDropsApplesThatNoLongerFit) {
  const Problem problem = classic("n=5&a=2.5-3.3&m=2D");
  EXPECT_EQ(withSize(problem, 3), classic("n=3&a=3.3&m=2D"));
  EXPECT_FALSE(withSize(problem, 0));
  EXPECT_FALSE(withSize(problem, limits::kSize + 1));
}

TEST(Edit, SteeringWritesATurnAndDropsLaterOnes) {
  const auto run = played(classic("n=9&a=&m=2D4L6D"));
  EXPECT_EQ(withSteering(run, 3, Left), classic("n=9&a=&m=2D3D"));
  EXPECT_EQ(withSteering(run, 4, Down), classic("n=9&a=&m=2D"));
  EXPECT_EQ(withSteering(run, 3, Down), classic("n=9&a=&m=2D"));
}

TEST(Edit, SteeringGoesByTheHeadingThatIsDrawn) {
  const auto run = played(classic("n=9&a=&m=2D"));
  EXPECT_EQ(steeringSecond(run, 2, Down), 2);
  EXPECT_EQ(steeringSecond(run, 2, Right), 2);
  EXPECT_EQ(steeringSecond(run, 2, Left), 3);
  EXPECT_FALSE(steeringSecond(run, 2, Up));
  EXPECT_EQ(steeringSecond(run, 1, Up), 1);
  EXPECT_EQ(steeringSecond(run, run.answer(), Left), run.answer() - 1);
  EXPECT_EQ(steeringSecond(played(codeTree("n=9&a=&m=R2D1")), 3, Left), 3);
}

TEST(Edit, TurnsCannotSayEverything) {
  const auto run = played(classic("n=9&a=&m=2D"));
  EXPECT_FALSE(withSteering(run, 0, Down));
  EXPECT_FALSE(withSteering(run, 3, Up));
  EXPECT_FALSE(withSteering(run, run.answer(), Left));
  EXPECT_FALSE(withSteering(run, -1, Right));
}

TEST(Edit, SteeringWritesMoves) {
  const auto run = played(codeTree("n=9&a=&m=R3D2"));
  EXPECT_EQ(withSteering(run, 0, Down), codeTree("n=9&a=&m=D1"));
  EXPECT_EQ(withSteering(run, 2, Left), codeTree("n=9&a=&m=R2L1"));
  EXPECT_EQ(withSteering(run, 5, Down), codeTree("n=9&a=&m=R3D3"));
}

TEST(Edit, AMoveStaysWithinTheOfficialSteps) {
  EXPECT_EQ(withSteering(played(codeTree("n=200&a=&m=R100")), 100, Right),
            codeTree("n=200&a=&m=R100R1"));
}

TEST(Edit, SteeringKeepsThePastAndGoesWhereAsked) {
  SteeredGames games(4);
  int steered = 0;
  for (int round = 0; round < 600; ++round) {
    const auto before = played(games.next(round % 2 == 0 ? RuleSet::Classic : RuleSet::CodeTree));
    const int second = games.below(before.answer() + 1);
    const auto heading = static_cast<Heading>(games.below(4));
    const std::optional<Problem> edited = withSteering(before, second, heading);
    if (!edited) continue;
    ++steered;
    const auto after = played(*edited);
    ASSERT_EQ(after.pathBetween(0, second), before.pathBetween(0, second)) << before.problem();
    ASSERT_GT(after.answer(), second) << before.problem();
    ASSERT_EQ(after.headingDuring(second + 1), heading) << before.problem();
  }
  EXPECT_GT(steered, 300);
}

}  // namespace
}  // namespace snakescope::test
