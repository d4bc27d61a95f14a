// One slip of the hand: it is never a silent misread, and the error points at its line.
#include <gtest/gtest.h>

#include "pastes.hpp"
#include "steered_games.hpp"
#include "text/writer.hpp"

namespace snakescope::test {
namespace {

// Every way to lose, double or mistype one token or one line.
std::vector<std::string> slipsOf(const std::string& text) {
  std::vector<std::string> slips;
  const auto add = [&](std::size_t begin, std::size_t end, const std::string& instead) {
    slips.push_back(std::string(text).replace(begin, end - begin, instead));
  };
  for (std::size_t begin = 0; begin < text.size();) {
    const std::size_t end = text.find_first_of(" \n", begin);
    const std::string token = text.substr(begin, end - begin);
    add(begin, end, "");
    add(begin, end, "ㅇ");
    add(begin, end, "x");
    add(end, end, " " + token);
    begin = end + 1;
  }
  for (std::size_t begin = 0; begin < text.size();) {
    const std::size_t end = text.find('\n', begin) + 1;
    add(begin, end, "");
    add(end, end, text.substr(begin, end - begin));
    begin = end;
  }
  return slips;
}

bool hasWarning(const std::vector<Note>& notes) {
  return std::any_of(notes.begin(), notes.end(),
                     [](const Note& note) { return note.severity != Severity::Note; });
}

TEST(Slips, YieldNoOtherGameAndHideNoNeighbour) {
  const auto good = readPaste(kSecond).cases.at(0).problem;
  SteeredGames games(5);
  for (int round = 0; round < 120; ++round) {
    Problem problem = games.next(round % 3 == 0 ? RuleSet::CodeTree : RuleSet::Classic);
    problem.turns.resize(std::min<std::size_t>(problem.turns.size(), 3));
    problem.moves.resize(std::min<std::size_t>(problem.moves.size(), 3));
    for (const std::string& slip : slipsOf(writeProblem(problem))) {
      const Paste paste =
          readPaste(eachLine(between(kSecond, slip, "\n"), round % 2 == 0 ? "" : "# "));
      ASSERT_FALSE(paste.cases.empty()) << slip;
      EXPECT_EQ(paste.cases.front().problem, good) << slip;
      EXPECT_EQ(paste.cases.back().problem, good) << slip;
      EXPECT_TRUE(paste.cases.size() > 2 || hasWarning(paste.notes)) << slip;
      for (std::size_t index = 1; index + 1 < paste.cases.size(); ++index) {
        const Case& entry = paste.cases[index];
        EXPECT_TRUE(entry.problem == problem || hasWarning(entry.notes)) << slip;
      }
    }
  }
}

// The usual ways to mistype one line.
std::vector<std::string> mistypings(const std::string& line) {
  std::vector<std::string> lines{"ㅇ", "x", line + " 7"};
  for (std::size_t begin = 0; begin < line.size();) {
    const std::size_t end = std::min(line.find(' ', begin), line.size());
    const std::string token = line.substr(begin, end - begin);
    const std::string spaced = token + " ";
    for (const std::string& instead : {token + "ㅛ", "ㅂ" + token, token + "q", token + ".5",
                                       spaced + token, std::string("ㅇ"), std::string("O")}) {
      lines.push_back(std::string(line).replace(begin, end - begin, instead));
    }
    if (end < line.size()) {
      for (const char* space : {"", "\n", ".", "-"}) {
        lines.push_back(std::string(line).replace(end, 1, space));
      }
      lines.push_back(line.substr(0, end));
      lines.push_back(line.substr(end + 1));
    }
    begin = end + 1;
  }
  return lines;
}

// The text must read as `problem`, or have one error, which is on `line`.
void expectBlamed(const std::string& text, int line, const std::optional<Problem>& problem) {
  const Paste paste = readPaste(text);
  ASSERT_EQ(paste.cases.size(), 1U) << text << notes(text);
  const Case& entry = paste.cases[0];
  if (entry.problem == problem) return;
  ASSERT_FALSE(entry.problem) << text;
  EXPECT_EQ(entry.notes.at(0).place.line, line) << text << notes(text);
}

TEST(Slips, AreBlamedOnTheirOwnLine) {
  const std::vector<std::string> samples{
      "6\n3\n3 4\n2 5\n5 3\n3\n3 D\n15 L\n17 D\n",
      "10\n4\n1 2\n1 3\n1 4\n1 5\n4\n8 D\n10 D\n11 D\n13 L\n",
      "10\n5\n1 5\n1 3\n1 2\n1 6\n1 7\n4\n8 D\n10 D\n11 D\n13 L\n", "10\n0\n1\n3 D\n", kCodeTree};
  for (const std::string& sample : samples) {
    const auto problem = readPaste(sample).cases.at(0).problem;
    int line = 1;
    for (std::size_t begin = 0; begin < sample.size(); ++line) {
      const std::size_t length = sample.find('\n', begin) - begin;
      for (const std::string& mistyped : mistypings(sample.substr(begin, length))) {
        const std::string text = std::string(sample).replace(begin, length, mistyped);
        // With its first line split, a CodeTree case begins as a 3190 one does.
        if (line == 1 && mistyped.find('\n') != std::string::npos) continue;
        expectBlamed(text, line, problem);
        expectBlamed("반례입니다\n" + text + "감사합니다\n", line + 1, problem);
      }
      begin += length + 1;
    }
  }
}

}  // namespace
}  // namespace snakescope::test
