#include "problem.hpp"

#include <algorithm>

#include "grid.hpp"
#include "rules.hpp"

namespace snakescope {
namespace {

bool hasDistinctApplesOnBoard(const Problem& problem) {
  Grid<bool> seen(problem.size);
  return std::all_of(problem.apples.begin(), problem.apples.end(), [&](Cell apple) {
    if (!isOnBoard(apple, problem.size) || seen[apple]) return false;
    seen[apple] = true;
    return true;
  });
}

bool hasOrdersWithin(const Problem& problem, Range times) {
  int previous = -1;
  for (const Turn& turn : problem.turns) {
    if (turn.second <= previous || !times.holds(turn.second)) return false;
    previous = turn.second;
  }
  return std::all_of(problem.moves.begin(), problem.moves.end(),
                     [&](const Move& move) { return times.holds(move.steps); });
}

bool isWithin(const Problem& problem, const Bounds& bounds) {
  const bool ordersMatchRules =
      rulesOf(problem.rules).steersByTurns ? problem.moves.empty() : problem.turns.empty();
  return ordersMatchRules && bounds.size.holds(problem.size) &&
         bounds.apples.holds(problem.appleCount()) && bounds.orders.holds(problem.orderCount()) &&
         hasOrdersWithin(problem, bounds.time) && hasDistinctApplesOnBoard(problem);
}

}  // namespace

bool isPlayable(const Problem& problem) { return isWithin(problem, kProductBounds); }

bool isOfficial(const Problem& problem) {
  const auto& apples = problem.apples;
  return isWithin(problem, rulesOf(problem.rules).official) &&
         std::find(apples.begin(), apples.end(), kStartCell) == apples.end();
}

}  // namespace snakescope
