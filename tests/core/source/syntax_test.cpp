#include "source/syntax.hpp"

#include <gtest/gtest.h>

#include <array>

#include "judge/cases/random.hpp"

namespace snakescope::source {
namespace {

std::string tokensOf(std::string_view text, Language language) {
  std::string joined;
  for (const Token& token : tokenize(text, language).code) joined.append(token.text).append("|");
  return joined;
}

// A simple statement is its text; any other is "kind(test)[children]".
std::string outline(const Syntax& syntax, std::size_t index = 0) {
  constexpr std::array kNames{"",      "",   "#",   "label",  "if",    "elif",     "else",
                              "while", "do", "for", "switch", "block", "function", "class"};
  const Statement& statement = syntax.statements()[index];
  std::string text = kNames[static_cast<std::size_t>(statement.kind)];
  if (statement.kind == StatementKind::Simple && statement.children.empty()) {
    return std::string(syntax.textOf(statement.header));
  }
  if (!statement.test.empty()) text.append("(").append(syntax.textOf(statement.test)).append(")");
  const char* separator = "[";
  for (const std::size_t child : statement.children) {
    text.append(std::exchange(separator, " / ")).append(outline(syntax, child));
  }
  return statement.children.empty() ? text : text + "]";
}

TEST(Tokens, FollowEachLanguage) {
  EXPECT_EQ(tokensOf("a //= 2 # no\nf'{x}' '''a\n#'''", Language::Python),
            "a|//=|2|f'{x}'|'''a\n#'''|");
  EXPECT_EQ(tokensOf("queue<pair<int, int>> q; /* a */ x < n && y > 0 // b", Language::Cpp),
            "queue|<pair<int, int>>|q|;|x|<|n|&&|y|>|0|");
  EXPECT_EQ(tokensOf("s.split(/\\s'/) !== a / 2 / `x\n`", Language::JavaScript),
            "s|.|split|(|/\\s'/|)|!==|a|/|2|/|`x\n`|");
  EXPECT_EQ(tokensOf("뱀++ == '\\''", Language::Java), "뱀|++|==|'\\''|");
}

TEST(Syntax, ReadsPythonByIndentation) {
  const Syntax syntax(
      "def f(a,\n b):\n    while a: a -= 1; b = 2\n    if b:\r\n        g(\n1)\n"
      "    elif a[1:]: pass\n    else:\n        return \\\n0\nf(1)",
      Language::Python);
  EXPECT_EQ(outline(syntax),
            "[function[while(a)[a -= 1 / b = 2] / if(b)[g(\n1)] / elif(a[1:])[pass] / "
            "else[return \\\n0]] / f(1)]");
}

TEST(Syntax, ReadsBracesInAnyLayout) {
  const Syntax syntax(
      "#include <queue>\nint dx[] = {0, 1};\nstruct P { int x; };\nint main() { for (;;) if (a) "
      "if (b) x++; else if (c) y++; else { z++; } do w--; while (w); switch (d) { case 1: break; "
      "} }",
      Language::Cpp);
  EXPECT_EQ(outline(syntax),
            "[# / int dx[] = {0, 1} / class[int x] /  / function[for[if(a)[if(b)[x++] / "
            "elif(c)[y++] / else[z++]]] / do(w)[w--] / switch(d)[label / break]]]");
}

TEST(Syntax, ReadsJavaScriptWithoutSemicolonsAndItsCallbacks) {
  const Syntax syntax(
      "const { a } = b\nlet c = a +\n 1\nrl.on('line', (l) => {\n for (let i = 0; i < 2; i++) "
      "f(l)\n g()\n})\n.on('close', function () { h() })",
      Language::JavaScript);
  EXPECT_EQ(outline(syntax),
            "[const { a } = b / let c = a +\n 1 / [function[for(i < 2)[f(l)] / g()] / "
            "function[h()]]]");
}

TEST(Syntax, FindsTheLoopAndFunctionAroundAToken) {
  const Syntax syntax("class A {\n void f() {\n while (true) {\n if (x) y(); } } }",
                      Language::Java);
  const std::size_t call = syntax.statementOf(syntax.tokens().size() - 7);
  EXPECT_EQ(syntax.textOf(syntax.statements()[call].all), "y();");
  EXPECT_EQ(syntax.lineOf(syntax.statements()[syntax.loopAround(call)]), 3);
  EXPECT_EQ(syntax.lineOf(syntax.statements()[syntax.functionAround(call)]), 2);
}

TEST(Syntax, AnyTextGivesStatementsThatNest) {
  constexpr std::array kPieces{
      "if ", "else ", "for ", "while ", "do ", "case ", "def ", "(", ")", "{", "}",  "[",  "]",
      ";",   ":",     "\n",   "\n ",    "=>",  "x ",    "'",    "#", "<", ">", "/*", "\\", "="};
  Random random(7);
  const auto anyOf = [&](const auto& items) {
    return items.begin()[random.between(0, static_cast<int>(items.size()) - 1)];
  };
  for (int round = 0; round < 1000; ++round) {
    std::string text;
    for (int piece = 0; piece < 30; ++piece) text += anyOf(kPieces);
    const Syntax syntax(text, anyOf(kLanguages));
    for (const Statement& statement : syntax.statements()) {
      if (statement.parent == kNone) continue;
      const Range outer = syntax.statements()[statement.parent].all;
      ASSERT_TRUE(outer.begin <= statement.all.begin && statement.all.end <= outer.end) << text;
    }
  }
  EXPECT_LT(Syntax(std::string(50'000, '{'), Language::C).statements().size(), 100U);
}

}  // namespace
}  // namespace snakescope::source
