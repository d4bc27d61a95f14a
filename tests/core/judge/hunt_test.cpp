// The hunt from end to end: verdicts, shrinking and naming.
#include <gtest/gtest.h>

#include <algorithm>
#include <iostream>

#include "game/run.hpp"
#include "harness.hpp"
#include "judge/mistakes/settings.hpp"
#include "text/writer.hpp"

namespace snakescope {
namespace {

using enum Mistake;

Ending endingOf(const Problem& problem) { return Run::play(problem).value().ending(); }
int lengthOf(const Problem& problem) {
  return Run::play(problem).value().momentAt(limits::kSeconds).length;
}

std::string nameGivenTo(const Program& program, const HuntOptions& options = {}) {
  const Report report = hunted(program, options);
  if (!report.failure) return "pass";
  return report.failure->variant ? std::string(idOf(report.failure->variant->mistake)) : "none";
}

// Has the mistake only on the inputs that `applies` picks.
Program partly(Mistake mistake, const std::function<bool(const Problem&)>& applies) {
  return [=](const Problem& problem) {
    return programWith(applies(problem) ? std::optional(Variant{mistake}) : std::nullopt)(problem);
  };
}

// Returns the runs that it took.
int expectFoundShrunkAndNamed(Variant variant, const HuntOptions& options) {
  SCOPED_TRACE(labelOf(variant) + ", seed " + std::to_string(options.seed));
  int runs = 0;
  const auto counted = [&](const Problem& problem) {
    ++runs;
    EXPECT_TRUE(isOfficial(problem)) << writeProblem(problem);
    return programWith(variant)(problem);
  };
  const Report report = hunted(counted, options);
  const Failure failure = report.failure.value();
  const Outcome outcome = outcomeOf(failure.problem, variant);
  EXPECT_EQ(report.verdict, outcome.kind == Outcome::Kind::Crash ? Verdict::Crash : Verdict::Wrong);
  EXPECT_EQ(failure.expected, answerOf(failure.problem));
  EXPECT_EQ(failure.got,
            outcome.kind == Outcome::Kind::Number ? std::to_string(outcome.number) : "");
  EXPECT_LE(weightOf(failure.problem), 10);
  EXPECT_EQ(failure.variant.value().mistake, variant.mistake);
  EXPECT_EQ(failure.departure,
            playThrough(failure.problem, failure.variant.value()).departure.value());
  EXPECT_TRUE(report.warnings.empty());
  return runs;
}

TEST(Hunt, ATimeLimitOnAFullBoardIsOnlyAWarning) {
  const auto taking = [](int milliseconds, bool timesOut) {
    const Program program = [=](const Problem& problem) {
      RunResult run = printing(answerOf(problem));
      run.milliseconds = isStressCase(problem) ? milliseconds : 5;
      if (timesOut && isStressCase(problem)) run = {.status = RunStatus::TimeLimit, .limit = 2000};
      return run;
    };
    return hunted(program, {.rules = RuleSet::CodeTree, .cases = 110});
  };
  const Report quick = taking(300, false);
  EXPECT_TRUE(quick.warnings.empty());
  EXPECT_EQ(std::get<int>(quick.timing().value().arguments[0]), 300);
  for (const Report& slow : {taking(1700, false), taking(0, true)}) {
    EXPECT_EQ(slow.headline().code, "headline.pass-slow");
    EXPECT_EQ(slow.cases, 110);
    ASSERT_EQ(slow.warnings.size(), 1U);
    EXPECT_EQ(slow.warnings[0].code(), "warning.slow");
  }
}

TEST(Hunt, ARightProgramPasses) {
  for (const RuleSet rules : kRuleSets) {
    const Report report = hunted(programWith(std::nullopt), {.rules = rules, .cases = 123});
    EXPECT_EQ(report.verdict, Verdict::Pass);
    EXPECT_EQ(report.cases, 123);
    EXPECT_FALSE(report.failure);
    EXPECT_TRUE(report.warnings.empty());
  }
}

// Of the mistakes with dozens of variants, every seventh.
TEST(Hunt, FindsShrinksAndNamesEveryMistake) {
  for (std::uint32_t seed = 0; const RuleSet rules : kRuleSets) {
    for (const Variant variant : variantsOf(rules)) {
      const bool hasDozens = variantNamed(rules, idOf(variant.mistake), 24).has_value();
      if (!hasDozens || variant.number % 7 == 0)
        expectFoundShrunkAndNamed(variant, {rules, ++seed});
    }
  }
}

TEST(Hunt, DISABLED_FindsShrinksAndNamesEveryVariantWithManySeeds) {
  std::vector<int> runs;
  for (const RuleSet rules : kRuleSets) {
    for (const Variant variant : variantsOf(rules)) {
      for (std::uint32_t seed = 1; seed <= 10; ++seed) {
        runs.push_back(expectFoundShrunkAndNamed(variant, {rules, seed}));
      }
    }
  }
  std::sort(runs.begin(), runs.end());
  std::cout << runs.size() << " hunts; runs: median " << runs[runs.size() / 2] << ", most "
            << runs.back() << "\n";
}

TEST(Hunt, EveryHostGetsTheSameReport) {
  const Program unlisted = [](const Problem& problem) {
    return printing(answerOf(problem) + (lengthOf(problem) > 11 ? 1 : 0));
  };
  for (const Program& program : {programWith(Variant{TailByNeighbour, 30}), unlisted}) {
    const Report lazy = hunted(program);
    const Report eager = hunted(program, {}, true);
    EXPECT_EQ(lazy.cases, eager.cases);
    EXPECT_EQ(lazy.failure.value().problem, eager.failure.value().problem);
    EXPECT_EQ(lazy.failure.value().variant, eager.failure.value().variant);
  }
}

TEST(Hunt, ProgressGoesThroughTheStagesWithinItsTotals) {
  Hunt hunt({});
  std::vector<Stage> stages;
  for (;;) {
    const Progress progress = hunt.progress();
    if (stages.empty() || stages.back() != progress.stage) stages.push_back(progress.stage);
    EXPECT_LE(progress.done + std::ssize(hunt.batch()), progress.total);
    if (hunt.batch().empty()) break;
    std::vector<RunResult> results;
    for (const std::string& input : hunt.batch()) {
      results.push_back(programWith(Variant{AppleStays})(parsed(RuleSet::Classic, input)));
    }
    hunt.submit(results);
  }
  using enum Stage;
  EXPECT_EQ(stages, (std::vector{Samples, Search, Shrink, Name, Done}));
}

TEST(Hunt, ATimeoutIsReportedAsFound) {
  int runs = 0;
  const Report report = hunted([&](const Problem& problem) {
    ++runs;
    if (answerOf(problem) > 30) return RunResult{.status = RunStatus::TimeLimit};
    return printing(answerOf(problem));
  });
  EXPECT_EQ(report.verdict, Verdict::Timeout);
  EXPECT_EQ(report.cases, runs);
  EXPECT_EQ(report.failure.value().problem,
            generateCases(RuleSet::Classic, kDefaultSeed, runs).back().problem);
  EXPECT_FALSE(report.failure.value().variant);
}

TEST(Hunt, TimeoutsAfterAWrongAnswerAreFewAndChangeNothing) {
  int timeouts = 0;
  const Report report = hunted([&](const Problem& problem) {
    if (problem.size == 6 || problem.size == 10) return printing(answerOf(problem) + 7);
    ++timeouts;
    return RunResult{.status = RunStatus::TimeLimit};
  });
  EXPECT_EQ(report.verdict, Verdict::Wrong);
  EXPECT_LE(timeouts, 10);
}

TEST(Hunt, ShrinkingKeepsTheKindOfFailure) {
  const Report report =
      hunted([](const Problem& problem) { return problem.size >= 6 ? crashing() : printing(0); });
  EXPECT_EQ(report.verdict, Verdict::Crash);
  EXPECT_EQ(report.failure.value().problem.size, 6);
  EXPECT_EQ(weightOf(report.failure.value().problem), 1);
}

TEST(Naming, HalfAMistakeGetsNoName) {
  const auto hitsRightWall = [](const Problem& problem) {
    return endingOf(problem).kind == EndKind::Wall && endingOf(problem).heading == Heading::Right;
  };
  const auto hitsLast = [](int segments) {
    return [segments](const Problem& problem) {
      return endingOf(problem).segment > lengthOf(problem) - segments;
    };
  };
  const std::vector<Program> programs{
      partly(BoardTooBig, hitsRightWall),
      partly(NoBodyCheck, hitsLast(2)),
      partly(NoBodyCheck, hitsLast(6)),
      partly(TailFirst, [](const Problem& problem) { return lengthOf(problem) > 4; }),
      partly(CrashSecondNotCounted, [](const Problem& p) { return endingOf(p).segment > 0; }),
      partly(CappedAtNSquared, [](const Problem& p) { return answerOf(p) > 2 * p.size * p.size; }),
      [](const Problem& problem) { return printing(answerOf(problem) + 2); },
      [](const Problem& /*problem*/) { return printing(0); },
      [](const Problem& /*problem*/) { return printing(""); },
  };
  for (std::uint32_t seed = 1; seed <= 3; ++seed) {
    for (std::size_t index = 0; index < programs.size(); ++index) {
      EXPECT_EQ(nameGivenTo(programs[index], {.seed = seed}), "none") << index << " " << seed;
    }
  }
}

TEST(Naming, TwoMistakesAtOnceGetNoName) {
  for (const Mistake misreading : {TurnLate, TimesAsDurations, LeftRightSwapped, RowColSwapped,
                                   ApplesNotShifted, BoardTooBig}) {
    for (const Mistake other : {StartNotBody, CappedAtNSquared, AppleStays, TailFirst,
                                CrashSecondNotCounted, TailByNeighbour}) {
      // No input shows the second mistake of these pairs. Shifted apples never lie next to the
      // start, and a snake whose every stretch is longer than the last never meets itself.
      if (misreading == ApplesNotShifted && other == StartNotBody) continue;
      if (misreading == TimesAsDurations && other != CrashSecondNotCounted) continue;
      const Program program = [=](const Problem& problem) {
        return programWith(Variant{other})(settingsOf(problem, Variant{misreading}).problem);
      };
      EXPECT_EQ(nameGivenTo(program), "none") << idOf(misreading) << " and " << idOf(other);
    }
  }
  for (const Mistake other : {StartNotBody, AppleStays, TailFirst, NoBodyCheck, TailByNeighbour}) {
    const Program alsoCapped = [=](const Problem& problem) {
      const int cap = std::max(problem.size * problem.size, problem.turns.back().second);
      return printing(std::min(outcomeOf(problem, Variant{other}).number, cap));
    };
    EXPECT_EQ(nameGivenTo(alsoCapped), "none") << idOf(other);
  }
}

TEST(Naming, AProgramMayStrayALittleOnceItHasGoneWrong) {
  const Program program = [](const Problem& problem) {
    const int answer = outcomeOf(problem, Variant{TailFirst}).number;
    return printing(answer > answerOf(problem) + 5 ? answer + 1 : answer);
  };
  EXPECT_EQ(nameGivenTo(program), "tail-first");
}

TEST(Naming, ACrashIsNotPrintingNothing) {
  const Program program = [](const Problem& problem) {
    const RunResult silent = programWith(Variant{EndsAtLastTurn, 3})(problem);
    return silent.output.empty() ? crashing() : silent;
  };
  EXPECT_EQ(nameGivenTo(program), "none");
}

}  // namespace
}  // namespace snakescope
