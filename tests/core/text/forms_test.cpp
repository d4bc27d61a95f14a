// The forms in which people hold an input.
#include <gtest/gtest.h>

#include "pastes.hpp"

namespace snakescope::test {
namespace {

// Each text must read as exactly the case that `clean` is.
void expectForms(const std::string& clean, const std::vector<std::string>& texts) {
  const std::optional<Problem> problem = readPaste(clean).cases.at(0).problem;
  ASSERT_TRUE(problem);
  for (const std::string& text : texts) {
    const Paste paste = readPaste(text);
    ASSERT_EQ(paste.cases.size(), 1U) << text << '\n' << notes(text);
    EXPECT_EQ(paste.cases[0].problem, problem) << text << '\n' << notes(text);
    EXPECT_FALSE(paste.cases[0].stated) << text;
  }
}

void expectInBothRuleSets(std::vector<std::string> (*formsOf)(const std::string&)) {
  for (const std::string& clean : {kFirst, kCodeTree, std::string("3\n0\n0\n")}) {
    expectForms(clean, formsOf(clean));
  }
}

TEST(Forms, CleanInputNeedsNoNotes) {
  EXPECT_EQ(answers(kFirst) + notes(kFirst), "14");
  EXPECT_EQ(answers(kCodeTree) + notes(kCodeTree), "6");
}

TEST(Forms, WhiteSpace) {
  expectInBothRuleSets([](const std::string& text) -> std::vector<std::string> {
    return {joined(text, "\n"),
            "\uFEFF" + eachLine(text, "", " \r"),
            joined(text, "\r"),
            joined(text, "\r\r\n"),
            eachLine(text, "  ", "\n"),
            replaced(text, " ", "\t"),
            replaced(text, " ", "\u00A0"),
            eachLine(text, "\u200B", "\u200B"),
            joined(text, "↵"),
            eachLine(text, "\x1B[1;32m", "\x1B[0m")};
  });
}

TEST(Forms, CommentsAndQuotations) {
  expectInBothRuleSets([](const std::string& text) -> std::vector<std::string> {
    return {eachLine(text, "# "),   eachLine(text, "//"),
            eachLine(text, "-- "),  eachLine(text, "> "),
            eachLine(text, ">> "),  eachLine(text, "- "),
            "/* " + text + "*/",    "/**\n" + eachLine(text, " * ") + " */",
            "'''\n" + text + "'''", "\"\"\"" + text + "\"\"\""};
  });
}

TEST(Forms, StringsInCode) {
  expectInBothRuleSets([](const std::string& text) -> std::vector<std::string> {
    return {"sys.stdin = StringIO('" + joined(text, "\\n") + "')",
            "String s =\n" + eachLine(text, "  + \"", "\\r\\n\"") + ";",
            "const text = `" + text + "`.trim();",
            "auto text = R\"(\n" + text + ")\";",
            "[\"" + joined(text, "\", \"") + "\"]",
            "printf '" + joined(text, "\\n") + "' | python3 3190.py",
            "./a.out <<EOF\n" + text + "EOF\n"};
  });
}

TEST(Forms, MarkdownAndHtml) {
  expectInBothRuleSets([](const std::string& text) -> std::vector<std::string> {
    return {"## 반례 3\n\n```text\n" + text + "```\n", eachLine(text, "`", "`"),
            eachLine(text, "", "<br />"),
            eachLine(replaced(text, " ", "&nbsp;"), "<p class=\"a1\"><span>", "</span></p>"),
            "<pre id=\"sample-input-1\">" + text + "</pre>"};
  });
}

TEST(Forms, Headings) {
  expectInBothRuleSets([](const std::string& text) -> std::vector<std::string> {
    return {"입력: " + text,
            "반례) " + text,
            "[Input]\n" + text,
            "#1\n" + text,
            "Case #2:\n" + text,
            "2)\n" + text,
            "3190\n" + text,
            "3190 뱀\n" + text,
            "2024. 3. 9. 21:40\n" + text + "\n댓글 2\n",
            "2024/03/09\n\n" + text,
            "1\n2\n3\n4\n5\n6\n7\n8\n9\n" + text + "cs\n"};
  });
}

TEST(Forms, OtherLayouts) {
  expectForms(kFirst, {joined(kFirst, " "), joined(kFirst, " / "), joined(kFirst, ", "),
                       replaced(kFirst, " ", "\n"), replaced(kFirst, " ", ","),
                       replaced(kFirst, "8\n2", "8 2"), replaced(kFirst, "4 D", "4D"),
                       eachLine(replaced(kFirst, " ", "\",\""), "\"", "\""),
                       "8\n\n2\n1 4\n3 5\n\n3\n4 D\n7 L\n9 D\n",
                       "８\n２\n１　４\n３　５\n３\n４　Ｄ\n７　Ｌ\n９　Ｄ\n",
                       "1. 8\n2. 2\n3. 1 4\n4. 3 5\n5. 3\n6. 4 D\n7. 7 L\n8. 9 D\n",
                       "[8, 2, [1, 4], [3, 5], 3, [4, 'D'], [7, 'L'], [9, 'D']]",
                       "이 입력 " + joined(kFirst, " ") + " 에서 틀립니다"});
  expectForms(kCodeTree, {joined(kCodeTree, " / "), replaced(kCodeTree, "R 1", "R1")});
}

TEST(Forms, LabelsAndRemarks) {
  expectForms(kFirst,
              {"N = 8\nK = 2\n1 4\n3 5\nL = 3\n4 D\n7 L\n9 D\n",
               "보드 크기: 8\n사과 개수: 2\n위치\n(1, 4)\n(3, 5)\n회전 횟수: 3\n4 D\n7 L\n9 D\n",
               "8 // 8x8\n2 # 사과 2개\n1 4\n3 5\n3 <- L\n4 D (4초 뒤)\n7 L\n9 D\n",
               "8 크기\n2 사과\n1 4 사과\n3 5 사과\n3 회전\n4 D 오른쪽\n7 L 왼쪽\n9 D 끝\n",
               "# 보드\n8\n# 사과 2개\n2\n1 4\n3 5\n# 회전\n3\n4 D\n7 L\n9 D\n"});
}

const std::string kCppProgram = R"(#include <cstdio>
int dr[] = {
  0, 1, 0, -1
};
int step[4][2] = {
  {0, 1},
  {1, 0},
};
// 0 1 2 3
// 1: apple, 2: snake
int main() {
  n = 0;
  k = 0;
  switch (c) {
    case 'L': d = (d + 3) % 4;
  }
}
)";

const std::string kPythonProgram = R"(ans = 0
TURN = {
    'R': (0, 1),
    'D': (1, 0),
    1: 'L',
    2: 'U',
}
# 1. 머리를 옮긴다
# 2. 사과를 확인한다
result = 1
print(ans)
)";

TEST(Forms, WholeSourceFiles) {
  expectForms(
      kFirst,
      {kCppProgram + "/*\n" + kFirst + "*/\n", eachLine(kFirst, "// ") + kCppProgram,
       "'''\n" + kFirst + "'''\n" + kPythonProgram, kPythonProgram + eachLine(kFirst, "# ")});
  EXPECT_EQ(notes(kCppProgram), "error 1 read.no-case");
  EXPECT_EQ(notes(kPythonProgram), "error 1 read.no-case");
}

TEST(Forms, Links) {
  const std::string link = "#v=1&n=8&a=1.4-3.5&m=4D7L9D";
  expectForms(kFirst, {link, link.substr(1), "127.0.0.1:8000/" + link,
                       "Look at https://example.org/" + link + ".",
                       "[보기](https://example.org/" + link + "&t=3)",
                       "<iframe src=\"https://example.org/" + replaced(link, "&", "&amp;") +
                           "\" width=\"640\" height=\"480\"></iframe>"});
}

TEST(Forms, WhatWasSkippedOrRespelledIsNoted) {
  EXPECT_EQ(notes("제목\n본문\n" + kFirst + "끝\n"),
            "note 1 read.skipped-lines(제목…,2)\nnote 11 read.skipped-line(끝,11)");
  EXPECT_EQ(notes(kFirst + "\n1 2\n"), "warning 10 read.skipped-line(1 2,10)");
  EXPECT_EQ(notes(eachLine(kFirst, "# ")), "note 1 read.marks");
  EXPECT_EQ(notes(joined(kFirst, "\\n")), "note 1 read.escapes");
  EXPECT_EQ(notes(joined(kFirst, "<br>")), "note 1 read.html");
  EXPECT_EQ(notes(replaced(kFirst, "7 L", "7\u00A0L")), "note 7 read.odd-characters");
  EXPECT_EQ(notes(replaced(kFirst, "7 L", "7 L // left")), "note 7 read.remarks");
  EXPECT_EQ(notes("N = " + kFirst), "note 1 read.labels");
  EXPECT_EQ(notes(joined(kFirst, " ")), "note 1 read.line-breaks(8,2)");
  EXPECT_EQ(notes(replaced(kFirst, "8\n2", "8 2")), "warning 1 read.line-breaks(8,2)");
}

TEST(Forms, TheRuleSetCanBeChosen) {
  const std::string line = joined(kCodeTree, " ");
  EXPECT_EQ(answers(line), "-");
  EXPECT_NE(notes(line).find("read.fits-other-rules(codetree)"), std::string::npos);
  EXPECT_EQ(answers(line, RuleSet::CodeTree), "6");
  EXPECT_EQ(answers(kCodeTree, RuleSet::Classic), "-");
  EXPECT_EQ(answers("4 0 1\n2 D", RuleSet::Classic), "6");
  EXPECT_EQ(answers("#v=1&n=3&a=&m=", RuleSet::CodeTree), "3");
}

}  // namespace
}  // namespace snakescope::test
