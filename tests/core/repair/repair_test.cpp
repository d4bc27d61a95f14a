// The search's order and its promises, with a host that only pretends to run programs.
#include "repair/repair.hpp"

#include <gtest/gtest.h>

#include <functional>

#include "game/run.hpp"
#include "text/paste.hpp"

namespace snakescope::repair {
namespace {

// A program whose answer is off by what `error` says of its text and the true answer.
using Error = std::function<int(const Work& work, int answer)>;

constexpr const char* kSource =
    "public class Main {\n  void play(int x, int n) {\n    while (true) {\n"
    "      if (x > n) break;\n      if (x < 0) break;\n    }\n  }\n}\n";

WorkResult perform(const Work& work, const Error& error) {
  // Refusing the driver makes each edit a work of its own.
  if (work.source.find("void play") == std::string::npos) return {{CompileStatus::Error}};
  WorkResult result{{CompileStatus::Ok}};
  for (const std::string& input : work.inputs) {
    const int answer = Run::play(*readPaste(input).cases.at(0).problem)->answer();
    result.runs.push_back({.output = std::to_string(answer + error(work, answer))});
  }
  return result;
}

Report reportOn(const Error& error) {
  Hunt hunt({.cases = 10});
  while (!hunt.batch().empty()) {
    hunt.submit(perform({Purpose::Judge, kSource, hunt.batch()}, error).runs);
  }
  return hunt.report({});
}

// The host runs out of time after so many works.
Fix fixFor(const Error& error, int works) {
  Repair repair({kSource, source::Language::Java}, reportOn(error), {}, {});
  while (const Work* work = repair.work()) {
    if (--works < 0) repair.wrapUp();
    repair.submit(perform(*work, error));
  }
  return repair.fix();
}

bool has(const Work& work, const char* text) { return work.source.find(text) != std::string::npos; }

TEST(Repair, OffersAnEditThatPassesOnTwoSeeds) {
  const Fix fix = fixFor([](const Work& work, int) { return has(work, "x >= n") ? 0 : 1; }, 9999);
  ASSERT_EQ(fix.state, FixState::Found);
  EXPECT_EQ(fix.changes.at(0).line, 4);
  EXPECT_EQ(std::get<int>(fix.outcome->arguments.at(0)), kDefaultCases + kDefaultPackSize);
  EXPECT_EQ(fix.source, std::string(kSource).replace(fix.original.find("> n"), 1, ">="));
}

TEST(Repair, GoesOnFromAnEditThatFixesOneOfTwoBugs) {
  const auto error = [](const Work& work, int answer) {
    return has(work, answer % 2 == 0 ? "x >= n" : "x <= 0") ? 0 : 1;
  };
  const Fix fix = fixFor(error, 9999);
  ASSERT_EQ(fix.state, FixState::Found);
  EXPECT_EQ(fix.changes.at(0).line, 4);
  EXPECT_EQ(fix.changes.at(1).line, 5);
}

TEST(Repair, CallsAFirstStepNoFix) {
  const auto error = [](const Work& work, int answer) {
    return has(work, "x >= n") && answer != 13 ? 0 : 1;
  };
  const Fix fix = fixFor(error, 300);
  EXPECT_EQ(fix.state, FixState::Partial);
  EXPECT_EQ(fix.changes.at(0).line, 4);
}

TEST(Repair, OffersNothingThatOnlyTheSieveHasSeenPass) {
  const auto error = [](const Work& work, int) {
    return work.purpose == Purpose::Sieve && has(work, "x >= n") ? 0 : 1;
  };
  const Fix fix = fixFor(error, 300);
  EXPECT_EQ(fix.state, FixState::None);
  EXPECT_EQ(fix.source, "");
}

TEST(Repair, DoesNotSearchAVeryLongProgram) {
  const Report report = reportOn([](const Work&, int) { return 1; });
  const Repair repair({std::string(2000, '\n') + kSource, source::Language::Java}, report, {}, {});
  EXPECT_EQ(repair.work(), nullptr);
  EXPECT_EQ(repair.fix().outcome->code, "fix.too-long");
}

}  // namespace
}  // namespace snakescope::repair
