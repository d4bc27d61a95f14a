#include "mistaken_run.hpp"

#include <algorithm>

#include "../../compare/compare.hpp"

namespace snakescope {

MistakenRun::MistakenRun(const Problem& problem, Variant variant)
    : cursor_(problem, variant), playthrough_(playThrough(problem, variant, &checkpoints_)) {}

std::optional<int> MistakenRun::answer() const {
  if (playthrough_.outcome.kind != Outcome::Kind::Number) return std::nullopt;
  return playthrough_.outcome.number;
}

int MistakenRun::lastSecond() const { return playthrough_.lastSecond; }

std::optional<int> MistakenRun::departure() const { return playthrough_.departure; }

// Before the departure only the apples can differ: from the start, or from the first meal.
std::optional<int> MistakenRun::firstVisibleDifference(const Run& truth) {
  const int last = departure().value_or(lastSecond());
  int firstMeal = last;
  for (const int second : truth.appleSeconds()) {
    if (second != Run::kNever) firstMeal = std::min(firstMeal, second);
  }
  for (const int second : {0, firstMeal, last}) {
    const Frame right = truth.frameAt(second);
    const Frame wrong = frameAt(second);
    if (right.ending != wrong.ending || !differingCells(right, wrong).empty()) return second;
  }
  return std::nullopt;
}

Frame MistakenRun::frameAt(int second) {
  second = std::clamp(second, 0, lastSecond());
  const Simulator* nearest = &checkpoints_.front();
  for (const Simulator& checkpoint : checkpoints_) {
    if (checkpoint.now().second <= second) nearest = &checkpoint;
  }
  const int at = cursor_.now().second;
  if (at > second || at < nearest->now().second) cursor_ = *nearest;
  while (cursor_.now().second < second) cursor_.tick();
  return cursor_.frame();
}

}  // namespace snakescope
