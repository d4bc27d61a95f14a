#include "compare/compare.hpp"

#include <gtest/gtest.h>

#include "compare/cells.hpp"
#include "game/run.hpp"
#include "judge/mistakes/mistaken_run.hpp"
#include "printers.hpp"
#include "text/link.hpp"

namespace snakescope {
namespace {

using Cells = std::vector<Cell>;

Run play(const std::string& game) {
  return Run::play(decodeLink("v=1&" + game).problem.value()).value();
}

FrameSource framesOf(const Run& run) {
  return {run.answer(), [&run](int second) { return run.frameAt(second); }};
}

TEST(Strokes, KeepOnlyEndsAndCorners) {
  const Cells cells{{3, 3}, {2, 3}, {1, 3}, {1, 2}, {1, 1}};
  EXPECT_EQ(strokesThrough(cells), (std::vector<Stroke>{{{3, 3}, {1, 3}, {1, 1}}}));
  EXPECT_EQ(cellsAlong(strokesThrough(cells)), cells);
}

TEST(Strokes, BreakAtGapsAndSurviveReversals) {
  const Cells torn{{1, 4}, {1, 2}, {1, 1}, {2, 2}};
  EXPECT_EQ(strokesThrough(torn), (std::vector<Stroke>{{{1, 4}}, {{1, 2}, {1, 1}}, {{2, 2}}}));
  const Cells folded{{1, 1}, {1, 2}, {1, 3}, {1, 2}, {1, 1}};
  EXPECT_EQ(cellsAlong(strokesThrough(folded)), folded);
}

TEST(DifferingCells, TellSnakeFromAppleAndReachPastTheWall) {
  Frame a;
  a.body = {{{1, 3}, {1, 1}}};
  a.apples = {{2, 2}, {3, 3}};
  Frame b;
  b.body = {{{1, 2}, {1, 3}}, {{2, 2}}, {{-5, 9}}};
  b.apples = {{3, 3}};
  EXPECT_EQ(differingCells(a, b), (Cells{{-5, 9}, {1, 1}, {2, 2}}));
  EXPECT_EQ(differingCells(a, a), Cells{});
}

TEST(FirstDifference, FindsAMoveACrashAndAnEarlyEnd) {
  const auto game = play("n=6&a=&m=3D");
  EXPECT_EQ(firstDifference(framesOf(game), framesOf(game)), std::nullopt);
  EXPECT_EQ(firstDifference(framesOf(game), framesOf(play("n=6&a=&m=2D"))), 3);
  EXPECT_EQ(firstDifference(framesOf(game), framesOf(play("n=5&a=&m=3D"))), 8);
  FrameSource cutShort = framesOf(game);
  cutShort.lastSecond = 5;
  EXPECT_EQ(firstDifference(framesOf(game), cutShort), 5);
}

TEST(FirstDifference, AgreesWithAMistakenRunsDeparture) {
  const auto truth = play("n=10&a=1.5-1.3-1.2-1.6-1.7&m=8D10D11D13L");
  for (const Mistake mistake : {Mistake::TailFirst, Mistake::TurnLate, Mistake::NoBodyCheck}) {
    MistakenRun run(truth.problem(), {mistake});
    const FrameSource frames{run.lastSecond(), [&](int second) { return run.frameAt(second); }};
    ASSERT_TRUE(run.departure());
    EXPECT_EQ(firstDifference(framesOf(truth), frames), run.departure());
  }
}

}  // namespace
}  // namespace snakescope
