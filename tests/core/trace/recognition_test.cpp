#include <gtest/gtest.h>

#include "printers.hpp"
#include "student.hpp"

namespace snakescope::test {
namespace {

using trace::FindingKind;
using trace::Role;

// Not a calibration game, and long enough for the ring to wrap.
constexpr const char* kGame = "n=9&a=1.4-1.6-3.7-5.2&m=6D10D15L17L";

std::string nameOf(const trace::Tracer& tracer, Role role) {
  const trace::Inspection inspection = tracer.inspect(problemOf(kGame), {}, {});
  const std::optional<trace::Decoder>& decoder = inspection.model().decoders[role];
  return decoder ? decoder->name() : "";
}

void expectTrueGame(const Student& student, const std::string& game) {
  const trace::Inspection inspection = student.inspect(game);
  const auto& truth = inspection.run().truth;
  EXPECT_EQ(inspection.finding().kind, FindingKind::None);
  ASSERT_EQ(inspection.lastSecond(), truth.answer());
  for (const trace::ProgramFrame& frame : inspection.frames()) {
    ASSERT_TRUE(frame == truth.frameAt(frame.second)) << "at second " << frame.second;
  }
}

TEST(CalibrationGames, AreInputsThatAJudgeCouldGive) {
  for (const RuleSet rules : {RuleSet::Classic, RuleSet::CodeTree}) {
    for (const Problem& game : trace::Tracer(rules, "", source::Language::C).calibrationGames())
      EXPECT_TRUE(isOfficial(game)) << game;
  }
}

TEST(Recognition, FindsEveryWayOfKeepingABody) {
  using enum Storage;
  const std::vector<std::pair<Storage, std::string>> ways{{TailFirst, "worm"},
                                                          {HeadFirst, "worm"},
                                                          {Set, "worm"},
                                                          {Strings, "worm"},
                                                          {Codes, "worm"},
                                                          {Structs, "worm"},
                                                          {Field, "game.worm"},
                                                          {MapByIndex, "worm"},
                                                          {Linked, "worm"},
                                                          {Interleaved, "worm"},
                                                          {ParallelQueues, "ys, xs"},
                                                          {ParallelArrays, "ys, xs"},
                                                          {Ring, "worm"},
                                                          {Shifted, "worm"},
                                                          {WithoutHead, "worm"}};
  for (const auto& [storage, name] : ways) {
    // Each way meets two of the four axes, and each of those every other way.
    for (const int turn : {0, 1}) {
      const auto axes = trace::kAllAxes[std::size_t(static_cast<int>(storage) + 3 * turn) % 4];
      SCOPED_TRACE(testing::Message() << "storage " << int(storage) << ", base " << axes.base
                                      << ", swapped " << axes.isSwapped);
      const Student student{.storage = storage, .marking = Marking::None, .axes = axes};
      trace::Tracer tracer = student.tracer();
      EXPECT_EQ(nameOf(tracer, Role::Head), "ny, nx");
      // The source gives two lists no order, so the rows come first.
      EXPECT_EQ(nameOf(tracer, Role::Body), name == "ys, xs" && axes.isSwapped ? "xs, ys" : name);
      EXPECT_EQ(nameOf(tracer, Role::Marks), "");
      expectTrueGame(student, kGame);
    }
  }
}

TEST(Recognition, FindsEveryWayOfMarkingAGrid) {
  for (const Marking marking : {Marking::Value, Marking::Headings, Marking::Times, Marking::Flat}) {
    for (const trace::Axes axes : trace::kAllAxes) {
      SCOPED_TRACE(testing::Message() << "marking " << int(marking) << ", base " << axes.base
                                      << ", swapped " << axes.isSwapped);
      const Student student{.storage = Storage::None, .marking = marking, .axes = axes};
      trace::Tracer tracer = student.tracer();
      EXPECT_EQ(nameOf(tracer, Role::Marks), "board");
      EXPECT_EQ(nameOf(tracer, Role::Body), "");
      expectTrueGame(student, kGame);
    }
  }
}

TEST(Recognition, FindsHeadingAndApples) {
  const trace::Inspection inspection = Student{}.inspect(kGame);
  const trace::Model& model = inspection.model();
  EXPECT_EQ(model.heading.value().slot.name(), "d");
  EXPECT_EQ(model.apples.value().name(), "board");
}

TEST(Recognition, FollowsCodeTreeRules) {
  expectTrueGame({}, "p=codetree&n=5&a=1.2-1.3-1.4-1.5&m=R4D1L1U1L2");
  expectTrueGame({}, "p=codetree&n=3&a=2.1-2.2-1.2&m=D1R1U1L1D1R1");  // behind its own tail
}

// (d, t) also reads (0,1), (0,2), (0,3) in a program that never turns.
TEST(Recognition, DoesNotTakeCountersForTheHeadOfAWrongProgram) {
  for (const Slip slip : {Slip::NeverTurns, Slip::StartsUpwards, Slip::Diagonal}) {
    trace::Tracer tracer = Student{slip}.tracer();
    EXPECT_EQ(nameOf(tracer, Role::Head), "ny, nx") << int(slip);
  }
}

TEST(Recognition, SaysUnknownOfCountersAlone) {
  const auto count = [](const Problem& problem) {
    std::string text = "@1\n=d 0\n=t 0\n";
    for (int t = 1; t <= problem.size; ++t) text += "?2\n@3\n=t " + std::to_string(t) + '\n';
    return RunResult{.output = std::to_string(problem.size), .trace = text + "?2\n@4\n"};
  };
  trace::Tracer tracer =
      calibrated(RuleSet::Classic, "d = t = 0\nwhile t < n:\n    t += 1\nprint(t)\n", count);
  const RunResult run = count(problemOf(kGame));
  const trace::Inspection inspection = tracer.inspect(problemOf(kGame), run, run);
  EXPECT_EQ(inspection.finding().kind, FindingKind::Unknown);
  EXPECT_TRUE(inspection.frames().empty());
  EXPECT_EQ(inspection.stepAt(4).variables.back().text, "2");

  tracer.choose(Role::Head, "d, t");
  EXPECT_EQ(tracer.inspect(problemOf(kGame), run, run).frames().at(3).head, (Cell{1, 4}));
}

TEST(Recognition, LetsTheStudentChooseAndTakeItBack) {
  trace::Tracer tracer = Student{}.tracer();
  tracer.choose(Role::Head, "y, x");
  EXPECT_EQ(nameOf(tracer, Role::Head), "y, x");
  EXPECT_EQ(nameOf(tracer, Role::Body), "worm");
  tracer.choose(Role::Head, "");
  EXPECT_EQ(nameOf(tracer, Role::Head), "ny, nx");
}

TEST(Recognition, DoesNotTakeAListOfVisitedCellsForTheBody) {
  trace::Tracer tracer = Student{.storage = Storage::History}.tracer();
  EXPECT_EQ(nameOf(tracer, Role::Body), "");
  EXPECT_EQ(nameOf(tracer, Role::Marks), "board");
}

}  // namespace
}  // namespace snakescope::test
