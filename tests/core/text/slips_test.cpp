// One slip of the hand in a generated case, between two good ones: never a silent misread.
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

bool warns(const std::vector<Note>& notes) {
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
      EXPECT_TRUE(paste.cases.size() > 2 || warns(paste.notes)) << slip;
      for (std::size_t index = 1; index + 1 < paste.cases.size(); ++index) {
        const Case& entry = paste.cases[index];
        EXPECT_TRUE(entry.problem == problem || warns(entry.notes)) << slip;
      }
    }
  }
}

}  // namespace
}  // namespace snakescope::test
