#include "writer.hpp"

#include "../game/rules.hpp"
#include "digits.hpp"

namespace snakescope {

std::string writeProblem(const Problem& problem) {
  std::string text;
  const auto number = [&](int value, char after) { appendNumber(text, value) += after; };
  const auto letter = [&](char value, char after) { (text += value) += after; };
  const bool byTurns = rulesOf(problem.rules).steersByTurns;

  number(problem.size, byTurns ? '\n' : ' ');
  number(problem.appleCount(), byTurns ? '\n' : ' ');
  if (!byTurns) number(problem.orderCount(), '\n');
  for (const Cell apple : problem.apples) {
    number(apple.row, ' ');
    number(apple.col, '\n');
  }
  if (byTurns) number(problem.orderCount(), '\n');
  for (const Turn& turn : problem.turns) {
    number(turn.second, ' ');
    letter(letterOf(turn.side), '\n');
  }
  for (const Move& move : problem.moves) {
    letter(letterOf(move.heading), ' ');
    number(move.steps, '\n');
  }
  return text;
}

}  // namespace snakescope
