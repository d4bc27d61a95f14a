// Several cases in one paste, and the answers stated beside them.
#include <gtest/gtest.h>

#include "pastes.hpp"

namespace snakescope::test {
namespace {

void expectAnswers(const std::string& expected, const std::vector<std::string>& texts) {
  for (const std::string& text : texts) EXPECT_EQ(answers(text), expected) << text;
}

TEST(SeveralCases, AreSplitWhateverStandsBetween) {
  expectAnswers("14 5",
                {kFirst + kSecond, kFirst + "\n" + kSecond, kFirst + "----\n" + kSecond,
                 "#1\n" + kFirst + "#2\n" + kSecond, "2\n" + kFirst + kSecond,
                 "2\n\n" + kFirst + "\n" + kSecond, eachLine(kFirst + kSecond, "", "\n"),
                 joined(kFirst + kSecond, " "), joined(kFirst, " ") + "\n" + joined(kSecond, " ")});
  expectAnswers("3 4", {"3\n0\n0\n4\n0\n0\n"});
  expectAnswers("6 14 6", {kCodeTree + kFirst + kCodeTree});
}

TEST(SeveralCases, AProblemPage) {
  expectAnswers("14=14 5=5",
                {"3190번\n시간 제한\t메모리 제한\n1 초\t128 MB\t70000\t40.5%\n입력\n"
                 "보드의 크기 N이 주어진다. (2 ≤ N ≤ 100)\n출력\n끝나는 시각을 출력한다.\n\n"
                 "예제 입력 1  복사\n" +
                 kFirst + "예제 출력 1  복사\n14\n예제 입력 2  복사\n" + kSecond +
                 "예제 출력 2  복사\n5\n출처\nOlympiad > 2005 > #2\n"});
  expectAnswers("6=6 0=0", {"1 ≤ N ≤ 100\n0 ≤ K ≤ 1,000\n\n예제1\n입력:\n\n" + kCodeTree +
                            "\n출력:\n\n6\n\n예제2\n입력:\n3 0 0\n출력:\n0\n시간 제한: 1000ms\n"});
  expectAnswers("14 5=5", {"예제 입력 1 " + joined(kFirst, " ") + " 예제 입력 2 " +
                           joined(kSecond, " ") + " 예제 출력 2 5"});
}

TEST(SeveralCases, TablesAndTestCode) {
  const auto both = [](const std::string& lineBreak, const std::string& row) {
    const auto fill = [&](const std::string& input, const char* answer) {
      return replaced(replaced(row, "IN", joined(input, lineBreak)), "OUT", answer);
    };
    return fill(kFirst, "14") + fill(kSecond, "5");
  };
  expectAnswers("14=14 5=5", {"| 입력 | 출력 |\n|---|---|\n" + both("<br>", "| IN | OUT |\n"),
                              both("<br>", "| 1 | IN | OUT |\n"),
                              both("<br>", "<tr><td>IN</td><td>OUT</td></tr>"),
                              both("\n", "IN\tOUT\n"), both("\\n", "assert solve(\"IN\") == OUT\n"),
                              both("\\n", R"({"input": "IN\n", "output": "OUT\n"},)"),
                              both("\n  ", "- input: |\n  IN\n  expected: OUT\n"),
                              both("\n", "```\nIN\n```\n```\nOUT\n```\n")});
}

TEST(StatedAnswers, BelowOneCase) {
  for (const char* answer : {"14", "\n14", "-> 14", ">> 14", "답 : 14", "답은 14입니다.",
                             "Expected output:\n14", "**출력**\n```\n14\n```", "정답: 14초"}) {
    EXPECT_EQ(answers(kFirst + answer), "14=14") << answer;
  }
  for (const char* answer : {" 출력 14", " (답 14)", " => 14", " 14"}) {
    EXPECT_EQ(answers(joined(kFirst, "\n") + answer), "14=14") << answer;
  }
}

TEST(StatedAnswers, TheRightOneIsPreferredToWhatAProgramPrinted) {
  for (const char* answer : {"출력: 9\n정답: 14", "정답: 14\n내 출력: 9", "정답 14 출력 9",
                             "정답: 14, 출력: 9", "출력 9 정답 14", "expected: 14, got 9"}) {
    EXPECT_EQ(answers(kFirst + answer), "14=14") << answer;
  }
}

TEST(StatedAnswers, GoToTheirOwnCases) {
  expectAnswers(
      "14=14 5=5",
      {kFirst + "\n14\n\n" + kSecond + "\n5\n", "14\n\n" + kFirst + "\n5\n\n" + kSecond,
       kFirst + "14\n" + kSecond + "5\n", eachLine(kFirst + "14\n" + kSecond + "5\n", "", "\n"),
       kFirst + "\n" + kSecond + "\n출력\n14\n5\n", kFirst + "// 14\n\n" + kSecond + "// 5\n",
       "1.\n" + kFirst + "답 14\n2.\n" + kSecond + "답 5\n"});
}

TEST(StatedAnswers, AboveTheirCasesAreNotShiftedByAFooter) {
  const auto expectWith = [](const std::string& footer) {
    expectAnswers("14=14 5=5", {"답 14\n" + kFirst + "\n답 5\n" + kSecond + footer,
                                "14\n\n" + kFirst + "\n5\n\n" + kSecond + footer});
    expectAnswers("14=15 5=5", {"답 15\n" + kFirst + "\n답 5\n" + kSecond + footer});
  };
  expectWith("\n3\n");
  expectWith("\n공감\n3\n댓글\n0\n");
  expectAnswers("14=14 5=5", {"7\n\n" + kFirst + "\n14\n\n" + kSecond + "\n5\n"});
}

TEST(StatedAnswers, AreNotTheNumbersOfTheCases) {
  const auto expectWith = [](const std::string& gap) {
    const auto numbered = [&](const std::string& first, const std::string& second) {
      return "1" + gap + first + "\n2" + gap + second + "3" + gap + kCodeTree;
    };
    expectAnswers("14 5 6", {numbered(kFirst, kSecond)});
    expectAnswers("14=14 5=5 6", {numbered(kFirst + "답 14\n", kSecond + "\n5\n")});
    expectAnswers("14=2 5 6", {numbered(kFirst + "2\n", kSecond)});
    expectAnswers("14 - 6", {numbered(kFirst, replaced(kSecond, "3 D", "3 ?"))});
  };
  for (const char* gap : {"\n", "\n\n", "\n입력\n"}) expectWith(gap);
  expectAnswers("14=1 5=2 6", {kFirst + "1\n\n" + kSecond + "2\n\n" + kCodeTree});
}

TEST(StatedAnswers, AreCompared) {
  EXPECT_EQ(notes(kFirst + "\n14"), "note 10 read.stated-agrees(14,14)");
  EXPECT_EQ(notes(kFirst + "\n15"), "warning 10 read.stated-differs(15,14)");
}

TEST(StatedAnswers, AFarNumberBelongsToNoCase) {
  EXPECT_EQ(notes(kFirst + "댓글\n3\n"),
            "note 9 read.skipped-line(댓글,9)\nnote 10 read.stray-number(3)");
}

TEST(SeveralCases, ABrokenOneDoesNotHideItsNeighbours) {
  for (const std::string& broken :
       {replaced(kFirst, "8\n2", "8\n3"), replaced(kFirst, "8\n2", "8\n1"),
        replaced(kFirst, "3\n4 D", "4\n4 D"), replaced(kFirst, "7 L", "7 ?"),
        std::string("8\n2\n1 4\n"), std::string("8\n1\n1 4\n2\n")}) {
    expectAnswers("5 - 5", {between(kSecond, broken), between(kSecond, broken, "\n")});
  }
}

TEST(SeveralCases, LeftoversAreNeverACase) {
  // Each ends in lines that would be a whole case on their own.
  expectAnswers("-", {"9\n1\n5\n0\n1\n3 D\n", "9\n3\n2\n1\n1 2\n1\n3 D\n",
                      "9\n3\n1 3\n5\n1\n2 2\n1\n3 D\n", "9 2 1\n3 1 1\n2 2\nR 1\n"});
  expectAnswers("14 -", {kFirst + "9\n3\n2\n1 3\n3 3\n1\n2 D\n"});
}

}  // namespace
}  // namespace snakescope::test
