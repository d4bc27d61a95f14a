// The record of a game, against a naive simulator after every tick.
#include <gtest/gtest.h>

#include <map>

#include "game/rules.hpp"
#include "short_games.hpp"
#include "steered_games.hpp"

namespace snakescope::test {
namespace {

std::vector<NaiveGame> historyOf(const Problem& problem) {
  std::vector history{NaiveGame(problem)};
  while (!history.back().ending) {
    NaiveGame next = history.back();
    next.tick();
    history.push_back(std::move(next));
  }
  return history;
}

void expectFrame(const Frame& frame, const NaiveGame& game) {
  SCOPED_TRACE("second " + std::to_string(game.second));
  EXPECT_EQ(frame.second, game.second);
  EXPECT_EQ(cellsOf(frame), game.body);
  EXPECT_EQ(frame.head, game.body.front());
  EXPECT_EQ(frame.length, static_cast<int>(game.body.size()));
  EXPECT_EQ(frame.heading, game.heading());
  EXPECT_EQ(frame.apples, game.apples);
  EXPECT_EQ(frame.ate, game.ate);
  EXPECT_EQ(frame.entered, game.entered);
  EXPECT_EQ(frame.vacated, game.vacated);
  EXPECT_EQ(frame.turnedFrom, game.turnedFrom);
  EXPECT_EQ(frame.ending, game.ending);
}

class SteeredRuns : public testing::TestWithParam<RuleSet> {};

TEST_P(SteeredRuns, EverySecondAgreesWhateverTheOrderOfSeeking) {
  SteeredGames games(1);
  std::map<EndKind, int> endings;
  int tailMeetings = 0;
  for (int round = 0; round < 600 && !HasFailure(); ++round) {
    const Problem problem = games.next(GetParam());
    SCOPED_TRACE(problem);
    const auto run = played(problem);
    std::vector<NaiveGame> history = historyOf(problem);
    ASSERT_EQ(run.ending(), history.back().ending);
    ++endings[run.ending().kind];
    tailMeetings += run.ending().isTail ? 1 : 0;
    while (!history.empty()) {
      std::swap(history[static_cast<std::size_t>(games.below(static_cast<int>(history.size())))],
                history.back());
      const NaiveGame& game = history.back();
      expectFrame(run.frameAt(game.second), game);
      tailMeetings += game.body.size() > 2 && game.entered && game.entered == game.vacated ? 1 : 0;
      history.pop_back();
    }
  }
  // The games must reach what is worth comparing.
  EXPECT_GT(endings[EndKind::Wall], 20);
  EXPECT_GT(endings[EndKind::Body], 20);
  EXPECT_EQ(endings[EndKind::Done] > 20, GetParam() == RuleSet::CodeTree);
  EXPECT_GT(tailMeetings, 20);
}

TEST_P(SteeredRuns, ApplesAreDatedByTheirMeals) {
  SteeredGames games(2);
  for (int round = 0; round < 200; ++round) {
    const Problem problem = games.next(GetParam());
    std::vector<int> expected(problem.apples.size(), Run::kNever);
    for (const NaiveGame& game : historyOf(problem)) {
      for (std::size_t apple = 0; apple < expected.size(); ++apple) {
        if (game.ate && game.entered == problem.apples[apple]) expected[apple] = game.second;
      }
    }
    ASSERT_EQ(played(problem).appleSeconds(), expected) << problem;
  }
}

INSTANTIATE_TEST_SUITE_P(BothRuleSets, SteeredRuns,
                         testing::Values(RuleSet::Classic, RuleSet::CodeTree),
                         [](const auto& test) { return std::string(nameOf(test.param)); });

TEST(Seeking, IsClampedToTheGame) {
  const auto run = played(classic("n=4&a=1.3&m=3D"));
  EXPECT_EQ(run.frameAt(-5), run.frameAt(0));
  EXPECT_EQ(run.frameAt(1'000'000), run.frameAt(run.answer()));
}

TEST(Seeking, ABodyIsItsEndsAndCorners) {
  const auto run = played(classic("n=9&a=1.2-1.3-1.4-2.4-3.4&m=3D6L"));
  EXPECT_EQ(run.frameAt(6).body, (std::vector<Stroke>{{{4, 4}, {1, 4}, {1, 2}}}));
  EXPECT_EQ(run.frameAt(0).body, (std::vector<Stroke>{{{1, 1}}}));
}

TEST(Seeking, ATrailCanBeCutShort) {
  const auto run = played(classic("n=9&a=&m=1D2L3D4L"));
  EXPECT_EQ(run.pathBetween(0, 5), (Stroke{{3, 4}, {3, 3}, {2, 3}, {2, 2}, {1, 2}, {1, 1}}));
  EXPECT_EQ(run.pathBetween(0, 5, 2), (Stroke{{3, 4}, {3, 3}, {2, 3}}));
}

TEST(Seeking, AMoveFiresInItsFirstSecond) {
  EXPECT_EQ(played(codeTree("n=4&a=&m=R1U0R1D9L1")).orderSeconds(),
            (std::vector{1, Run::kNever, 2, 3, Run::kNever}));
}

}  // namespace
}  // namespace snakescope::test
