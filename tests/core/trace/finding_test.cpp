#include <gtest/gtest.h>

#include "compare/cells.hpp"
#include "printers.hpp"
#include "student.hpp"

namespace snakescope::test {
namespace {

using trace::Cells;
using trace::FindingKind;

constexpr const char* kSample = "n=6&a=3.4-2.5-5.3&m=3D15L17D";
constexpr const char* kIntoTail = "n=10&a=1.5-1.3-1.2-1.6-1.7&m=8D10D11D13L";
constexpr const char* kIntoStart = "n=2&a=1.2-2.1-2.2&m=1D2D3D";
constexpr const char* kIntoBody = "n=5&a=1.2-1.3-1.4-2.4&m=3D4D5D";
constexpr const char* kTwiceRound = "n=2&a=1.2-2.1&m=1D2D3D4D5D";
constexpr const char* kLoop = "n=4&a=1.2&m=2D3D4D";

// "state 3 @17: body.removed(3, 17, (0,2), worm) cell.neck((0,1))"
std::string describe(const trace::Finding& finding) {
  std::string text(nameOf(finding.kind));
  if (finding.second) text += ' ' + std::to_string(*finding.second);
  if (finding.line) text += " @" + std::to_string(*finding.line);
  text += ':';
  for (const Message& sentence : finding.sentences) {
    text += ' ' + sentence.code.substr(sentence.code.find('.') + 1) + '(';
    for (const Argument& argument : sentence.arguments) {
      if (text.back() != '(') text += ", ";
      if (const auto* number = std::get_if<int>(&argument)) text += std::to_string(*number);
      if (const auto* words = std::get_if<std::string>(&argument)) text += *words;
      if (const auto* term = std::get_if<Term>(&argument)) text += term->code;
    }
    text += ')';
  }
  return text;
}

struct Case {
  Student student;
  const char* game;
  const char* finding;
};

void expectFindings(const std::vector<Case>& cases) {
  for (const auto& [student, game, finding] : cases) {
    EXPECT_EQ(describe(student.inspect(game).finding()), finding) << game;
  }
}

using enum Slip;

TEST(Finding, NamesTheLineThatMadeAWrongChange) {
  expectFindings({
      {{PopsNeck}, kIntoBody, "state 5 @17: body.removed(5, 17, (1,3), worm) cell.neck((0,0))"},
      {{PopsAtMeals},
       kIntoBody,
       "state 1 @16: body.removed(1, 17, (0,0), worm) apple.unseen(16, (0,1)) "
       "values(`board[ny][nx] = -1`)"},
      {{Diagonal},
       kSample,
       "state 1 @10: head.moves(1, 10, (1,1), ny, nx) head.true((0,1)) values(`y = 0`, `d = 0`)"},
      {{HeadNotUpdated},
       kSample,
       "state 2 @11: head.stays(2, 11, (0,1), ny, nx) head.true((0,2)) values(`x = 0`, `d = 0`)"},
  });
}

TEST(Finding, NamesTheLineThatLeftOutARightChange) {
  expectFindings({
      {{StartUnmarked}, kIntoStart, "state 0 @6: marks.no-start(0, 6, (0,0), board)"},
      {{MarkNeverCleared},
       kLoop,
       "state 2 @18: marks.not-removed(2, 23, (0,0), board) line.idle(18, board)"},
      {{MealUnmarked},
       kIntoBody,
       "state 1 @19: marks.not-added(1, 22, (0,1), board) line.only(19, worm)"},
  });
}

TEST(Finding, LeadsAWrongLengthBackToTheApples) {
  expectFindings({
      {{.slip = AppleStays, .marking = Marking::None},
       kTwiceRound,
       "state 5 @16: body.not-removed(5, 23, (1,1), worm) apple.stays(16, board, (0,1), 1)"},
      {{ApplesUnshifted},
       kIntoBody,
       "state 1 @4: body.removed(1, 17, (0,0), worm) apple.misplaced(4, board, (1,2), (0,1))"},
      {{ApplesSwapped},
       kIntoBody,
       "state 1 @4: body.removed(1, 17, (0,0), worm) apple.misplaced(4, board, (1,0), (0,1))"},
  });
}

TEST(Finding, LeadsAWrongHeadingBackToItsTurn) {
  expectFindings({
      {{TurnsSwapped},
       kSample,
       "state 4 @23: heading(4, heading.up, (-1,3), heading.down, (1,3)) heading.wrong(23, d, 3, 3 "
       "D)"},
      {{TurnsEarly},
       kSample,
       "state 3 @22: heading(3, heading.down, (1,2), heading.right, (0,3)) "
       "heading.untimely-test(22, 23, d) values(`t = 2`)"},
      {{TurnsLate},
       kSample,
       "state 4 @22: heading(4, heading.right, (0,4), heading.down, (1,3)) heading.skipped(22, 3 "
       "D) values(`t = 3`)"},
      {{NeverTurns},
       kSample,
       "state 4 @22: heading(4, heading.right, (0,4), heading.down, (1,3)) heading.skipped(22, 3 "
       "D) values(`t = 3`)"},
      {{StartsDownwards},
       kSample,
       "state 1 @5: heading(1, heading.down, (1,0), heading.right, (0,1)) heading.start(5, d, 1, "
       ")"},
      {{.slip = StartsUpwards, .axes = {1, false}},
       kSample,
       "state 1 @10: head.moves(1, 10, (0,1), ny, nx) head.true((1,2)) values(`y = 1`, `d = 3`)"},
  });
}

TEST(Finding, NamesTheTestThatEndedOrPassedTheGame) {
  expectFindings({
      {{BoardTooSmall},
       kSample,
       "stopped-early 8 @12: stopped(8, 12) stopped.free((5,3)) values(`ny = 5`, `nx = 3`)"},
      {{EndsAtLastTurn},
       "n=6&a=&m=2D",
       "stopped-early 2 @8: stopped.loop(2, 8) stopped.goes-on(8)"},
      {{BoardTooBig},
       kSample,
       "ran-on 9 @12: ran-on.wall(9, (6,3)) ran-on.test(12) values(`ny = 6`, `nx = 3`)"},
      {{TailFirst},
       kIntoTail,
       "ran-on 13 @14: ran-on.tail(13, (0,7)) ran-on.test(14) values(`board[ny][nx] = 2`)"},
      {{NoBodyCheck},
       kIntoBody,
       "ran-on 6 @14: ran-on.body(6, (0,2)) ran-on.test(14) values(`board[ny][nx] = 2`)"},
      {{TailLast},
       "p=codetree&n=3&a=1.2-2.2-2.1&m=R1D1L1U1R1",
       "stopped-early 4 @14: stopped(4, 14) stopped.tail((0,0)) values(`board[ny][nx] = 2`)"},
  });
}

TEST(Finding, TellsAWrongNumberFromAWrongGame) {
  expectFindings({
      {{PrintsOneLess},
       kSample,
       "answer 9 @24: answer(9, 24, 8) values(`t = 9`) origin.at(9, t, 9)"},
      {{PrintsNothing}, kSample, "answer 9: answer.none(9)"},
  });
}

TEST(Finding, PlacesAnErrorAndAnEndlessLoop) {
  expectFindings({
      {{FailsAfterLastTurn}, "n=6&a=&m=2D", "crash 3 @22: error.at(3, 22) values(`t = 3`)"},
      {{SpinsAfterLastTurn}, "n=6&a=&m=2D", "crash 3 @8: endless.at(3, 8)"},
  });
}

TEST(Finding, UsesWhatACutTraceHasAndNoMore) {
  const std::string longGame = "n=40&a=1.2&m=30D";
  const auto findingOf = [&](Slip slip, const char* output) {
    const RunResult run = Student{.slip = slip, .budget = 600}.run(problemOf(longGame));
    const trace::Inspection inspection =
        Student{slip}.tracer().inspect(problemOf(longGame), {.output = output}, run);
    EXPECT_TRUE(inspection.run().recording.isCut());
    return describe(inspection.finding());
  };
  EXPECT_EQ(findingOf(None, "70"), "none: none.answer(70)");
  EXPECT_EQ(findingOf(PrintsOneLess, "69"), "unknown: unknown.cut(45)");
  EXPECT_EQ(findingOf(TurnsLate, "71"),
            "state 31 @22: heading(31, heading.right, (0,31), heading.down, (1,30)) "
            "heading.skipped(22, 30 D) values(`t = 30`)");
}

TEST(Finding, IsNeverAgainstARightProgram) {
  for (const Slip slip : {StartUnmarked, MarkNeverCleared, MealUnmarked}) {
    for (const char* game : {kSample, kIntoTail, kIntoStart, kTwiceRound}) {
      const Student student{.slip = slip, .collidesByBody = true};
      EXPECT_EQ(student.inspect(game).finding().kind, FindingKind::None) << int(slip) << game;
    }
  }
}

TEST(Finding, ShowsAProvenFaultEvenWhereTheAnswerIsRight) {
  expectFindings({
      {{StartUnmarked}, kSample, "state 0 @6: marks.no-start(0, 6, (0,0), board)"},
      {{TailFirst}, kSample, "none: none(9)"},
  });
}

TEST(Finding, IsUnknownIfTheRunResultWentOtherwise) {
  const RunResult run = Student{}.run(problemOf(kSample));
  EXPECT_EQ(
      describe(Student{}.tracer().inspect(problemOf(kSample), {.output = "7"}, run).finding()),
      "unknown: unknown.no-trace()");
}

TEST(Inspection, DrawsTheProgramsOwnSnakeAndMarks) {
  const trace::Inspection torn = Student{PopsNeck}.inspect(kLoop);
  EXPECT_EQ(torn.axes().base, 0);
  EXPECT_EQ(torn.frames().at(1).differing, Cells{});
  EXPECT_EQ(cellsAlong(torn.frames().at(2).body), (Cells{{1, 3}, {1, 1}}));
  EXPECT_EQ(torn.frames().at(2).differing, (Cells{{1, 1}, {1, 2}}));

  const trace::Inspection stale = Student{MarkNeverCleared}.inspect(kLoop);
  EXPECT_EQ(cellsAlong(stale.frames().at(2).body), (Cells{{1, 3}, {1, 2}}));
  EXPECT_EQ(stale.frames().at(2).marks, (Cells{{1, 1}, {1, 2}, {1, 3}}));
  EXPECT_EQ(stale.frames().at(2).differing, (Cells{{1, 1}}));
}

TEST(Inspection, StepsByLineAndBySecond) {
  const trace::Inspection inspection = Student{PopsNeck}.inspect(kLoop);
  const auto changedIn = [](const trace::StepView& view) {
    std::string text;
    for (const trace::VariableView& variable : view.variables) {
      if (variable.isChanged) text += variable.name + '=' + variable.text + ' ';
    }
    return text;
  };
  const int step = inspection.finding().step.value();
  const trace::StepView pop = inspection.stepAt(step);
  EXPECT_EQ(pop.line, 17);
  EXPECT_EQ(pop.second, 2);
  EXPECT_EQ(inspection.stepSeconds().at(std::size_t(step)), 2);
  EXPECT_EQ(changedIn(pop), "worm=[(0, 0)] tx=1 ty=0 ");
  EXPECT_EQ(pop.frame.value().marks, (Cells{{1, 1}, {1, 2}}));
  EXPECT_EQ(inspection.stepAt(step + 1).frame.value().marks, (Cells{{1, 1}}));
  EXPECT_EQ(changedIn(inspection.secondAt(1)),
            "board=[[2, 2, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0]] worm=[(0, 0), (0, 1)] "
            "ny=0 nx=1 t=1 x=1 ");
}

TEST(Inspection, ShowsAGridCutToTheBoardAndEachVariablesLastChange) {
  const trace::Inspection inspection = Student{PopsNeck}.inspect(kLoop);
  const int pop = inspection.finding().step.value();
  const trace::StepView view = inspection.stepAt(pop + 1);  // board[ty][tx] = 0
  const trace::VariableView& board = view.variables.at(0);
  EXPECT_EQ(board.grid.value().rows.at(0), (std::vector<std::string>{"2", "0", "0", "0"}));
  EXPECT_EQ(board.grid.value().changed, (Cells{{0, 1}}));
  EXPECT_TRUE(board.isMentioned);
  const trace::VariableView& worm = view.variables.at(1);
  EXPECT_EQ(worm.lastChange, pop);
  EXPECT_FALSE(worm.isMentioned || worm.grid);
  EXPECT_EQ(view.outputLength, 0);
  EXPECT_EQ(inspection.secondAt(99).outputLength, 2);
}

TEST(Clarity, PrefersALongerSnakeOnARoomierBoard) {
  const Student student{PopsNeck};
  const trace::Tracer tracer = student.tracer();
  const auto clarityOf = [&](const char* game) {
    return tracer.clarity(problemOf(game), student.run(problemOf(game)));
  };
  EXPECT_GT(clarityOf("n=4&a=1.2-1.3-2.4-2.3&m=3D4D5D"), clarityOf("n=2&a=1.2&m=1D2D3D"));
}

}  // namespace
}  // namespace snakescope::test
