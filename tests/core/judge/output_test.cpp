// Finding the answer among debug prints, and the hints for a failure without a name.
#include <gtest/gtest.h>

#include "game/run.hpp"
#include "harness.hpp"

namespace snakescope {
namespace {

// Prints `format` with the answer for "A" and the board's size for "N".
Program chatty(const std::string& format, std::optional<Variant> variant = std::nullopt) {
  return [=](const Problem& problem) {
    std::string output;
    for (const char c : format) {
      output += c == 'A'   ? std::to_string(outcomeOf(problem, variant).number)
                : c == 'N' ? std::to_string(problem.size)
                           : std::string(1, c);
    }
    return printing(output);
  };
}

const std::vector<std::string> kChattyFormats{
    "head N N\nA\nsize N\n", "N\nN\nA\n", "A\nN\n",      "answer: A\n", "정답: A초",
    "n=N answer=A\n",        "A (n=N)\n", "-----A-----", "A.0\n",       "A\nA\n"};

using Codes = std::vector<std::string>;

Codes hintsOf(const Program& program) {
  const Report report = hunted(program);
  Codes codes;
  for (const Message& hint : report.failure.value().hints) codes.push_back(hint.code);
  return codes;
}

Codes hintsFor(const std::function<bool(const Run&)>& crashes,
               const std::string& errorOutput = "") {
  return hintsOf([&](const Problem& problem) {
    const Run run = Run::play(problem).value();
    return crashes(run) ? crashing(errorOutput) : printing(run.answer());
  });
}

TEST(Output, SpaceAroundTheAnswerIsFine) {
  for (const char* format : {"A", "A\r\n", "\n A \n\n"}) {
    const Report report = hunted(chatty(format), {.cases = 20});
    EXPECT_EQ(report.verdict, Verdict::Pass) << format;
    EXPECT_TRUE(report.warnings.empty()) << format;
  }
}

TEST(Output, DebugPrintsPassWithOneWarning) {
  for (const std::string& format : kChattyFormats) {
    const Report report = hunted(chatty(format), {.cases = 40});
    EXPECT_EQ(report.verdict, Verdict::Pass) << format;
    ASSERT_EQ(report.warnings.size(), 1U) << format;
    EXPECT_EQ(report.headline().code, "headline.pass-rejected");
    EXPECT_EQ(report.warnings[0].code(), "warning.extra-output");
  }
}

TEST(Output, APrintedBoardOfOneCellIsNotTheAnswer) {
  for (const bool isBoardFirst : {true, false}) {
    const Program program = [=](const Problem& problem) {
      const std::string board = problem.size == 1 ? "7\n" : "7 7\n7 7\n";
      return chatty(isBoardFirst ? board + "A\n" : "A\n" + board)(problem);
    };
    EXPECT_EQ(hunted(program, {.rules = RuleSet::CodeTree, .cases = 10}).verdict, Verdict::Pass);
  }
}

TEST(Output, DebugPrintsDoNotHideAMistake) {
  for (const std::string& format : kChattyFormats) {
    const Failure failure = hunted(chatty(format, Variant{Mistake::StartNotBody})).failure.value();
    EXPECT_EQ(failure.got, "5") << format;
    EXPECT_EQ(failure.variant.value().mistake, Mistake::StartNotBody) << format;
  }
}

TEST(Output, DebugPrintsDoNotHideAMistakeThatFailsEverySample) {
  const Variant variant{Mistake::CrashSecondNotCounted};
  for (const std::string& format : kChattyFormats) {
    EXPECT_EQ(hunted(chatty(format, variant)).failure.value().variant, variant) << format;
  }
}

TEST(Output, ASecondNumberAfterCleanSamplesIsWrong) {
  const Report report = hunted(
      [](const Problem& problem) { return chatty(problem.size == 2 ? "A\nA\n" : "A\n")(problem); });
  EXPECT_EQ(report.verdict, Verdict::Wrong);
  const Failure failure = report.failure.value();
  const std::string answer = std::to_string(failure.expected);
  EXPECT_EQ(failure.got, answer + "\n" + answer);
}

TEST(Output, WhatIsNoAnswerIsShownSafelyAndBriefly) {
  const auto gotFrom = [](const std::string& format) {
    return hunted(chatty(format)).failure.value().got;
  };
  EXPECT_EQ(gotFrom("none\x1b\xff\n"), "none\uFFFD\uFFFD");
  EXPECT_EQ(gotFrom("99999999999999999999\n"), "99999999999999999999");
  EXPECT_EQ(gotFrom("-1\n"), "-1");
  EXPECT_EQ(gotFrom(std::string(500, 'x')).size(), 120U);
}

TEST(Hints, ATurnTableOf10000) {
  const auto crashes = [](const auto& run) { return run.problem().turns.back().second >= 10'000; };
  EXPECT_EQ(hintsFor(crashes), Codes{"hint.turn-table"});
}

TEST(Hints, TheTurnListReadAfterItIsUsedUp) {
  const auto crashes = [](const auto& run) {
    return run.problem().turns.back().second < run.answer() - 1;
  };
  EXPECT_EQ(hintsFor(crashes), Codes{"hint.turns-used-up"});
  const auto crashesSooner = [](const auto& run) {
    return run.problem().turns.back().second < run.answer();
  };
  EXPECT_EQ(hintsFor(crashesSooner), Codes{"hint.turns-used-up"});
}

TEST(Hints, TheBoardReadBeforeTheWallCheck) {
  const auto atAnyWall = [](const auto& run) { return run.ending().kind == EndKind::Wall; };
  const auto atFarWalls = [&](const auto& run) {
    return atAnyWall(run) && run.ending().heading <= Heading::Down;
  };
  EXPECT_EQ(hintsFor(atAnyWall), Codes{"hint.wall-check"});
  EXPECT_EQ(hintsFor(atFarWalls), Codes{"hint.wall-check"});
}

TEST(Hints, ANegativeDirection) {
  for (const int start : {0, 1}) {
    const auto crashes = [start](const auto& run) {
      int direction = start;
      for (const Turn turn : run.problem().turns) {
        if (turn.second >= run.answer()) break;
        direction = (direction + (turn.side == Side::Left ? -1 : 1)) % 4;
        if (direction < 0) return true;
      }
      return false;
    };
    EXPECT_EQ(hintsFor(crashes), Codes{"hint.negative-index"}) << start;
  }
}

TEST(Hints, ADirectionPastTheEnd) {
  for (const int start : {0, 1, 3}) {
    const auto crashes = [start](const auto& run) {
      int direction = start;
      for (const Turn turn : run.problem().turns) {
        if (turn.second >= run.answer()) break;
        direction = turn.side == Side::Left ? (direction + 3) % 4 : direction + 1;
        if (direction == 4) return true;
      }
      return false;
    };
    EXPECT_EQ(hintsFor(crashes), Codes{"hint.index-past-end"}) << start;
  }
}

TEST(Hints, WrongAnswers) {
  EXPECT_EQ(hintsOf(chatty("")), Codes{"hint.no-output"});
  EXPECT_EQ(hintsOf(chatty("N\n")), Codes{"hint.never-turns"});
  EXPECT_EQ(hintsOf(chatty("A0\n")), Codes{});
}

TEST(Hints, OneCallPerSecond) {
  const auto crashes = [](const auto& run) { return run.answer() > 1'000; };
  EXPECT_EQ(hintsFor(crashes, "RecursionError: maximum depth"), Codes{"hint.recursion"});
  EXPECT_EQ(hintsFor(crashes), Codes{"hint.long-game"});
}

TEST(Hints, OtherCrashes) {
  EXPECT_EQ(hintsFor([](const auto& /*run*/) { return true; }), Codes{"hint.always"});
  EXPECT_EQ(hintsFor([](const auto& run) { return run.problem().size == 100; }),
            Codes{"hint.large-board"});
  EXPECT_EQ(hintsFor([](const auto& run) { return run.problem().apples.empty(); }), Codes{});
}

}  // namespace
}  // namespace snakescope
