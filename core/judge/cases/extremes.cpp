// The cases that take each official limit to its end.
#include <utility>

#include "../../game/rules.hpp"
#include "families.hpp"

namespace snakescope {
namespace {

using enum Heading;

constexpr int kFullSize = 100;
// No 3190 game can last longer. Older CodeTree statements limit the sum of all steps to this, and
// solutions size their arrays by it.
constexpr int kLongestGame = 10'000;

// Round the border, with apples in the first corners, for as many sides as fit the longest game.
void lapBorder(Walk& walk, int length) {
  for (Heading heading = Right; walk.second() + walk.size() - 1 <= kLongestGame;
       heading = turned(heading, Side::Right)) {
    walk.go(heading, walk.size() - 2);
    walk.go(heading, 1, length);
  }
}

// Clockwise round a rectangle of `perimeter` cells, a little way in from the start.
void closeLoop(Walk& walk, Random& random, int perimeter, int length) {
  const int width = random.between(1, perimeter / 2 - 1);
  const int height = perimeter / 2 - width;
  walk.go(Right, width + random.between(2, 40), length);
  walk.go(Down, height, length);
  walk.go(Left, width, length);
  walk.go(Up, height + 1, length);
}

// Eats its way through an even number of rows and back up the first column to the starting cell.
// Where the tail's cell is safe the snake survives that, and two more steps take it into its body.
void sweep(Walk& walk, int rows) {
  constexpr int kGreedy = kFullSize * kFullSize;
  walk.go(Right, 1, kGreedy);
  for (int row = 1; row <= rows; ++row) {
    walk.go(row % 2 == 1 ? Right : Left, walk.size() - 2, kGreedy);
    walk.go(row < rows ? Down : Left, 1, kGreedy);
  }
  walk.go(Up, rows - 1, kGreedy);
  walk.go(Right, 1);
  walk.go(Down, 1);
}

// Row by row, with an apple on every cell.
void fillBoard(Walk& walk) {
  for (int row = 1; row <= walk.size(); ++row) {
    if (row > 1) walk.step(Down, true);
    walk.go(row % 2 == 1 ? Right : Left, walk.size() - 1, kFullSize * kFullSize);
  }
}

// Turns in every second, until the orders run out.
void descendStairs(Walk& walk) {
  for (int step = 0; walk.isAlive() && walk.step(step % 2 == 0 ? Right : Down, step % 3 == 0);) {
    ++step;
  }
}

void spinOnTheSpot(Walk& walk) {
  for (Heading heading = Right; walk.step(heading, walk.length() < 3);) {
    heading = turned(heading, Side::Right);
  }
}

}  // namespace

Problem extremeCase(RuleSet rules, int number, Random& random) {
  const bool byTurns = rulesOf(rules).steersByTurns;
  Walk walk(rules, number == 0 ? 2 : number == 1 ? 10 : kFullSize);
  switch (number) {
    case 0: spinOnTheSpot(walk); break;
    case 1: sweep(walk, walk.size()); break;
    case 2: walk.go(Right, kFullSize, 3); break;
    case 3: descendStairs(walk); break;
    case 4:
      walk.go(Right, kFullSize - 1);
      walk.go(Down, kFullSize, kFullSize);
      break;
    // A loop has an even number of cells, so only a snake of even length can meet its own tail.
    case 5: closeLoop(walk, random, 100, 100); break;
    case 6: closeLoop(walk, random, 100, 101); break;
    case 7: closeLoop(walk, random, 102, 101); break;
    case 8: sweep(walk, byTurns ? 2 : 30); break;
    case 9: lapBorder(walk, 4); break;
    default: fillBoard(walk); break;
  }
  // A move after the crash, so that a program which misses the crash gives another answer.
  if (!byTurns && !walk.isAlive()) walk.step(turned(walk.heading(), Side::Left));
  if (number == 5) walk.scatter(1, random);
  if (number == 8) walk.scatter(kFullSize * kFullSize, random);
  Problem problem = walk.problem();
  // The spare apple goes first, so that the last of the hundred lines matters.
  if (number == 5) std::swap(problem.apples.front(), problem.apples.back());
  if (byTurns && number == 2) problem.turns.push_back({rulesOf(rules).official.time.max});
  return problem;
}

}  // namespace snakescope
