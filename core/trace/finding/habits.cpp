#include "habits.hpp"

#include <algorithm>

namespace snakescope::trace {
namespace {

constexpr int kMaxSeconds = 40;

void observeEdits(const Replay& replay, Role role, int second, Habits& habits) {
  const Moment truth = replay.take.truth.momentAt(second);
  for (const Edit& edit : replay.editsIn(role, replay.stepsTowards(role, second))) {
    if (!edit.added.empty()) habits.adders[role].insert(replay.lineOf(edit.step));
    if (!edit.removed.empty() && !truth.ate) habits.removers[role].insert(replay.lineOf(edit.step));
  }
  if (!truth.ate || replay.timeline[second].head != truth.head) return;
  ++habits.meals;
  habits.missedMeals +=
      replay.stateAt(role, second).cells.size() <= replay.stateAt(role, second - 1).cells.size();
}

}  // namespace

Branch branchAt(const Recording& recording, int step) {
  const int next = recording[step].next;
  return {recording[step].line, next == kNoStep ? 0 : recording[next].line};
}

void Habits::observe(const Replay& replay) {
  const Recording& recording = replay.take.recording;
  const Timeline& timeline = replay.timeline;
  const int survived = std::min(timeline.lastSecond(), replay.take.truth.answer()) - 1;
  for (int second = 1; second <= survived; ++second) {
    for (int step = timeline[second].begin; step <= timeline.endOf(second); ++step) {
      if (recording[step].isTest) survivedBranches.insert(branchAt(recording, step));
    }
    if (second > kMaxSeconds) continue;
    for (const Role role : {Role::Body, Role::Marks}) {
      if (replay.anatomy.readings[role]) observeEdits(replay, role, second, *this);
    }
    if (!replay.anatomy.compass) continue;
    const auto [from, to] = replay.stepsBeforeMove(second + 1);
    for (const int step : replay.anatomy.compass->slot.changesIn(recording, from, to)) {
      turners.insert(recording[step].line);
    }
  }
}

}  // namespace snakescope::trace
