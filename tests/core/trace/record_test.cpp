#include <gtest/gtest.h>

#include <random>

#include "student.hpp"
#include "trace/record/listing.hpp"
#include "trace/record/recording.hpp"

namespace snakescope::trace {
namespace {

using Numbers = std::vector<int>;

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
  const Recording steps("@5\n(turn\n=turn/d 0\n@2\n=turn/d 1\n)\n=d 1\n>\"1\"\n@6\n");
  ASSERT_EQ(steps.stepCount(), 4);
  EXPECT_EQ(steps[1].depth, 1);
  EXPECT_EQ(steps[steps.variable("d").changes.at(0).step].line, 5);
  EXPECT_EQ(steps[steps[0].next].line, 6);
  EXPECT_EQ(steps.variable("turn/d").valueAfter(0).text(), "0");
  EXPECT_EQ(steps.variable("d").valueAfter(1).text(), "");
}

TEST(Recording, ReadsRecursionAsALoop) {
  const Recording steps("@9\n(go\n?2\n@4\n(go\n?2\n@3\n)\n)\n!\n@10\n");
  EXPECT_EQ(steps[3].depth, steps[1].depth);
  EXPECT_TRUE(steps[3].isRepeat);
  EXPECT_FALSE(steps[1].isRepeat);
  EXPECT_TRUE(steps.isCut());
  EXPECT_EQ(steps[steps.lastStep()].line, 9);
}

TEST(Listing, FindsPairsSteeringAndCallers) {
  const Listing listing(R"(int turn(int d, char c) {
  if (c == 'L') return d + 3; /* 'D' is
  the other: 'D' */
}
void step() {
  if (t == when) {
    d = turn(d, c);  // m[b][a]
  }
  m[p.a][p.b] = f(b, c);
}
int main() { step(); })");
  EXPECT_EQ(listing.steeringLines(), Lines{2});
  EXPECT_EQ(listing.withCallers({2}), (Lines{2, 7, 11}));
  EXPECT_EQ(listing.pairingOf("a", "b"), Pairing::Indexed);
  EXPECT_EQ(listing.pairingOf("b", "c"), Pairing::Listed);
  EXPECT_EQ(listing.pairingOf("b", "a"), Pairing::None);
  EXPECT_EQ(listing.endOfFunction(7), 9);
}

// A program can reach its recorder, so a trace may hold anything.
TEST(Tracer, StaysWithinADamagedTrace) {
  const test::Student student{.slip = test::Slip::PopsNeck, .storage = test::Storage::Ring};
  const std::vector<std::string> scraps{"\n)\n",  "\n(f\n", "*99999999", "-2147483648", "[[", "\"",
                                        "\n@0\n", "\n!\n",  "\n?8\n",    "2147483647",  "=",  ""};
  std::mt19937 random(1);
  const auto damaged = [&](const Problem& problem) {
    TracedRun run = student.run(problem);
    for (int cuts = 0; cuts < 4; ++cuts) {
      run.trace.replace(random() % run.trace.size(), random() % 12,
                        scraps[random() % scraps.size()]);
    }
    return run;
  };
  int recognised = 0;
  for (int round = 0; round < 16; ++round) {
    Tracer tracer(RuleSet::Classic, round % 2 == 0 ? test::kListing : "");
    for (std::size_t at = 0; at < tracer.probes().size(); ++at) {
      tracer.learn(at, damaged(tracer.probes()[at].problem()));
    }
    const auto truth = tracer.probes()[3];
    const TracedRun run = damaged(truth.problem());
    const Following following = tracer.follow(truth, run.exit, run);
    const int steps = following.take().recording.stepCount();
    ASSERT_LT(following.finding().step.value_or(-1), steps);
    for (int step = -1; step <= steps; ++step) {
      ASSERT_LE(following.stepAt(step).second, following.lastSecond());
    }
    recognised += !following.frames().empty();
  }
  EXPECT_GT(recognised, 8);
}

}  // namespace
}  // namespace snakescope::trace
