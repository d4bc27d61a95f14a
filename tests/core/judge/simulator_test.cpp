// The plain simulator against the engine, and the mistaken run that is built on it.
#include <gtest/gtest.h>

#include "compare/compare.hpp"
#include "game/run.hpp"
#include "harness.hpp"
#include "judge/cases/random.hpp"
#include "judge/mistakes/mistaken_run.hpp"
#include "text/writer.hpp"

namespace snakescope {
namespace {

using enum Mistake;

void expectSameAsEngine(const Problem& problem) {
  const Run run = Run::play(problem).value();
  Simulator plain(problem, std::nullopt);
  for (int second = 0;; ++second, plain.tick()) {
    ASSERT_TRUE(plain.now() == run.momentAt(second)) << second << "\n" << writeProblem(problem);
    // Whole frames of the longest games would take minutes.
    if (run.answer() <= 500 || second % 97 == 0 || plain.isOver()) {
      ASSERT_TRUE(plain.frame() == run.frameAt(second)) << second << "\n" << writeProblem(problem);
    }
    if (plain.isOver()) break;
  }
  EXPECT_EQ(plain.outcome(), Outcome::of(run.answer()));
}

// Round the border of the board, clockwise, with an apple on each of the first cells.
Problem laps(int size, int turns, int apples) {
  Problem problem{.size = size};
  for (int apple = 0; apple < apples; ++apple) problem.apples.push_back({1, apple + 2});
  for (int turn = 1; turn <= turns; ++turn)
    problem.turns.push_back({turn * (size - 1), Side::Right});
  return problem;
}

TEST(Simulator, AgreesWithTheEngineAtEveryTick) {
  for (const RuleSet rules : kRuleSets) {
    for (const TestCase& test : generateCases(rules, 5, 400)) expectSameAsEngine(test.problem);
  }
}

TEST(Simulator, AgreesWithTheEngineOnInputsThatBendTheRules) {
  for (const char* text :
       {"1 0 0", "3 0 0", "3 1 1 1 4 0 D 1 D 2 D 3 D", "2 1 1 1 4 1 D 2 D 3 D 4 D"}) {
    expectSameAsEngine(parsed(RuleSet::Classic, text));
  }
  for (const char* text : {"3 0 3 D 0 R 2 U 0", "3 0 1 D 0", "2 2 2 1 1 1 2 R 1 L 1"}) {
    expectSameAsEngine(parsed(RuleSet::CodeTree, text));
  }
}

TEST(Simulator, AnUnmarkedStartIsHarmlessUnderCodeTree) {
  EXPECT_FALSE(variantNamed(RuleSet::CodeTree, "start-not-body", 0));
  for (const TestCase& test : generateCases(RuleSet::CodeTree, 1, 300)) {
    EXPECT_FALSE(playThrough(test.problem, {StartNotBody, 1}).departure) << test.name;
  }
}

TEST(Mistakes, VariantsAreFoundByName) {
  EXPECT_EQ(variantNamed(RuleSet::Classic, "tail-by-neighbour", 23),
            (Variant{TailByNeighbour, 23}));
  EXPECT_EQ(variantNamed(RuleSet::CodeTree, "tail-last", 0), Variant{TailLast});
  EXPECT_FALSE(variantNamed(RuleSet::Classic, "tail-last", 0));
  EXPECT_FALSE(variantNamed(RuleSet::CodeTree, "turn-late", 0));
  EXPECT_FALSE(variantNamed(RuleSet::Classic, "turn-late", 1));
  EXPECT_FALSE(variantNamed(RuleSet::Classic, "turn-late", -1));
}

TEST(MistakenRun, DepartsWhereHeadTailOrEndingFirstDiffer) {
  const std::vector<TestCase> samples = samplesOf(RuleSet::Classic);
  const auto departure = [&](std::size_t sample, Mistake mistake) {
    return MistakenRun(samples[sample].problem, {mistake}).departure();
  };
  EXPECT_EQ(departure(0, TurnEarly), 3);
  EXPECT_EQ(departure(0, TurnLate), 4);
  EXPECT_EQ(departure(0, CrashSecondNotCounted), 9);
  EXPECT_EQ(departure(0, TailFirst), std::nullopt);
  EXPECT_EQ(departure(1, EndsAtLastTurn), 13);
  EXPECT_EQ(departure(2, RowColSwapped), 1);
  EXPECT_EQ(departure(2, TailFirst), 13);
}

TEST(MistakenRun, AProgramThatStopsByItselfEndsDone) {
  MistakenRun run(parsed(RuleSet::Classic, "2 0 1 1 D"), {EndsAtLastTurn, 3});
  EXPECT_EQ(run.answer(), std::nullopt);
  EXPECT_EQ(run.lastSecond(), 1);
  EXPECT_EQ(run.frameAt(99).ending.value().kind, EndKind::Done);
  EXPECT_EQ(run.frameAt(-1).second, 0);
}

TEST(MistakenRun, ALostTailTearsTheSnake) {
  const Problem problem = parsed(RuleSet::Classic, "6 3 1 2 1 3 1 4 3 4 D 5 D 9 L");
  const Problem coil = parsed(RuleSet::Classic, "6 3 1 2 2 2 2 3 5 2 D 3 D 4 L 5 L 30 L");
  EXPECT_EQ(MistakenRun(problem, {TailByNeighbour, 0}).frameAt(8).body.size(), 1U);
  MistakenRun torn(coil, {TailByNeighbour, 6});  // looks down first
  EXPECT_EQ(torn.frameAt(torn.lastSecond()).body.size(), 2U);
}

TEST(MistakenRun, EveryFrameOfEveryVariantCanBeCompared) {
  for (const RuleSet rules : kRuleSets) {
    const std::vector<TestCase> cases = generateCases(rules, 2, 24);
    for (const Variant variant : variantsOf(rules)) {
      for (const TestCase& test : cases) {
        const auto truth = snakescope::Run::play(test.problem).value();
        MistakenRun run(test.problem, variant);
        for (int second = 0; second <= run.lastSecond(); ++second) {
          const Frame frame = run.frameAt(second);
          ASSERT_EQ(frame.body.at(0).at(0), frame.head) << labelOf(variant) << " " << test.name;
          ASSERT_EQ(frame.ending.has_value(), second == run.lastSecond());
          const auto cells = differingCells(truth.frameAt(second), frame);
          const bool hasOwnApples = frame.apples != truth.frameAt(second).apples;
          if (second < run.departure().value_or(second + 1) && !hasOwnApples) {
            ASSERT_TRUE(cells.empty()) << labelOf(variant) << " " << test.name << " " << second;
          }
        }
      }
    }
  }
}

TEST(MistakenRun, SeeksInAnyOrder) {
  const Problem problem = laps(100, 7'000, 50);  // long enough to thin out the checkpoints
  const auto truth = snakescope::Run::play(problem).value();
  MistakenRun run(problem, {TailFirst});
  Random random(1);
  for (int seek = 0; seek < 40; ++seek) {
    const int second = random.between(0, truth.answer());
    ASSERT_TRUE(run.frameAt(second) == truth.frameAt(second)) << second;
  }
}

TEST(MistakenRun, CopesWithTheProductsLimits) {
  const Problem problem = laps(limits::kSize, 10'009, 999);
  MistakenRun run(problem, {CrashSecondNotCounted});
  EXPECT_EQ(run.answer(), 10'010 * 999);
  EXPECT_EQ(run.frameAt(5'000'000).length, 1'000);
}

TEST(DifferingCells, ReachBeyondTheWallOfABoardTooBig) {
  const Problem problem = parsed(RuleSet::Classic, "2 0 1 1 D");
  const Frame truth = snakescope::Run::play(problem).value().frameAt(3);
  const Frame mistaken = MistakenRun(problem, {BoardTooBig}).frameAt(4);
  EXPECT_EQ(differingCells(truth, mistaken), (std::vector<Cell>{{2, 2}, {3, 2}, {4, 2}}));
}

}  // namespace
}  // namespace snakescope
