#include <gtest/gtest.h>

#include <random>

#include "student.hpp"
#include "trace/record/recording.hpp"

namespace snakescope::trace {
namespace {

using Numbers = std::vector<int>;

const Outline& tenLines() {
  static const Outline outline("a\nb\nc\nd\ne\nf\ng\nh\ni\nj\n", source::Language::Python);
  return outline;
}

TEST(Value, ReadsMembersThroughRunsAndStrings) {
  const Value grid("[[0*101],[0,2,\"],*\",0*98],[0*101]*99]");
  EXPECT_EQ(grid.member("1").member("1").integer(), 2);
  EXPECT_EQ(grid.member("1").member("2").text(), "\"],*\"");
  EXPECT_EQ(grid.member("100").member("100").integer(), 0);
  EXPECT_EQ(grid.member("101").text(), "");
  EXPECT_EQ(Value("{r=1,next={r=-7}}").member("next").member("r").integer(), -7);
  EXPECT_EQ(Value("{3:\"D\",(1,2):0}").member("3").text(), "\"D\"");
}

TEST(Value, FindsTheNumbersOfACell) {
  EXPECT_EQ(Value("((1,2),-3)").numbers(), (Numbers{1, 2, -3}));
  EXPECT_EQ(Value("\"2-13\"").numbers(), (Numbers{2, 13}));
  EXPECT_EQ(Value("\"-2,-1\"").numbers(), (Numbers{-2, -1}));
  EXPECT_EQ(Value("[0*100]").numbers(), Numbers{});
}

TEST(Recording, GivesAChangeAfterACallToTheCallingLine) {
  const Recording steps("@5\n(turn\n=turn/d 0\n@2\n=turn/d 1\n)\n=d 1\n>\"1\"\n@6\n", tenLines());
  ASSERT_EQ(steps.stepCount(), 4);
  EXPECT_EQ(steps[1].depth, 1);
  EXPECT_EQ(steps[steps.variable("d").changes.at(0).step].line, 5);
  EXPECT_EQ(steps[steps[0].next].line, 6);
  EXPECT_EQ(steps.variable("turn/d").valueAfter(0).text(), "0");
  EXPECT_EQ(steps.variable("d").valueAfter(1).text(), "");
}

TEST(Recording, ReadsRecursionAsALoop) {
  const Recording steps("@9\n(go\n?2\n@4\n(go\n?2\n@3\n)\n)\n!\n@10\n", tenLines());
  EXPECT_EQ(steps[3].depth, steps[1].depth);
  EXPECT_TRUE(steps[3].isRepeat);
  EXPECT_FALSE(steps[1].isRepeat);
  EXPECT_TRUE(steps.isCut());
  EXPECT_EQ(steps[steps.lastStep()].line, 9);
}

TEST(Recording, TellsTheStatementsOfOneLineApart) {
  const Outline outline("while (a) { if (뱀) b(); c(); }", source::Language::JavaScript);
  const Recording steps("?1:8\n?1:17\n@1:25\n?1:8\n", outline);
  EXPECT_EQ(outline[steps[2].site], "c");
  EXPECT_FALSE(steps[1].isRepeat);
  EXPECT_TRUE(steps[3].isRepeat);
}

TEST(Outline, FindsPairsSteeringAndCallers) {
  const Outline outline(R"(int turn(int d, char c) {
  if (c == 'L') return d + 3; /* 'D' is
  the other: 'D' */
}
void step() {
  if (t == when) {
    d = turn(d, c);  // m[b][a]
  }
  m[p.a][p.b] = f(b, c);
}
int main() { step(); })",
                        source::Language::Cpp);
  Numbers lines;
  const Sites steering = outline.sitesWhere([&](Site site) { return outline.steers(site); });
  for (const Site site : outline.withCallers(steering))
    lines.push_back(outline.tokens()[site].line);
  EXPECT_EQ(lines, (Numbers{2, 7, 11}));
  EXPECT_EQ(outline.pairingOf("a", "b"), Pairing::Indexed);
  EXPECT_EQ(outline.pairingOf("b", "c"), Pairing::Listed);
  EXPECT_EQ(outline.pairingOf("b", "a"), Pairing::None);
}

// A program can reach its recorder, so a trace may hold anything.
TEST(Tracer, StaysWithinADamagedTrace) {
  const test::Student student{.slip = test::Slip::PopsNeck, .storage = test::Storage::Ring};
  const std::vector<std::string> scraps{"\n)\n",  "\n(f\n", "*99999999", "-2147483648", "[[", "\"",
                                        "\n@0\n", "\n!\n",  "\n?8\n",    "2147483647",  "=",  ""};
  std::mt19937 random(1);
  const auto damaged = [&](const Problem& problem) {
    RunResult run = student.run(problem);
    for (int cuts = 0; cuts < 4; ++cuts) {
      std::string& trace = run.trace.value();
      trace.replace(random() % trace.size(), random() % 12, scraps[random() % scraps.size()]);
    }
    return run;
  };
  int recognised = 0;
  for (int round = 0; round < 16; ++round) {
    const Tracer tracer =
        test::calibrated(RuleSet::Classic, round % 4 == 0 ? "" : test::kListing, damaged);
    const Problem game = tracer.calibrationGames()[3];
    const RunResult run = damaged(game);
    const Inspection inspection = tracer.inspect(game, run, run);
    const int steps = inspection.run().recording.stepCount();
    ASSERT_LT(inspection.finding().step.value_or(-1), steps);
    for (int step = -1; step <= steps; ++step) {
      ASSERT_LE(inspection.stepAt(step).second, inspection.lastSecond());
    }
    recognised += !inspection.frames().empty();
  }
  EXPECT_GT(recognised, 8);
}

}  // namespace
}  // namespace snakescope::trace
