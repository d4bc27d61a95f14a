// The step table.
#include "text/steps.hpp"

#include <gtest/gtest.h>

#include <sstream>

#include "short_games.hpp"
#include "steered_games.hpp"

namespace snakescope::test {
namespace {

constexpr std::size_t kEvent = 3;
constexpr std::size_t kDeque = 4;

// Values as they are, and other messages by the end of their code: "ate(1,2) turn-right".
std::string textOf(const StepCell& cell) {
  std::ostringstream out;
  for (const auto& [code, arguments] : cell) {
    out << (out.tellp() > 0 ? " " : "") << (code == "steps.value" ? "" : code.substr(6));
    const auto* number = std::get_if<int>(&arguments.at(0));
    if (number != nullptr && (code == "steps.value" || code == "steps.more")) out << *number;
    if (const auto* place = std::get_if<Cell>(&arguments.at(0))) out << *place;
    if (const auto* term = std::get_if<Term>(&arguments.at(0))) out << term->code;
  }
  return out.str();
}

std::string tableOf(const Problem& problem) {
  std::string table;
  for (const StepRow& row : stepRows(played(problem), 0, limits::kSeconds)) {
    for (const StepCell& cell : row) table += textOf(cell) + (&cell == &row.back() ? "\n" : "|");
  }
  return table;
}

TEST(Steps, TellEachSecondInTheOrderOfItsRules) {
  EXPECT_EQ(tableOf(classic("n=2&a=1.2&m=1D2L")),
            "0|(1,1)|heading.right|start|(1,1)\n"
            "1|(1,2)|heading.down|ate(1,2) turn-right|(1,2) (1,1)\n"
            "2|(2,2)|heading.right|tail-leaves(1,1) turn-left|(2,2) (1,2)\n"
            "3|(2,2)|heading.right|wall(2,3)|(2,2) (1,2)\n");
  EXPECT_EQ(tableOf(codeTree("n=2&a=2.1&m=D1U1")),
            "0|(1,1)|heading.right|start|(1,1)\n"
            "1|(2,1)|heading.down|turn-right ate(2,1)|(2,1) (1,1)\n"
            "2|(1,1)|heading.up|turn-back tail-leaves(1,1) done|(1,1) (2,1)\n");
  const auto run = played(classic("n=2&a=1.2-2.2-2.1&m=1D2D3D"));
  EXPECT_EQ(textOf(stepRows(run, 4, 4).at(0)[kEvent]), "tail(1,1)");
}

TEST(Steps, TheDequeIsThatOfTheNaiveGame) {
  SteeredGames games(14);
  for (int round = 0; round < 100; ++round) {
    NaiveGame game(games.next(round % 2 == 0 ? RuleSet::Classic : RuleSet::CodeTree));
    for (const StepRow& row : stepRows(played(game.problem), 1, limits::kSeconds)) {
      game.tick();
      if (game.body.size() > kMaxDequeCells) continue;
      std::deque<Cell> cells;
      for (const Message& part : row[kDeque]) cells.push_back(std::get<Cell>(part.arguments[0]));
      ASSERT_EQ(cells, game.body) << game.problem << " at " << game.second;
    }
  }
}

TEST(Steps, AreBounded) {
  Problem problem{.rules = RuleSet::CodeTree, .size = 1000};
  for (int col = 2; col <= 20; ++col) problem.apples.push_back({1, col});
  problem.moves = {{Heading::Right, 999}, {Heading::Down, 999}};
  const auto run = played(problem);
  EXPECT_EQ(stepRows(run, -5, limits::kSeconds).size(), kMaxStepRows);
  EXPECT_EQ(stepRows(run, 1997, 5000).size(), 2U);
  EXPECT_TRUE(stepRows(run, 9, 8).empty());
  EXPECT_EQ(stepRows(run, 11, 11).at(0)[kDeque].size(), kMaxDequeCells);
  EXPECT_EQ(textOf(stepRows(run, 12, 12).at(0)[kDeque]),
            "(1,13) (1,12) (1,11) (1,10) (1,9) (1,8) more4 (1,3) (1,2) (1,1)");
}

}  // namespace
}  // namespace snakescope::test
