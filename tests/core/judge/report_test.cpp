// What the report says: headlines, reasons, warnings, advice, and runs that the host cannot make.
#include <gtest/gtest.h>

#include <set>

#include "harness.hpp"

namespace snakescope {
namespace {

using enum RunStatus;

const Program kRight = programWith(std::nullopt);
const Program kUnmarkedStart = programWith(Variant{Mistake::StartNotBody});
const RunResult kTooDeep{.status = Unsupported, .line = 7, .cause = Message{"too-deep"}};

Report onFirstSample(const RunResult& run) { return reportRun(Run::play(sample(0)).value(), run); }

std::string argumentOf(const Message& message) {
  const Argument& first = message.arguments.at(0);
  const int* number = std::get_if<int>(&first);
  return number != nullptr ? std::to_string(*number) : std::get<std::string>(first);
}

TEST(Report, SaysHowOneRunEnded) {
  struct Row {
    RunResult run;
    std::string_view verdict, headline, reason, hint;
  };
  const std::vector<Row> rows{
      {printing(9), "pass", "headline.right"},
      {printing("answer 9"), "pass", "headline.right-rejected"},
      {printing(8), "wrong", "headline.wrong"},
      {printing(""), "wrong", "headline.no-output"},
      {printing("None"), "wrong", "headline.no-answer"},
      {{.status = Crashed, .exitCode = 3}, "crash", "headline.crash", "cli.ending.exit 3"},
      {crashing("RecursionError"), "crash", "headline.crash", "", "hint.endless-recursion"},
      {{.status = TimeLimit, .limit = 2'500},
       "timeout",
       "headline.time-limit",
       "cli.ending.cpu 2.5",
       "hint.endless-loop"},
      {{.status = OutputLimit, .limit = 8},
       "timeout",
       "headline.output-limit",
       "cli.ending.output 8",
       "hint.endless-output"},
      {{.status = MemoryLimit, .limit = 512},
       "crash",
       "headline.memory-limit",
       "cli.ending.memory 512",
       "hint.memory"},
      {{.status = Unsupported, .cause = Message{"missing", {"numpy"}}},
       "unsupported",
       "headline.unsupported",
       "missing numpy"},
  };
  for (const Row& row : rows) {
    const Report report = onFirstSample(row.run);
    const std::optional<Message> reason = report.reason();
    const bool hasHint = report.failure && !report.failure->hints.empty();
    EXPECT_EQ(report.headline().code, row.headline);
    EXPECT_EQ(nameOf(report.verdict), row.verdict) << row.headline;
    EXPECT_EQ(reason ? reason->code + " " + argumentOf(*reason) : "", row.reason);
    EXPECT_EQ(hasHint ? report.failure->hints[0].code : "", row.hint);
    EXPECT_FALSE(report.failure && report.failure->variant) << row.headline;
  }
}

TEST(Report, ACompileErrorIsACrashWithItsDiagnostics) {
  const std::vector<Diagnostic> said{{{"verbatim", {"expected ';'"}}, 19}};
  const Report error = reportCompilation({CompileStatus::Error, said});
  EXPECT_EQ(error.verdict, Verdict::Crash);
  EXPECT_EQ(error.headline().code, "headline.compile-error");
  EXPECT_EQ(error.diagnostics.at(0).line, 19);
  EXPECT_EQ(reportCompilation({CompileStatus::Unsupported, said}).headline().code,
            "headline.unsupported");
}

TEST(Report, TheHeadlineSaysWhenAJudgeWouldRejectARightProgram) {
  const auto opening = [](const OpenedFile& file) {
    return hunted(
        [&](const Problem& problem) {
          RunResult run = kRight(problem);
          run.files = {file};
          return run;
        },
        {.cases = 5});
  };
  const Report reads = opening({"input.txt", 2});
  EXPECT_EQ(reads.verdict, Verdict::Pass);
  EXPECT_EQ(reads.headline().code, "headline.pass-rejected");
  ASSERT_EQ(reads.warnings.size(), 1U);
  EXPECT_EQ(reads.warnings[0].code(), "cli.check.reads-file");
  EXPECT_EQ(reads.warnings[0].line, 2);
  EXPECT_EQ(opening({"out.txt", 3, true}).warnings.at(0).code(), "cli.check.writes-file");
  EXPECT_EQ(opening({"./dev/stdin"}).headline().code, "headline.pass");
  EXPECT_TRUE(Hunt({}).report({{{"warning.system-pause"}}}).isRejected());
}

TEST(Report, UndefinedBehaviourWarnsOnceALineWithItsSmallestInput) {
  const Report report = hunted(
      [](const Problem& problem) {
        RunResult run = kRight(problem);
        run.undefinedBehaviour = {{{"verbatim", {"index 4"}}, 12}};
        return run;
      },
      {.cases = 10});
  EXPECT_EQ(report.headline().code, "headline.pass-warned");
  ASSERT_EQ(report.warnings.size(), 1U);
  EXPECT_EQ(report.warnings[0].message.code, "cli.check.undefined");
  EXPECT_EQ(report.warnings[0].input.value().size, 2);
}

TEST(Report, OneFaultOnSeveralLinesIsOneWarning) {
  const Report report = hunted(
      [](const Problem& problem) {
        RunResult run = kRight(problem);
        run.undefinedBehaviour = {{{"out-of-bounds", {"-1", "int[4]", "dx[-1]"}}, 12},
                                  {{"out-of-bounds", {"-1", "int[4]", "dy[-1]"}}, 13},
                                  {{"out-of-bounds", {"-1", "int[101]", "board[r][-1]"}}, 20}};
        return run;
      },
      {.cases = 10});
  ASSERT_EQ(report.warnings.size(), 2U);
  EXPECT_EQ(report.warnings[0].line, 12);
  EXPECT_EQ(report.warnings[1].line, 20);
}

TEST(Unsupported, AFewSuchCasesAreCountedAndNotBlamed) {
  const Report report = hunted(
      [](const Problem& problem) { return answerOf(problem) > 5'000 ? kTooDeep : kRight(problem); },
      {.cases = 120});
  EXPECT_EQ(report.verdict, Verdict::Unsupported);
  EXPECT_EQ(report.cases, 120);
  EXPECT_EQ(report.headline().code, "headline.partly-run");
  EXPECT_EQ(argumentOf(report.headline()), "119");
  EXPECT_EQ(report.reason().value().code, "too-deep");
  EXPECT_EQ(report.failure.value().run.line, 7);
}

TEST(Unsupported, SuchCasesDoNotHideAFailure) {
  const Report report = hunted([](const Problem& problem) {
    return answerOf(problem) > 12 ? kTooDeep : kUnmarkedStart(problem);
  });
  EXPECT_EQ(report.headline().code, "headline.wrong");
  EXPECT_EQ(report.failure.value().variant.value().mistake, Mistake::StartNotBody);
}

TEST(Unsupported, AProgramThatNeverRunsIsTriedOnTheSamplesOnly) {
  const Report report = hunted([](const Problem& /*problem*/) { return kTooDeep; });
  EXPECT_EQ(report.headline().code, "headline.unsupported");
  EXPECT_EQ(report.cases, 3);
}

TEST(Hunt, RunningOutOfMemoryIsReportedAsFound) {
  int runs = 0;
  const Report report = hunted([&](const Problem& /*problem*/) {
    ++runs;
    return RunResult{.status = MemoryLimit};
  });
  EXPECT_EQ(report.verdict, Verdict::Crash);
  EXPECT_EQ(runs, 1);
}

TEST(Hunt, AdvisesTheOtherRulesOnlyIfTheProgramDoesBetterUnderThem) {
  for (const RuleSet rules : kRuleSets) {
    const auto adviceFor = [&](const Program& program) {
      Hunt hunt({.rules = rules});
      while (!hunt.batch().empty()) {
        std::vector<RunResult> runs;
        for (const std::string& input : hunt.batch()) runs.push_back(program(parsed(input)));
        hunt.submit(runs);
      }
      return hunt.report().advisedRules;
    };
    const auto advice = adviceFor([&](const Problem& problem) {
      return problem.rules == rules ? crashing() : kRight(problem);
    });
    EXPECT_NE(advice.value(), rules);
    EXPECT_FALSE(adviceFor([](const Problem& /*problem*/) { return crashing(); }));
    EXPECT_FALSE(adviceFor([](const Problem& /*problem*/) { return printing(4); }));
  }
}

TEST(Hunt, TriesTheLastFailingInputFirst) {
  const Problem last = hunted(kUnmarkedStart).failure.value().problem;
  const Report again = hunted(kUnmarkedStart, {.firstGame = last});
  EXPECT_EQ(again.cases, 1);
  EXPECT_EQ(again.failure.value().problem, last);
  EXPECT_EQ(hunted(kRight, {.cases = 9, .firstGame = last}).cases, 9);
  EXPECT_EQ(Hunt({.rules = RuleSet::CodeTree, .firstGame = last}).batch().size(), 3U);
}

TEST(Hunt, OffersOtherSmallInputsThatFail) {
  const Failure failure = hunted(kUnmarkedStart).failure.value();
  std::set<int> sizes;
  for (const Problem& other : failure.others) {
    EXPECT_NE(other, failure.problem);
    EXPECT_NE(kUnmarkedStart(other).output, kRight(other).output);
    sizes.insert(other.size);
  }
  EXPECT_EQ(failure.others.size(), 8U);
  EXPECT_GE(sizes.size(), 3U);
}

TEST(Hunt, AFailurePredicateReplacesTheAnswers) {
  const Report report = hunted(
      [](const Problem& problem) { return problem.size > 10 ? crashing("overrun") : crashing(); },
      {.isFailure = [](const RunResult& run) { return run.errorOutput == "overrun"; }});
  EXPECT_EQ(report.failure.value().problem.size, 11);
  EXPECT_EQ(weightOf(report.failure.value().problem), 1);
}

}  // namespace
}  // namespace snakescope
