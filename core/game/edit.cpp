#include "edit.hpp"

#include <algorithm>

#include "rules.hpp"

namespace snakescope {
namespace {

void dropOrdersAfter(Problem& problem, int second) {
  std::erase_if(problem.turns, [&](const Turn& turn) { return turn.second >= second; });
  int left = second;
  for (Move& move : problem.moves) {
    move.steps = std::min(move.steps, left);
    left -= move.steps;
  }
  std::erase_if(problem.moves, [](const Move& move) { return move.steps == 0; });
}

int lastSecondAlive(const Run& run) {
  return run.answer() - (run.ending().kind == EndKind::Done ? 0 : 1);
}

}  // namespace

std::optional<Problem> withAppleToggled(Problem problem, Cell cell) {
  if (std::erase(problem.apples, cell) > 0) return problem;
  if (!isOnBoard(cell, problem.size) || cell == kStartCell) return std::nullopt;
  problem.apples.push_back(cell);
  return problem;
}

std::optional<Problem> withSize(Problem problem, int size) {
  if (!kProductBounds.size.holds(size)) return std::nullopt;
  problem.size = size;
  std::erase_if(problem.apples, [&](Cell apple) { return !isOnBoard(apple, size); });
  return problem;
}

std::optional<int> steeringSecond(const Run& run, int shown, Heading heading) {
  if (shown > lastSecondAlive(run)) return lastSecondAlive(run);
  const Moment moment = run.momentAt(shown);
  if (!moment.turnedFrom || !rulesOf(run.problem().rules).steersByTurns) return shown;
  if (heading == reversed(moment.heading)) return std::nullopt;
  return heading == reversed(*moment.turnedFrom) ? shown + 1 : shown;
}

std::optional<Problem> withSteering(const Run& run, int second, Heading heading) {
  if (second < 0 || second > lastSecondAlive(run)) return std::nullopt;
  Problem problem = run.problem();
  dropOrdersAfter(problem, second);
  if (!appendStep(problem, second, run.headingDuring(second), heading)) return std::nullopt;
  return problem;
}

bool appendStep(Problem& problem, int second, Heading current, Heading next) {
  const Rules& rules = rulesOf(problem.rules);
  if (!rules.steersByTurns) {
    const bool extendsLast = !problem.moves.empty() && problem.moves.back().heading == next &&
                             problem.moves.back().steps < rules.official.time.max;
    if (!extendsLast) problem.moves.push_back({next, 0});
    ++problem.moves.back().steps;
    return true;
  }
  if (next == current) return true;
  if (second == 0 || next == reversed(current)) return false;
  problem.turns.push_back({second, next == turned(current, Side::Left) ? Side::Left : Side::Right});
  return true;
}

}  // namespace snakescope
