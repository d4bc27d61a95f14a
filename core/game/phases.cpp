#include "phases.hpp"

#include <algorithm>

namespace snakescope {

std::vector<PhaseStep> phasesOf(const Run& run, int second) {
  if (second < 1 || second > run.answer()) return {};
  const Moment after = run.momentAt(second);
  const Cell target = run.pathAt(second);
  const bool crashes = after.ending && after.ending->kind != EndKind::Done;

  Frame frame = run.frameAt(second - 1);
  frame.second = second;
  frame.ate = false;
  frame.entered = frame.vacated = std::nullopt;
  frame.turnedFrom = std::nullopt;
  const bool isAppleAhead =
      std::find(frame.apples.begin(), frame.apples.end(), target) != frame.apples.end();
  int headSecond = second - 1;
  int tailSecond = second - frame.length;

  std::vector<PhaseStep> steps;
  for (const Phase phase : rulesOf(run.problem().rules).phases) {
    if (phase == Phase::Turn) {
      frame.heading = after.heading;
      frame.turnedFrom = after.turnedFrom;
    }
    if (phase == Phase::Collide && crashes) frame.ending = after.ending;
    // A step that crashes is never taken, so the snake lies as `Run::frameAt` has it.
    if (phase == Phase::Tail && !isAppleAhead && !crashes) frame.vacated = run.pathAt(tailSecond++);
    if (phase == Phase::Eat) {
      headSecond = second;
      frame.entered = frame.head = target;
      frame.ate = isAppleAhead;
      std::erase(frame.apples, target);
    }
    frame.length = headSecond - tailSecond + 1;
    frame.body.clear();
    if (frame.length > 0) frame.body.push_back(run.pathBetween(tailSecond, headSecond));
    steps.push_back({phase, frame, target, isAppleAhead});
    if (frame.ending) break;
  }
  steps.back().frame.ending = after.ending;
  return steps;
}

}  // namespace snakescope
