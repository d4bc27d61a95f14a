// Code as people hold it: telling its language, and taking it out of what surrounds it.
#include "source/programs.hpp"

#include <gtest/gtest.h>

#include "samples.hpp"
#include "source/detect.hpp"
#include "source/tokens.hpp"

namespace snakescope::source {
namespace {

constexpr const char* kIntroduction = R"([알고리즘] 3190번 뱀 (골드 4)
2024. 3. 1. 21:04
https://example.org/problem/3190

문제
뱀이 사과를 먹으면 길이가 늘어난다. 벽(또는 몸)에 부딪히면 끝난다.
예제 입력 1
6
3
3 4
Let's keep the body in a queue, as usual.
dx = [0, 1, 0, -1]
방향은 위와 같이 정했다.
코드
)";
constexpr const char* kAfterword = "cs\n\n시간 복잡도는 O(N)이다.\n댓글 0\n";

using Texts = std::vector<std::string>;

Texts sourcesIn(const std::string& text) {
  Texts sources;
  for (const Excerpt& program : extractPrograms(text).programs) sources.push_back(program.source);
  return sources;
}

// Outside a fence, nothing tells a comment above the program from a heading.
std::string withoutHeader(const std::string& source, Language language) {
  return source.substr(tokenize(source, language).code.front().offset);
}

std::string fenced(const std::string& source) { return "```\n" + source + "```\n"; }

TEST(Programs, ComeOutOfAFenceOrAPost) {
  for (const Language language : kLanguages) {
    const std::string source = rightProgram(language);
    EXPECT_EQ(detectLanguage(source).language, language);
    EXPECT_FALSE(extractPrograms(source).isTakenOut);
    EXPECT_EQ(sourcesIn("```any\n" + source + "```"), Texts{source});
    EXPECT_EQ(sourcesIn("```\n" + source), Texts{source});
    EXPECT_EQ(sourcesIn("# 풀이\n`deque`를 쓴다.\n" + fenced("6\n3\n") + fenced(source) + "끝."),
              Texts{source});
    const std::string bare = withoutHeader(source, language);
    EXPECT_EQ(sourcesIn(kIntroduction + bare + kAfterword), Texts{bare});
  }
}

TEST(Programs, KeepAStraySentenceWhichIsTheirCompileError) {
  for (const Language language : kLanguages) {
    const std::string source = withoutHeader(rightProgram(language), language);
    for (std::size_t at = source.find('\n'); at + 1 < source.size();
         at = source.find('\n', at + 1)) {
      const std::string slipped = std::string(source).insert(at, "\n뱀을 한 칸 옮긴다");
      EXPECT_EQ(sourcesIn(slipped), Texts{slipped});
    }
  }
}

TEST(Programs, TheirOwnCommentsStringsAndOddLinesAreNoProse) {
  for (const std::string& source :
       Texts{"\"\"\"\n뱀이 사과를 먹는다.\n```python\nprint(input())\n```\n\"\"\"\n" +
                 rightProgram(Language::Python),
             "/* 문제 설명\n벽에 닿으면 끝난다.\n\n끝 */\n" + rightProgram(Language::Cpp),
             rightProgram(Language::C) + "#if 0\n예제 입력 1\n6\n3\n#endif\n",
             "사과 = int(input())\nif 사과 in 목록:\n  print(사과)\n",
             "int\nmain()\n{\nint n;\nscanf(\"%d\", &n);\nprintf(\"%d\", n);\n}\n",
             "try:\n  n = input()\nexcept:\n  n = 0\nprint(n)\n", "n = input()\nprint(n)\nexit\n",
             ""}) {
    EXPECT_EQ(sourcesIn(source), Texts{source});
  }
}

TEST(Programs, GetPlainSpaces) {
  const Extraction extraction = extractPrograms("\uFEFFif\u00A0input():\n\u3000print(1)\u200B\n");
  EXPECT_EQ(extraction.programs[0].source, "if input():\n print(1)\n");
  EXPECT_TRUE(extraction.hadOddSpaces);
  EXPECT_FALSE(extraction.isTakenOut);
}

TEST(Programs, OfAPostComeWithTheirTitlesAndLinesButWithoutQuotedPieces) {
  const std::string piece = "n = input()\nprint(n)\n";
  const std::string post = "# 뱀\n## **틀린 코드**\n설명.\n" + fenced(piece + "print(0)\n") +
                           fenced(piece) +
                           "Fixed:\n\n  ```py\n  if input():\n    print(1)\n  ```\n";
  const std::vector<Excerpt> programs = extractPrograms(post).programs;
  ASSERT_EQ(programs.size(), 2U);
  EXPECT_EQ(programs[0].title, "틀린 코드");
  EXPECT_EQ(programs[0].firstLine, 5);
  EXPECT_EQ(programs[1].title, "Fixed");
  EXPECT_EQ(programs[1].source, "if input():\n  print(1)\n");
}

TEST(Programs, ArePutTogetherFromThePiecesOfAPost) {
  EXPECT_EQ(sourcesIn(fenced("n = int(input())\n") + "그리고\n" + fenced("print(n)\n")),
            Texts{"n = int(input())\nprint(n)\n"});
}

std::string notebookOf(const Texts& cells) {
  std::string json = R"({"metadata": {"cells": 1}, "cells": [)"
                     R"({"cell_type": "markdown", "source": "# \ubc40\npass"})";
  for (const std::string& cell : cells) {
    json +=
        R"(, {"outputs": [{"source": "no"}], "source": [)" + cell + R"(], "cell_type": "code"})";
  }
  return json + "]}";
}

TEST(Notebooks, TheCellsAreOneProgram) {
  const std::string notebook = notebookOf(
      {R"json("%%time\n", "n = input()  # \ubc40")json", "", R"json("print(n, end=\"\\n\")")json"});
  EXPECT_EQ(sourcesIn(notebook), Texts{"# %%time\nn = input()  # 뱀\nprint(n, end=\"\\n\")\n"});
  EXPECT_EQ(detectLanguage(notebook).language, Language::Python);
  for (std::size_t size = 0; size < notebook.size(); ++size) {
    EXPECT_EQ(sourcesIn(notebook.substr(0, size)).size(), 1U);
  }
}

TEST(Notebooks, WholeSolutionsAreAProgramEachAndShareTheImports) {
  std::string cell = R"("n = input()\n)";
  for (int line = 0; line < 20; ++line) cell += R"(print(n)\n)";
  const Texts sources = sourcesIn(notebookOf({R"("import sys")", cell + "a\"", cell + "b\""}));
  ASSERT_EQ(sources.size(), 2U);
  EXPECT_TRUE(sources[1].starts_with("import sys\nn = input()\n") && sources[1].ends_with("b\n"));
  EXPECT_EQ(sources[0].size(), sources[1].size());
}

TEST(Detection, GoesByTheCodeAndNotByItsComments) {
  for (const auto& [source, expected] : std::vector<std::pair<const char*, std::string_view>>{
           {"/* import java.util.*;\n\nSystem.out.println(1); */\nconsole.log(1);", "javascript"},
           {"\"\"\"\n#include <iostream>\nint main() {}\n\"\"\"\nprint(1)", "python"},
           {"#if 사과가 있으면 const x = 1;\nprint(input())", "python"},
           {"import java.util.*\nfun main() { println(readln()) }", "other"},
           {"import Foundation\nlet n = Int(readLine()!)!\nprint(n)", "other"},
           {"using System;\nclass P { static void Main() { var n = 1; } }", "other"},
           {"I=input\nn=int(I())//2", "python"},
           {"import fs from 'fs'\nfunction print(x) {}\nprint(1)", "javascript"},
           {"#include <stdio.h>\n/* cin >> */ int main() { const int n = 1; scanf(\"%d\"); }", "c"},
           {"#include <cstdio>\nconst int n = 1;\nint main() {}", "cpp"},
           {"#include<bits/stdc++.h>\nvoid print() {}\nint main() { print(); }", "cpp"},
           {"class 뱀 { static public void main(String[] a) { var n = 1; System.out.print(n); } }",
            "java"},
           {"여기에 코드를 붙여 넣으세요", ""},
           {"6\n3\n3 4\n", ""},
           {"", ""}}) {
    const auto [language, isOther] = detectLanguage(source);
    EXPECT_EQ(language ? nameOf(*language) : isOther ? "other" : "", expected) << source;
  }
}

TEST(Detection, TellsWhatAFileHoldsFromItsName) {
  EXPECT_EQ(languageOfFile("a.b/뱀.C++").language, Language::Cpp);
  EXPECT_TRUE(languageOfFile("Main.kt").isOther);
  EXPECT_EQ(kindOfFile("Main.kt"), FileKind::Source);
  EXPECT_EQ(kindOfFile("a.ipynb"), FileKind::Document);
  EXPECT_EQ(kindOfFile("all.ZIP"), FileKind::Archive);
  EXPECT_EQ(kindOfFile("py"), FileKind::Unknown);
}

}  // namespace
}  // namespace snakescope::source
