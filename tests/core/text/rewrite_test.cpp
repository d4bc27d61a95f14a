// Writing an edited case back into its paste.
#include "text/paste/rewrite.hpp"

#include <gtest/gtest.h>

#include "pastes.hpp"
#include "short_games.hpp"
#include "steered_games.hpp"
#include "text/writer.hpp"

namespace snakescope::test {
namespace {

using Wrapping = std::string (*)(const std::string&);

const std::vector<Wrapping> kWrappings{
    [](const std::string& text) { return text; },
    [](const std::string& text) { return eachLine(text, "", "\r"); },
    [](const std::string& text) { return eachLine(text, "", "\n"); },
    [](const std::string& text) { return "뱀 반례\n" + eachLine(text, "// ") + "// 답: 3\n"; },
    [](const std::string& text) { return "run(\"" + joined(text, "\\n") + "\");"; },
    [](const std::string& text) { return "['" + joined(text, "', '") + "']"; },
    [](const std::string& text) { return "| " + joined(text, "<br>") + " | 3 |"; },
    [](const std::string& text) { return joined(text, " / "); },
};

std::string rewritten(const std::string& text, std::size_t index, const Problem& problem) {
  return rewriteCase(text, std::nullopt, index, problem).value_or("refused");
}

TEST(Rewrite, KeepsTheWrapping) {
  SteeredGames games(7);
  for (int round = 0; round < 60; ++round) {
    const RuleSet rules = round % 2 == 0 ? RuleSet::Classic : RuleSet::CodeTree;
    const Problem before = games.next(rules);
    const Problem after = games.next(rules);
    for (const Wrapping wrap : kWrappings) {
      ASSERT_EQ(rewritten(wrap(writeProblem(before)), 0, after), wrap(writeProblem(after)));
    }
  }
}

TEST(Rewrite, LeavesTheRestOfThePasteAlone) {
  const std::string above = "예제 1\n" + kFirst + "답: 14\n\n5\n1\n9 9\n\n예제 3\n";
  const std::string below = "답: 5\n\n" + kCodeTree;
  EXPECT_EQ(rewritten(above + kSecond + below, 2, classic("n=4&a=2.2&m=1D")),
            above + "4\n1\n2 2\n1\n1 D\n" + below);
}

TEST(Rewrite, RemarksStayWithTheirLines) {
  EXPECT_EQ(rewritten("5 # N\n2 # K\n1 2 # a\n1 3 # b\n1 # L\n2 D # c\n", 0,
                      classic("n=6&a=1.3-4.4&m=2D")),
            "6 # N\n2 # K\n1 3 # b\n4 4\n1 # L\n2 D # c\n");
}

TEST(Rewrite, ALinkStaysALink) {
  EXPECT_EQ(
      rewritten("see https://example.org/#v=1&n=5&a=&m=2D&t=3 now", 0, classic("n=5&a=2.2&m=2D")),
      "see https://example.org/#v=1&n=5&a=2.2&m=2D&t=3 now");
}

TEST(Rewrite, IgnoredTurnLinesStayIgnored) {
  EXPECT_EQ(rewritten("5\n0\n1\n2 D\n4 L\n", 0, classic("n=5&a=&m=2D3D")),
            "5\n0\n2\n2 D\n3 D\n4 L\n");
}

TEST(Rewrite, RefusesWhatItCannotDo) {
  EXPECT_EQ(rewritten(kFirst, 1, classic("n=4&a=&m=")), "refused");
  EXPECT_EQ(rewritten("5\n1\n9 9\n1\n2 D\n", 0, classic("n=4&a=&m=")), "refused");
}

}  // namespace
}  // namespace snakescope::test
