// That each kind of edit is proposed, in the student's own layout. The corpus runs them.
#include "repair/candidates.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <random>

#include "repair/sieve/step_budget.hpp"
#include "repair/sieve/switches.hpp"
#include "source/samples.hpp"
#include "text/catalogue.hpp"

namespace snakescope::repair {
namespace {

using source::Language;
using enum source::Language;

// `program` has "@" where the slip and then its fix stand.
struct Row {
  Language language;
  std::string program;
  std::string slip;
  std::string fix;
  std::string reason;
};

void expectProposed(const std::vector<Row>& rows) {
  for (const Row& row : rows) {
    const auto with = [&](const std::string& text) {
      return std::string(row.program).replace(row.program.find('@'), 1, text);
    };
    const source::Syntax wrong(with(row.slip), row.language);
    const std::vector<Candidate> all = candidatesFor(wrong, {});
    const auto found = std::find_if(all.begin(), all.end(), [&](const Candidate& it) {
      return spliced(wrong.text(), it.edit.splices) == with(row.fix);
    });
    EXPECT_EQ(found == all.end() ? "none" : found->edit.reason.code, "fix." + row.reason)
        << with(row.fix);
  }
}

const std::string kPython =
    "x, y = 0, 0\nbody = deque([(0, 0)])\ngrid = make()\nwhile True:\n"
    "    nx, ny = step(x, y)\n    @\n    grid[nx][ny] = 1\n";
const std::string kCpp =
    "int n, d, x, y, grid[9][9];\ndeque<pair<int, int>> body;\n"
    "int main() {\n  while (1) {\n    @\n    grid[x][y] = 1;\n  }\n  cout << d;\n}\n";

TEST(Candidates, ReplaceAToken) {
  expectProposed({
      {Cpp, kCpp, "if (x > n) break;", "if (x >= n) break;", "comparison"},
      {Cpp, kCpp, "if (x > n || y > n) break;", "if (x >= n || y >= n) break;", "comparison"},
      {Cpp, kCpp, "if (x = n) break;", "if (x == n) break;", "assigns"},
      {Cpp, kCpp, "body.pop_back();", "body.pop_front();", "wrong-end"},
      {Cpp, kCpp, "d = grid[x][x];", "d = grid[x][y];", "name"},
      {Python, kPython, "body.pop()", "body.popleft()", "wrong-end"},
  });
}

TEST(Candidates, ShiftWrapAndSwap) {
  expectProposed({
      {Cpp, kCpp, "d = (d - 1) % 4;", "d = (d + 3) % 4;", "negative-modulo"},
      {Cpp, kCpp, "d = d + 1 % 4;", "d = (d + 1) % 4;", "precedence"},
      {Cpp, kCpp, "d = n * n + 1;", "d = 100000;", "too-small"},
      {Cpp, kCpp, "d = grid[x][y];", "d = grid[x - 1][y - 1];", "cell-off-by-one"},
      {Cpp, kCpp, "d = grid[y][x];", "d = grid[x][y];", "order"},
      {Python, "@\n", "g = [[0]*n for _ in range(n)]\nn = 1\nn+1",
       "g = [[0]*n for _ in range(n)]\nn = 1\nn+2", "constant"},
  });
}

TEST(Candidates, Guard) {
  expectProposed({
      {Cpp, kCpp, "if (body.front().first) d++;", "if (!body.empty() && body.front().first) d++;",
       "unguarded"},
      {Python, kPython, "if x < 1 and body[x]: break", "if x < len(body) and body[x]: break",
       "wrong-bound"},
      {Python, kPython, "if grid[nx][ny]: break\n    body.popleft()",
       "if grid[nx][ny] and not (nx == body[0][0] and ny == body[0][1]): break\n    body.popleft()",
       "tail-cell"},
  });
}

TEST(Candidates, InsertMoveAndDelete) {
  expectProposed({
      {Cpp, kCpp, "body.pop_back();",
       "grid[body.back().first][body.back().second] = 0;\n    body.pop_back();", "mark-cell"},
      {Cpp, kCpp, "x++;  // 이동\n    if (x > n) break;", "if (x > n) break;\n    x++;  // 이동",
       "too-early"},
      {Cpp, kCpp, "x++;\n    d++;", "x++;", "needless"},
      {Cpp, kCpp, "for (;;) if (x) break;", "for (;;) if (x) { cout << d; return 0; }",
       "inner-break"},
  });
}

TEST(Candidates, KnowEachLanguagesTraps) {
  expectProposed({
      {Python, "@\n", "g = [[0] * n] * n", "g = [[0] * n for _ in range(n)]", "shared-rows"},
      {Python, "for t in range(@): pass\n", "1e4", "int(1e4)", "float"},
      {Python, "def f(): return 1\n@\n", "f()", "print(f())", "not-printed"},
      {Python, "d = 1\ndef turn():\n  @\n  d += 1\n", "d = 0", "global d", "not-global"},
      {JavaScript, "let a = text.@;", "split('\\n')", "trim().split('\\n')", "not-trimmed"},
      {JavaScript, "let a = text.split(@);", "'\\r\\n'", "/\\r?\\n/", "windows-lines"},
      {Java, "class A { void f(String s) { if (@) g(); } }", "s == \"D\"", "s.equals(\"D\")",
       "identity"},
      {C, "int main() { scanf(@, &x, &c); }", "\"%d%c\"", "\"%d %c\"", "reads-space"},
  });
}

TEST(Candidates, ComeSoonerOnALineThatTheRunPointsAt) {
  const source::Syntax code("while 1:\n  if a < b: f()\n  if c < d: f()\n", Python);
  for (const int line : {2, 3}) {
    EXPECT_EQ(lineAt(code.text(), candidatesFor(code, {.lines = {line}}).at(0).edit.place), line);
  }
}

// The sanitizers watch this test: whatever is pasted must be safe to edit.
TEST(Candidates, OfADamagedSourceAreWellFormedAndWorded) {
  const test::Catalogue words = test::catalogueOf("ko", "fix");
  std::mt19937 random(3190);
  for (const Language language : {C, Cpp, Java, JavaScript, Python}) {
    for (int round = 0; round < 4; ++round) {
      std::string text = source::rightProgram(language);
      for (int cut = 0; cut < round; ++cut) text.erase(random() % text.size(), random() % 200);
      const source::Syntax code(text, language);
      const std::vector<Candidate> all = candidatesFor(code, {});
      std::map<std::size_t, const Edit*> switched;
      for (const Candidate& candidate : all) {
        const Edit& edit = candidate.edit;
        ASSERT_TRUE(words.contains(edit.reason.code)) << edit.reason.code;
        ASSERT_LE(edit.splices.back().end, text.size());
        ASSERT_LT(edit.place, text.size());
        if (isCOrCpp(language) && switched.size() < 50 && canSwitch(code, edit)) {
          switched.emplace(switched.size(), &edit);
        }
      }
      EXPECT_GE(withStepBudget(code, 9).size(), text.size());
      if (!switched.empty()) EXPECT_FALSE(switchedText(code, switched).editByLine.empty());
    }
  }
}

}  // namespace
}  // namespace snakescope::repair
