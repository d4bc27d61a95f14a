// Share links, and judge format.
#include <gtest/gtest.h>

#include "pastes.hpp"
#include "steered_games.hpp"
#include "text/writer.hpp"

namespace snakescope::test {
namespace {

struct Frozen {
  const char* link;
  const char* input;
  LinkView view;
};

// Links like these are out in the world. Add to the list, and never change it.
const std::vector<Frozen> kFormatOne{
    {"#v=1&n=6&a=3.4-2.5-5.3&m=3D15L17D&t=9", "6/3/3 4/2 5/5 3/3/3 D/15 L/17 D/", {.second = 9}},
    {"#v=1&p=codetree&n=3&a=&m=R2D2", "3 0 2/R 2/D 2/", {}},
    {"#v=1&n=2&a=&m=", "2/0/0/", {}},
    {"#v=1&n=2&a=1.2-2.2-2.1&m=1D2D3D&t=4&phase=collide&mistake=tail-first&variant=1&lang=ko"
     "&embed=1&autoplay=1&loop=1",
     "2/3/1 2/2 2/2 1/3/1 D/2 D/3 D/",
     {4, "collide", "tail-first", 1, "ko", true, true, true}},
    {"#v=1&n=2&a=&m=&codelang=python&code=eJwrKMrMK9Ew0gQADhcCsQ",
     "2/0/0/",
     {.code = "eJwrKMrMK9Ew0gQADhcCsQ", .codeLanguage = "python"}},
};

std::string faultOf(std::string_view link) {
  const DecodedLink decoded = decodeLink(link);
  return decoded.problem ? "accepted" : describe(decoded.notes);
}

TEST(Links, FormatOneIsFrozen) {
  for (const auto& [link, input, view] : kFormatOne) {
    const DecodedLink decoded = decodeLink(link);
    ASSERT_TRUE(decoded.problem) << link;
    EXPECT_EQ(writeProblem(*decoded.problem), replaced(input, "/", "\n"));
    EXPECT_EQ(decoded.view, view) << link;
    EXPECT_EQ(encodeLink(*decoded.problem, view), link);
  }
}

TEST(Links, EveryProblemSurvivesALinkAndJudgeFormat) {
  SteeredGames games(6);
  for (int round = 0; round < 400; ++round) {
    const Problem problem = games.next(round % 2 == 0 ? RuleSet::Classic : RuleSet::CodeTree);
    const LinkView view{.second = games.below(50), .loop = games.below(2) == 0};
    const std::string link = "https://example.org/a?b=1" + encodeLink(problem, view);
    ASSERT_EQ(decodeLink(link).problem, problem);
    ASSERT_EQ(decodeLink(link).view, view);
    ASSERT_EQ(readPaste(link).cases.at(0).problem, problem);
    ASSERT_EQ(readPaste(link).cases.at(0).link, view);
    ASSERT_EQ(readPaste(writeProblem(problem)).cases.at(0).problem, problem);
  }
}

TEST(Links, TheLargestOfficialInputFitsInAChatMessage) {
  Problem problem{.size = 100};
  for (int index = 0; index < 100; ++index) {
    problem.apples.push_back(
        {index < 50 ? 100 : 100 - index / 2, index < 50 ? 100 - index : 100 - index % 2});
    problem.turns.push_back({9901 + index, Side::Right});
  }
  ASSERT_TRUE(isOfficial(problem));
  EXPECT_LT(encodeLink(problem, {.second = 10'000}).size(), 1500U);
}

TEST(Links, ToleratesOrderEscapesAndUnknownKeys) {
  const auto problem = decodeLink("#v=1&n=5&a=1.2-3.4&m=2D").problem;
  for (const char* link : {"m=2D&a=1.2-3.4&n=5&v=1", "#v=1&n=5&a=1%2E2%2d3.4&m=2D",
                           "#v=1&amp;n=5&amp;a=1.2-3.4&amp;m=2D", "#v=1&p=3190&n=5&a=1.2-3.4&m=2D",
                           "#v=1&n=5&utm=x&a=1.2-3.4&m=2D&&zoom"}) {
    EXPECT_EQ(decodeLink(link).problem, problem) << link;
  }
}

TEST(Links, TheSecondIsClampedAndOddOptionsAreDropped) {
  EXPECT_EQ(decodeLink("#v=1&n=5&a=&m=&t=-3").view.second, 0);
  EXPECT_EQ(decodeLink("#v=1&n=5&a=&m=&t=99999999999").view.second, limits::kSeconds);
  EXPECT_EQ(decodeLink("#v=1&n=5&a=&m=&lang=<b>&embed=yes").view, LinkView{});
}

TEST(Links, ASentenceStuckToTheEndCostsNothing) {
  const std::string link = "#v=1&n=5&a=1.2&m=2D";
  const auto problem = decodeLink(link).problem;
  for (const char* ending :
       {".", ").", ",", "!", "을", "%EC%97%90%EC%84%9C", "%20%EB%B4%90", "%22"}) {
    EXPECT_EQ(decodeLink(link + ending).problem, problem) << ending;
    EXPECT_EQ(decodeLink(link + "&t=3" + ending).problem, problem) << ending;
    EXPECT_EQ(decodeLink(link + "&t=3" + ending).view.second, 3) << ending;
    EXPECT_EQ(decodeLink(link + "&lang=ko" + ending).view.language, "ko") << ending;
  }
  EXPECT_EQ(decodeLink(link + "&t=x").problem, problem);
  EXPECT_EQ(describe(decodeLink(link + "&t=x").notes), "warning 1 link.no-second(x)");
}

TEST(Links, DamageIsNamed) {
  EXPECT_EQ(faultOf(""), "error 1 link.missing-key(v)");
  EXPECT_EQ(faultOf("#v=2&n=5&a=&m="), "error 1 link.unknown-version(2)");
  EXPECT_EQ(faultOf("#v=1&n=5&a=1.2"), "error 1 link.missing-key(m)");
  EXPECT_EQ(faultOf("#v=1&n=5&n=6&a=&m="), "error 1 link.key-twice(n)");
  EXPECT_EQ(faultOf("#v=1&p=other&n=5&a=&m="), "error 1 link.damaged(p,other)");
  EXPECT_EQ(faultOf("#v=1&n=5x&a=&m="), "error 1 link.damaged(n,5x)");
  EXPECT_EQ(faultOf("#v=1&n=5&a=1.2-3&m="), "error 1 link.damaged(a,3)");
  EXPECT_EQ(faultOf("#v=1&n=5&a=&m=2D1"), "error 1 link.damaged(m,1)");
  EXPECT_EQ(faultOf("#v=1&n=5&a=&m=R2"), "error 1 link.damaged(m,R2)");
  EXPECT_EQ(faultOf("#v=1&n=5&a=&m=2D..."), "error 1 link.damaged(m,...)");
  EXPECT_EQ(faultOf("#v=1&n=5&a=&m=2D%E2%80%A6"), "error 1 link.damaged(m,%E2%80%A6)");
  EXPECT_EQ(faultOf("#v=1&n=5&a=&m=2D%203L"), "error 1 link.damaged(m,%203L)");
}

TEST(Links, AreValidatedLikeTypedCases) {
  EXPECT_EQ(faultOf("#v=1&n=1001&a=&m="), "error 1 read.over-limit(term.size,1000,1001)");
  EXPECT_EQ(faultOf("#v=1&n=5&a=6.1&m="), "error 1 read.apple-off-board(6.1,5)");
  EXPECT_EQ(describe(decodeLink("#v=1&n=5&m=1D").notes), "warning 1 link.no-apples");
}

}  // namespace
}  // namespace snakescope::test
