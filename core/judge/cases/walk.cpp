#include "walk.hpp"

#include "../../game/edit.hpp"
#include "../../game/rules.hpp"

namespace snakescope {

Walk::Walk(RuleSet rules, int size) : problem_{.rules = rules, .size = size}, visits_(size) {
  visits_[kStartCell] = 1;
}

int Walk::reach() const { return length() - (isTailDeadly(problem_.rules) ? 0 : 1); }

int Walk::margin(Heading heading) const {
  const Cell target = moved(head_, heading);
  if (!isOnBoard(target, size())) return kWall;
  if (visits_[target] == 0) return kFresh;
  const int secondsSinceVisit = second_ + 2 - visits_[target];
  return secondsSinceVisit - reach();
}

bool Walk::canGo(Heading heading) const {
  const Rules& rules = rulesOf(problem_.rules);
  const bool hasOrderLeft = problem_.orderCount() < rules.official.orders.max;
  if (heading == heading_) return true;
  return hasOrderLeft && (!rules.steersByTurns || (second_ > 0 && heading != reversed(heading_)));
}

bool Walk::step(Heading heading, bool feeds) {
  if (!canGo(heading)) return false;
  const int ahead = margin(heading);
  appendStep(problem_, second_++, heading_, heading);
  heading_ = heading;
  isAlive_ = isAlive_ && ahead > 0;
  if (!isAlive_) return true;
  head_ = moved(head_, heading);
  visits_[head_] = second_ + 1;
  hasJustEaten_ = feeds && ahead == kFresh &&
                  problem_.appleCount() < rulesOf(problem_.rules).official.apples.max;
  if (hasJustEaten_) problem_.apples.push_back(head_);
  return true;
}

void Walk::go(Heading heading, int steps, int wanted) {
  while (steps-- > 0 && isAlive_) step(heading, length() < wanted);
}

void Walk::scatter(int apples, Random& random) {
  std::vector<Cell> fresh;
  for (int row = 1; row <= size(); ++row) {
    for (int col = 1; col <= size(); ++col) {
      if (visits_[{row, col}] == 0) fresh.push_back({row, col});
    }
  }
  random.shuffle(fresh);
  const int most = rulesOf(problem_.rules).official.apples.max;
  for (const Cell cell : fresh) {
    if (apples-- <= 0 || problem_.appleCount() == most) break;
    problem_.apples.push_back(cell);
  }
}

}  // namespace snakescope
