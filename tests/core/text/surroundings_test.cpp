// Cases among the things that people paste with them: the right answers or a warning, and never
// a silent misread.
#include <gtest/gtest.h>

#include <functional>

#include "pastes.hpp"
#include "steered_games.hpp"
#include "text/writer.hpp"

namespace snakescope::test {
namespace {

const std::string kShort = "7\n0\n1\n2 D\n";  // ends in second 9
const std::string kWithoutSize = kShort.substr(2);
const std::string kLink = "https://example.org/#v=1&n=8&a=1.4-3.5&m=4D7L9D";  // kFirst

void expectQuietly(const std::string& expected, const std::vector<std::string>& texts) {
  for (const std::string& text : texts) {
    EXPECT_EQ(answers(text), expected) << text;
    EXPECT_FALSE(warns(text)) << text << '\n' << notes(text);
  }
}

void expectWarned(const std::string& expected, const std::string& warning,
                  const std::vector<std::string>& texts) {
  for (const std::string& text : texts) {
    EXPECT_EQ(answers(text), expected) << text;
    EXPECT_NE(notes(text).find("warning " + warning), std::string::npos) << text << notes(text);
  }
}

TEST(Surroundings, WordsInFrontOfACase) {
  for (const char* words : {"How about this: ", "98%에서 틀린 입력: ", "[김뱀] [오전 9:05] ",
                            "<kim> ", "kim@pc:~/3190$ ", "3번째 시도) ", "이건요? ", "보세요:"}) {
    expectQuietly("9", {words + kShort, eachLine(kShort, words), words + joined(kShort, " / ")});
    expectQuietly("6", {words + kCodeTree, eachLine(kCodeTree, words)});
    expectQuietly("14 9 14", {between(kFirst, eachLine(kShort, words), "\n")});
  }
  expectQuietly("9", {"이거 " + joined(kShort, ", ") + "에서 틀려요", "1\n" + kShort,
                      "# 보드 9\n" + kShort, "오늘 방문자: 12\n" + kShort});
}

TEST(Surroundings, ASizeThatMayBeSomethingElseIsAWarning) {
  expectWarned(
      "9", "1 read.size-in-doubt(7)",
      {"T2 " + kShort, "문제 " + kShort, "3 번 틀린 입력: " + kShort,
       eachLine(kShort, "2024. 3. 9. 오후 3:11, 김뱀 : "), "7.\n" + kWithoutSize,
       "7)\n" + kWithoutSize, "7 -> 8\n" + kWithoutSize, "**7**\n" + kWithoutSize,
       "■ 7\n" + kWithoutSize, "7 명이 틀린 입력\n" + kWithoutSize, "7\n좋아요\n" + kWithoutSize});
  expectWarned("9=9", "1 read.size-in-doubt(7)", {"| 출력 | 9 | 7 |\n| 0 |\n| 1 |\n| 2 D |\n"});
}

TEST(Surroundings, NumbersInProseAreNotACase) {
  const std::string counter = "Total\n73\nToday\n0\nYesterday\n0\n";
  const std::string counterFirst = counter + "\n" + kFirst;
  for (const std::string& text :
       {counterFirst, kFirst + counter, kFirst + "\nsecond row col\n4 0 0\n5 0 1\n6 0 0\n",
        kFirst + "보드 상태\n```\n2 0 0\n0 1 0\n0 0 0\n```\n"}) {
    EXPECT_EQ(answers(text), "14") << text;
  }
  EXPECT_FALSE(warns(counterFirst));
  EXPECT_EQ(notes(counter), "error 1 read.no-case");
  expectWarned("0", "2 read.empty-case", {"second row col\n4 0 0\n"});
  expectQuietly("14 0", {kFirst + "\n예제 2\n4 0 0\n", kFirst + "\n4 0 0\n"});
}

TEST(Surroundings, SkippedOrdersAreAWarning) {
  expectWarned(
      "14", "10 read.skipped-order",
      {kFirst + "\nN이 7이고 2 D 하나만 있을 때도 틀려요", kFirst + "\nthen go R 3 and stop",
       kFirst + "\nsolve(7, [], [(2, 'D')])", kFirst + "\nq=v%3D1%26m%3D4D7L9D"});
  expectWarned("14", "2 read.skipped-order", {kLink + "\n[김뱀] [오전 9:05] 20L"});
  expectWarned("14", "8 read.skipped-order", {joined(kFirst, "\n") + " // or 10 L"});
  expectWarned("14", "10 read.skipped-line", {kFirst + "---\n2 D 오른쪽"});
  expectQuietly("14", {kFirst + "\n배열은 2D, 캐시는 L1", kFirst + "\nx = go(0, 0, 1, d) + f(0, d)",
                       kFirst + "\n방향 변환 횟수 L (1 ≤ L ≤ 100)"});
}

TEST(Surroundings, AnswersAreFoundPastFiller) {
  expectQuietly(
      "14=14",
      {kFirst + "출력\nCopy code\n14", kFirst + "예제 출력 2\n```\nplaintext\n복사\n14\n```",
       kFirst + "출력 1\n코드 복사\n14", "정답: 14\n\n입력:\n" + kFirst,
       kFirst + "답은 14가 나와야 합니다", "==> 2.in <==\n" + kFirst + "\n==> 2.ans <==\n14\n"});
  expectQuietly("14", {kFirst + "\n--- 2.out ---\n"});
  expectWarned("14", "12 read.stray-number(15)", {kFirst + "가\n나\n다\n정답: 15"});
}

TEST(Surroundings, ATableWithARowForEachLine) {
  const auto rows = [](const std::string& lines, const std::string& answer) {
    return eachLine(lines, "| ", " | |").replace(lines.find('\n') + 4, 1, " " + answer + " ");
  };
  expectQuietly("14=14 9=9",
                {"| Input | Output |\n|:--|:--|\n" + rows(kFirst, "14") + rows(kShort, "9")});
}

TEST(PastedLinks, ShownAndTargetAreOneCase) {
  const std::string shortened = kLink.substr(0, kLink.size() - 4);
  expectQuietly("14",
                {"[" + kLink + "](" + kLink + ")", "[" + shortened + "…](" + kLink + ")",
                 "<a href=\"" + kLink + "\" rel=\"noopener\">" + shortened + "...</a>",
                 "<" + kLink + "|" + kLink + ">", kLink + "&t=3을 보세요", kLink + "&t=3..."});
  expectQuietly("14 12", {kLink + " " + shortened});
  expectQuietly("14 14", {kLink + "\n" + kLink});
  expectQuietly("14=14", {kLink + "\n14"});
  expectQuietly("14 9", {kLink + "\n" + kShort});
}

TEST(PastedLinks, BrokenAnywhereAreNeverAnotherGame) {
  const auto problem = decodeLink(kLink).problem;
  for (const char* gap :
       {"\n", "\r\n> ", "\n\n", " ", "<wbr>", "\u200B", "<br>", "\"\n  + \"", "\n// ", "\\\n"}) {
    for (std::size_t at = kLink.find('#') + 1; at < kLink.size(); ++at) {
      const std::string text = std::string(kLink).insert(at, gap);
      const Paste paste = readPaste(text);
      EXPECT_TRUE(warns(text) || paste.cases.at(0).problem == problem) << text;
      for (const Case& entry : paste.cases) {
        EXPECT_TRUE(!entry.problem || entry.problem == problem) << text;
      }
    }
  }
  expectWarned("14", "1 link.joined",
               {replaced(kLink, "7L", "\n> 7L"), replaced(kLink, "-3", "\n-3"),
                replaced(replaced(kLink, "7L", "<wbr>7L"), "&a", "\n&a")});
  for (const char* ending : {"...", "…", "[…]", "(...)", " ...더보기", "9", "=\n", "-\n"}) {
    EXPECT_EQ(answers(kLink + ending), "-") << ending;
  }
}

using Wrapper = std::function<std::string(const std::string&)>;

Wrapper around(const std::string& before, const std::string& after = "") {
  return [=](const std::string& text) { return before + text + after; };
}

Wrapper margin(const std::string& before, const std::string& after = "") {
  return [=](const std::string& text) { return eachLine(text, before, after); };
}

Wrapper inLine(const std::string& before, const std::string& gap, const std::string& after) {
  return [=](const std::string& text) { return before + joined(text, gap) + after + "\n"; };
}

// "@" stands for a random number.
const std::vector<Wrapper> kWrappers{around(""),
                                     around("@%에서 틀리는 입력: "),
                                     around("@ 번 제출한 입력: "),
                                     around("TC@ "),
                                     around("@.\n"),
                                     around("@) "),
                                     around("Case #@:\n"),
                                     around("[김뱀] [오후 3:@] "),
                                     around("```\n", "```\n"),
                                     around("$ cat > @.in <<EOF\n", "EOF\n"),
                                     around("==> @.in <==\n"),
                                     around("| 입력 |\n|--|\n| ", " |\n"),
                                     margin("> "),
                                     margin("# "),
                                     margin("heredoc> "),
                                     margin("[김뱀] [오후 3:@] "),
                                     margin("@:07:31 INFO read: "),
                                     margin("@ | "),
                                     margin("@\t"),
                                     margin("+"),
                                     margin("<p>", "</p>"),
                                     margin("print(\"", "\")"),
                                     inLine("이것도요 ", " / ", " 에서 틀려요"),
                                     inLine("@번 반례: ", " ", "입니다."),
                                     inLine("data@ = \"", "\\n", "\""),
                                     inLine("| @ | ", "<br>", " |"),
                                     [](const std::string& text) {
                                       const std::string link =
                                           encodeLink(readPaste(text).cases.at(0).problem.value());
                                       return "여기요(https://example.org/" + link + "&t=@)\n";
                                     }};

const std::vector<std::string> kNoise{"",
                                      "\n",
                                      "----\n",
                                      "전체\n@\n오늘\n0\n어제\n0\n",
                                      "조회수 @\n",
                                      "댓글\n@\n",
                                      "@\n",
                                      "@ 명이 좋아합니다\n",
                                      "2024. 3. @. 21:40\n",
                                      "(t, r, c)\n@ 0 0\n",
                                      "메모리 @ KB\t시간 0 ms\n",
                                      "@ 초\t128 MB\n",
                                      "1 2 3 4 5 다음\n",
                                      "dx = [0, 1, 0, -1]\ncount = @\n",
                                      "real\t0m0.0@s\n",
                                      "이전 글: 뱀과 사다리 @\n"};

TEST(Surroundings, NeverMisleadSilently) {
  SteeredGames games(13);
  const auto pick = [&](const auto& choices) {
    return choices[static_cast<std::size_t>(games.below(static_cast<int>(choices.size())))];
  };
  int readRightly = 0;
  constexpr int kRounds = 3000;
  for (int round = 0; round < kRounds; ++round) {
    std::vector<std::optional<Problem>> problems;
    std::string text = pick(kNoise);
    for (int left = 1 + games.below(2); left > 0; --left) {
      // Official cases only, as any other draws a warning of its own. Those without apples are the
      // easiest to misread.
      Problem problem;
      while (!isOfficial(problem) || warns(writeProblem(problem))) {
        problem = games.next(games.below(4) == 0 ? RuleSet::CodeTree : RuleSet::Classic);
        if (games.below(2) == 0) problem.apples.clear();
      }
      text += pick(kWrappers)(writeProblem(problem)) + pick(kNoise) + pick(kNoise);
      problems.emplace_back(problem);
    }
    text = replaced(text, "@", std::to_string(1 + games.below(12)));

    std::vector<std::optional<Problem>> read;
    for (const Case& entry : readPaste(text).cases) read.push_back(entry.problem);
    readRightly += read == problems ? 1 : 0;
    ASSERT_TRUE(read == problems || warns(text)) << text << '\n' << notes(text);
  }
  EXPECT_GT(readRightly, kRounds * 2 / 3);  // warning of everything is no solution
}

}  // namespace
}  // namespace snakescope::test
