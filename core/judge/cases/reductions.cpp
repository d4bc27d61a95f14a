#include "reductions.hpp"

#include <algorithm>
#include <array>

#include "../../game/run.hpp"
#include "walk.hpp"

namespace snakescope {
namespace {

std::array<int, 3> sizeOf(const Problem& problem) {
  int numbers = 0;
  for (const Cell apple : problem.apples) numbers += apple.row + apple.col;
  for (const Turn& turn : problem.turns) numbers += 200 * turn.second;
  for (const Move& move : problem.moves) numbers += 200 * move.steps;
  return {problem.appleCount() + problem.orderCount(), problem.size, numbers};
}

void dropApples(Problem& problem, int first, int count) {
  problem.apples.erase(problem.apples.begin() + first, problem.apples.begin() + first + count);
}

void dropOrders(Problem& problem, int first, int count) {
  if (problem.turns.empty()) {
    problem.moves.erase(problem.moves.begin() + first, problem.moves.begin() + first + count);
  } else {
    problem.turns.erase(problem.turns.begin() + first, problem.turns.begin() + first + count);
  }
}

// One move gets shorter, or the turns from this one on come sooner.
void hasten(Problem& problem, int order, int seconds) {
  if (problem.turns.empty()) {
    problem.moves.begin()[order].steps -= seconds;
    return;
  }
  for (auto turn = problem.turns.begin() + order; turn != problem.turns.end(); ++turn) {
    turn->second -= seconds;
  }
}

int slackOf(const Problem& problem, int order) {
  if (problem.turns.empty()) return problem.moves.begin()[order].steps - 1;
  const auto turn = problem.turns.begin() + order;
  return turn->second - (order > 0 ? turn[-1].second : 0) - 1;
}

// Apples beyond the new wall are dropped, or else move in with it.
void shrinkBoard(Problem& problem, int lines, bool keepsApples) {
  problem.size -= lines;
  const auto pulled = [&](int at) { return keepsApples && at > problem.size ? at - lines : at; };
  for (Cell& apple : problem.apples) apple = {pulled(apple.row), pulled(apple.col)};
  std::erase_if(problem.apples, [&](Cell apple) { return !isOnBoard(apple, problem.size); });
}

// The game as it is played, second by second. Cuts in it keep the rest of the snake's way intact,
// which cuts in the input's lines seldom do.
struct Step {
  Cell from;
  Heading heading;
  bool eats;
};
using Steps = std::vector<Step>;

Steps stepsOf(const Problem& problem) {
  Steps steps;
  const Run run = Run::play(problem).value();
  for (int second = 1; second <= run.answer(); ++second) {
    steps.push_back({run.pathAt(second - 1), run.headingDuring(second), run.momentAt(second).ate});
  }
  return steps;
}

// What follows the cut may go on in another direction, or mirrored.
void cutTime(Steps& steps, Random& random) {
  const int total = static_cast<int>(steps.size());
  const int count = random.chance(50) ? random.scaleUpTo(total) : random.between(1, total);
  const int first = random.chance(30) ? 0 : random.between(0, total - count);
  const int headingBefore = static_cast<int>(steps.begin()[first].heading);
  const auto rest = steps.erase(steps.begin() + first, steps.begin() + first + count);
  if (rest == steps.end() || random.chance(40)) return;
  const int headingAfter = static_cast<int>(rest->heading);
  const int sense = random.chance(30) ? -1 : 1;
  for (auto step = rest; step != steps.end(); ++step) {
    const int turns = sense * (static_cast<int>(step->heading) - headingAfter);
    step->heading = static_cast<Heading>((headingBefore + turns + 4) % 4);
  }
}

// Takes out the steps that cross a band of rows, or of columns.
void cutLines(Steps& steps, int Cell::*axis, int size, int lines, Random& random) {
  const int first = random.between(1, size - lines);
  std::erase_if(steps, [&](const Step& step) {
    const int line = std::min(step.from.*axis, moved(step.from, step.heading).*axis);
    const bool crosses = step.from.*axis != moved(step.from, step.heading).*axis;
    return crosses && line >= first && line < first + lines;
  });
}

Problem withWalkCut(const Problem& problem, Random& random) {
  Steps steps = stepsOf(problem);
  if (steps.empty()) return problem;
  const auto seconds = std::ssize(steps);
  const auto meals = std::count_if(steps.begin(), steps.end(), [](Step step) { return step.eats; });
  int size = problem.size;
  if (const int kind = random.between(0, 5); kind < 3 || size < 3) {
    cutTime(steps, random);
  } else {
    const int lines = random.scaleUpTo(size - 2);
    if (kind != 3) cutLines(steps, &Cell::row, size, lines, random);
    if (kind != 4) cutLines(steps, &Cell::col, size, lines, random);
    if (kind == 5) size -= lines;
  }

  // The apples stay on their steps. Or they move to the front, and the snake grows as long as it
  // did, or shorter by what its way has lost, or to any length.
  const int feeding = random.between(0, 4);
  int length = static_cast<int>(1 + meals - (feeding == 3 ? seconds - std::ssize(steps) : 0));
  if (feeding == 4) length = random.scaleUpTo(length);
  Walk walk(problem.rules, size);
  for (const Step& step : steps) {
    walk.step(step.heading, feeding < 2 ? step.eats : walk.length() < length);
  }
  if (!walk.isAlive()) walk.step(walk.heading());  // tells a missed crash from the last move
  Problem cut = walk.problem();
  if (cut.turns.empty() && !problem.turns.empty()) cut.turns.push_back({size, Side::Right});
  return cut;
}

}  // namespace

bool isSmaller(const Problem& a, const Problem& b) { return sizeOf(a) < sizeOf(b); }

Problem randomReduction(const Problem& problem, Random& random) {
  const int kind = random.between(0, 9);
  if (kind > 4) return withWalkCut(problem, random);
  Problem cut = problem;
  if (kind == 0) {
    const int lines = random.scaleUpTo(problem.size - 1);
    shrinkBoard(cut, lines, random.chance(50));
    return cut;
  }
  const bool isOnApples = kind < 3;
  const int total = isOnApples ? problem.appleCount() : problem.orderCount();
  if (total == 0) return cut;
  const int count = random.chance(25) ? total - random.between(0, 1) : random.scaleUpTo(total);
  const int first = random.chance(30) ? total - count : random.between(0, total - count);
  if (kind == 4) {
    const int order = random.between(0, total - 1);
    const int slack = slackOf(problem, order);
    hasten(cut, order, random.chance(50) ? slack : random.between(1, slack));
  } else {
    (isOnApples ? dropApples : dropOrders)(cut, first, count);
  }
  return cut;
}

int slightReductionCount(const Problem& problem) {
  return 1 + problem.appleCount() + 2 * problem.orderCount();
}

Problem slightReduction(Problem problem, int number) {
  const int orders = problem.orderCount();
  const int apples = problem.appleCount();
  if (number < orders) {
    dropOrders(problem, orders - 1 - number, 1);
  } else if (number < orders + apples) {
    dropApples(problem, number - orders, 1);
  } else if (number == orders + apples) {
    shrinkBoard(problem, 1, false);
  } else {
    hasten(problem, number - orders - apples - 1, 1);
  }
  return problem;
}

}  // namespace snakescope
