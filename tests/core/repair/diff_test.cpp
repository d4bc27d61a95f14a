#include "repair/diff.hpp"

#include <gtest/gtest.h>

#include <random>

#include "repair/edit.hpp"

namespace snakescope::repair {
namespace {

TEST(Diff, IsWrittenAsDiffWritesIt) {
  EXPECT_EQ(unifiedDiff("a\nb\nc\n", "a\nB\nc\nd", "x.py"),
            "--- x.py\n+++ x.py\n@@ -1,3 +1,4 @@\n a\n-b\n+B\n c\n+d\n"
            "\\ No newline at end of file\n");
}

TEST(Diff, KeepsFarChangesApart) {
  EXPECT_EQ(diffLines("a\n1\n2\n3\nb\n", "A\n1\n2\n3\nB\n", 1).size(), 2U);
  EXPECT_EQ(diffLines("a\n1\n2\nb\n", "A\n1\n2\nB\n", 1).size(), 1U);
  EXPECT_TRUE(diffLines("a\n", "a\n", 1).empty());
}

TEST(Diff, HoldsBothTexts) {
  std::mt19937 random(3190);
  const auto someLines = [&] {
    std::string text = "first\n";
    for (auto count = random() % 9; count > 0; --count) (text += "abc"[random() % 3]) += '\n';
    return text;
  };
  for (int round = 0; round < 300; ++round) {
    const std::string before = someLines();
    const std::string after = someLines() + "last\n";
    std::string old;
    std::string fresh;
    const std::vector<Hunk> hunks = diffLines(before, after, 20);
    for (const DiffLine& line : hunks.at(0)) {
      if (line.mark != '+') old += line.text;
      if (line.mark != '-') fresh += line.text;
    }
    EXPECT_EQ(old, before);
    EXPECT_EQ(fresh, after);
  }
}

TEST(Splices, LeadBackToTheTextBefore) {
  const std::vector<Splice> splices{{0, 1, "xyz"}, {3, 5, ""}};
  EXPECT_EQ(spliced("abcdef", splices), "xyzbcf");
  EXPECT_EQ(offsetBefore(splices, 2), 0U);
  EXPECT_EQ(offsetBefore(splices, 3), 1U);
  EXPECT_EQ(offsetBefore(splices, 5), 5U);
}

}  // namespace
}  // namespace snakescope::repair
