// What a judge would refuse, and what input a program expects.
#include <gtest/gtest.h>

#include "samples.hpp"
#include "source/misreading.hpp"

namespace snakescope::source {
namespace {

using enum Language;

struct Row {
  Language language;
  std::string source;
  std::string found;  // "line code" for each habit
  std::string fixed;  // by the first
};

std::string describe(const std::vector<Habit>& habits) {
  std::string text;
  for (const Habit& habit : habits) {
    text += (text.empty() ? "" : ", ") + std::to_string(habit.line.value_or(0)) + ' ' +
            habit.message.code.substr(habit.message.code.find('.') + 1);
  }
  return text;
}

std::vector<Habit> misreadingsOf(const Syntax& code) {
  const auto misreading = misreadingOf(code, inputHabitsOf(code), RuleSet::Classic);
  return misreading ? std::vector{*misreading} : std::vector<Habit>{};
}

void expectRows(std::vector<Habit> (*find)(const Syntax&), const std::vector<Row>& rows) {
  for (const auto& [language, source, found, fixed] : rows) {
    const std::vector<Habit> habits = find(Syntax(source, language));
    EXPECT_EQ(describe(habits), found) << source;
    if (!habits.empty()) {
      EXPECT_EQ(habits[0].fix.value_or(""), fixed) << source;
    }
  }
}

TEST(Habits, JavaMustBeAMainWithoutAPackage) {
  const std::string body = " { public static void main(String[] a) {} }";
  expectRows(
      habitsOf,
      {{Java, "public class Main" + body, "", ""},
       {Java, "// package a;\nclass P { public class Q {} }\nclass Main" + body, "", ""},
       {Java, "package a.b;\nclass Main" + body, "1 class-not-main.package", "class Main" + body},
       {Java, "\nclass 뱀" + body + " class B { 뱀 b; }", "2 class-not-main",
        "\nclass Main" + body + " class B { Main b; }"},
       {Java, "package a;\npublic class A" + body, "1 class-not-main.both",
        "public class Main" + body},
       {Java, "public class P {}\nclass Main" + body, "1 class-not-main",
        "class P {}\nclass Main" + body}});
}

TEST(Habits, JavaPastElevenGetsANote) {
  const auto inMain = [](const std::string& code) {
    return "class Main { void f() {\n" + code + "}}";
  };
  for (const char* code :
       {"record P(int r) {}", "switch (d) { case 1, 2 -> f(); }", "if (o instanceof P p) f();",
        "s = \"\"\"\n\"\"\";", "l.stream().toList();"}) {
    const std::vector<Habit> habits = habitsOf(Syntax(inMain(code), Java));
    ASSERT_EQ(describe(habits), "2 newer-language.java") << code;
    EXPECT_FALSE(habits[0].rejects);
  }
  const std::string old =
      "var record = 1; record(1); switch (d) { case 1: f(x -> x); } "
      "if (o instanceof P) s.collect(Collectors.toList());";
  expectRows(habitsOf, {{Java, inMain(old), "", ""}});
}

TEST(Habits, PythonThatOnlyThePagesVersionRuns) {
  const std::string typed = "def f(a: List[int], b=Set) -> Tuple[int, int]:\n  c: Dict = {}\n";
  expectRows(
      habitsOf,
      {{Python, typed, "1 newer-language.annotation", "from typing import List, Tuple\n" + typed},
       {Python, "# a\nq: Deque = f()", "2 newer-language.annotation",
        "# a\nfrom typing import Deque\nq: Deque = f()"},
       {Python, "from typing import (List,\n  Tuple)\n" + typed, "", ""},
       {Python, "from typing import *\n" + typed, "", ""},
       {Python, "from __future__ import annotations\n" + typed, "", ""},
       {Python, "import typing\ndef f(a: typing.List, b: list[int]): pass", "", ""},
       {Python, "try: f()\nexcept A, B: pass", "2 newer-language.except",
        "try: f()\nexcept (A, B): pass"},
       {Python, "try: f()\nexcept (A, B): a, b = 1, 2", "", ""},
       {Python, "sys.setrecursionlimit(sys.maxsize)", "1 newer-language.maxsize",
        "sys.setrecursionlimit(10**6)"},
       {Python, "sys.setrecursionlimit(10**6)\nbest = sys.maxsize", "", ""}});
}

TEST(Habits, CppNeedsTheHeadersThatGccDoes) {
  const std::string uses = "std::queue<int> q;\nint main() { memset(a, 0, 1); }";
  expectRows(
      habitsOf,
      {{Cpp, "#include <iostream>\n" + uses, "2 missing-include",
        "#include <queue>\n#include <cstring>\n#include <iostream>\n" + uses},
       {Cpp, "#include <bits/stdc++.h>\n" + uses, "", ""},
       {Cpp, "#include <queue>\nvector<int> v; deque<int> d;", "", ""},
       {Cpp, "#include <cstdio>\nint map[9], set; bool b = set < 3;\nvoid sort() { l.reverse(); }",
        "", ""},
       {Cpp, "#include <cstdio>\ntemplate <class T> struct queue {};\nqueue<int> q;", "", ""}});
}

TEST(Habits, LeftoversOfVisualStudio) {
  expectRows(habitsOf,
             {{C, "#include \"pch.h\"\nint n;", "1 missing-header", "int n;"},
              {C, "#include \"mine.h\"\n#include \"stdio.h\"", "1 missing-header", ""},
              {C, "int main() { scanf_s(\"%c%d\", &c, sizeof(c), &n); }", "1 visual-studio",
               "int main() { scanf(\"%c%d\", &c, &n); }"},
              {C, "int main() {\n  system(\"pause\");\n}", "2 system-pause", "int main() {\n}"},
              {C, "#define scanf_s scanf\nint main() { scanf_s(\"\"); }", "", ""},
              {C, "#ifdef _WIN32\n#include <conio.h>\n#define scanf scanf_s\n#endif", "", ""}});
}

std::optional<RuleSet> rulesReadBy(const std::string& source, Language language) {
  return inputHabitsOf(Syntax(source, language)).rules;
}

TEST(Reading, TellsTheRuleSet) {
  for (const Language language : kLanguages) {
    EXPECT_EQ(rulesReadBy(rightProgram(language), language), RuleSet::Classic) << nameOf(language);
    expectRows(misreadingsOf, {{language, rightProgram(language), "", ""}});
  }
  for (const auto& [language, source] : std::vector<std::pair<Language, std::string>>{
           {Python, sampleNamed("codetree.py")},
           {Python, "n, m, k = [int(w) for w in input().split()]\nways = 'UDRL'"},
           {Cpp, "int main() { cin >> n >> m; cin >> k; if (c == 'U') f(); }"},
           {C, "void in() { scanf(\"%d %d %d\", &n, &m, &k); }\nint up = 'U';"},
           {Java,
            "class A { void f() { s = new Scanner(System.in);\n"
            "int n = s.nextInt(), m = s.nextInt(); k = s.nextInt(); g(\"R\"); } }"},
           {JavaScript,
            "const lines = read(stdin)\nconst [n, m, k] = lines[0]\nconst ways = { U: 0 }"}}) {
    EXPECT_EQ(rulesReadBy(source, language), RuleSet::CodeTree) << source;
  }
}

TEST(Reading, HeadingsNamedByLettersDoNotMakeCodeTree) {
  for (const auto& [language, source] : std::vector<std::pair<Language, std::string>>{
           {Python,
            "n = int(input())\nk = int(input())\na = [f() for _ in range(k)]\n"
            "l = int(input())\nway = 'R'\nx, y, d = q.popleft()"},
           {Cpp,
            "void apples() { while (k--) cin >> r >> c; }\n"
            "int main() { cin >> n >> k; apples(); cin >> l; way = 'U'; }"},
           {JavaScript,
            "const a = read(stdin), way = 'R';\nconst n = Number(a[0]);\n"
            "const k = Number(a[1]);\nconst l = Number(a[k + 2]);"},
           {JavaScript, "const [n, k, ...rest] = read(stdin).split('\\n'), way = 'R';"}}) {
    EXPECT_NE(rulesReadBy(source, language), RuleSet::CodeTree) << source;
  }
}

TEST(Reading, FindsATestCount) {
  const std::string game =
      ":\n  n = int(input())\n  a = [input() for _ in range(int(input()))]\n"
      "  for _ in range(int(input())): b = input()\n";
  const std::string solve =
      "void solve() { cin >> n >> k; while (k--) cin >> r >> c;\n"
      "cin >> l; while (l--) cin >> x >> c; }\n";
  expectRows(
      misreadingsOf,
      {{Python, "T = int(input())\nfor t in range(T)" + game, "1 reads-test-count", ""},
       {Python, "for t in range(int(input()))" + game, "1 reads-test-count", ""},
       {Python, "T = 1\nfor t in range(T)" + game, "", ""},
       {Cpp, solve + "int main() { cin >> t; while (t--) solve(); }", "3 reads-test-count", ""}});
}

TEST(Reading, FindsAProgramThatReadsNothing) {
  expectRows(misreadingsOf,
             {{Python, "n = 6  # input()\nprint(n)", "0 reads-no-input", ""},
              {JavaScript, "const input = `6\n3`.split('\\n');", "0 reads-no-input", ""},
              {Python, "sys.stdin = io.StringIO(s)\nn = input()", "0 reads-no-input", ""},
              {Python, "I = input\nprint(I())", "", ""}});
}

TEST(Reading, CallsABareFunctionInPlaceOfItsSampleCalls) {
  const auto ending = [](const std::string& source, Language language) {
    std::string fix = misreadingsOf(Syntax(source, language)).at(0).fix.value_or("");
    EXPECT_EQ(fix.find("(6,"), kNone) << fix;
    return fix;
  };
  const std::string body = ":\n    while t: t = hit(1, 2, 3)\n    return t\n";
  EXPECT_NE(ending("def hit(a, b, c): pass\ndef solution(size, apples, turns)" + body +
                       "print(solution(6, [], []))\n",
                   Python)
                .find("print(solution(n, apples, orders))"),
            kNone);
  EXPECT_NE(ending("class S:\n  def go(self, N, K, apples, L, turns)" + body, Python)
                .find("print(S().go(n, len(apples), apples, len(orders), orders))"),
            kNone);
  EXPECT_NE(
      ending("const go = (n, a, b) => { for (;;) console.log(1); };\ngo(6, [], []);", JavaScript)
          .find("\n  go(n, apples, orders);"),
      kNone);
}

TEST(Habits, AnyBeginningOfAProgramIsSafeToRead) {
  for (const Language language : kLanguages) {
    const std::string source = "package\n#include\nexcept:\nscanf_s(\n" + rightProgram(language);
    for (std::size_t size = 0; size < source.size(); size += size < 60 ? 1 : 23) {
      const Syntax code(source.substr(0, size), language);
      EXPECT_LE(habitsOf(code).size() + misreadingsOf(code).size(), 3U);
    }
  }
}

}  // namespace
}  // namespace snakescope::source
