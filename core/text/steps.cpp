#include "steps.hpp"

#include <algorithm>

#include "../game/rules.hpp"
#include "narration.hpp"

namespace snakescope {
namespace {

void say(StepCell& cell, const char* code, Argument argument = 0) {
  cell.push_back({code, {std::move(argument)}});
}

void sayTurn(StepCell& cell, const Moment& moment) {
  if (!moment.turnedFrom) return;
  if (moment.heading == reversed(*moment.turnedFrom)) return say(cell, "steps.turn-back");
  const bool isLeft = moment.heading == turned(*moment.turnedFrom, Side::Left);
  say(cell, isLeft ? "steps.turn-left" : "steps.turn-right");
}

void sayEnding(StepCell& cell, const Ending& ending) {
  if (ending.kind == EndKind::Done) return say(cell, "steps.done");
  const char* body = ending.isTail ? "steps.tail" : "steps.body";
  say(cell, ending.kind == EndKind::Wall ? "steps.wall" : body, ending.cell);
}

void sayEvents(StepCell& cell, const Run& run, const Moment& moment) {
  const bool turnsFirst = rulesOf(run.problem().rules).phases.front() == Phase::Turn;
  if (moment.second == 0) say(cell, "steps.start");
  if (turnsFirst) sayTurn(cell, moment);
  if (moment.ate) say(cell, "steps.ate", moment.head);
  if (moment.vacated) say(cell, "steps.tail-leaves", *moment.vacated);
  if (!turnsFirst) sayTurn(cell, moment);
  if (moment.ending) sayEnding(cell, *moment.ending);
}

void sayDeque(StepCell& cell, const Run& run, const Moment& moment) {
  constexpr int kHeadEnd = 6;
  constexpr int kTailEnd = 3;
  const bool hasCrashed = moment.ending && moment.ending->kind != EndKind::Done;
  const int played = moment.second - (hasCrashed ? 1 : 0);
  for (int segment = 0; segment < moment.length; ++segment) {
    if (segment == kHeadEnd && moment.length > kMaxDequeCells) {
      segment = moment.length - kTailEnd;
      say(cell, "steps.more", segment - kHeadEnd);
    }
    say(cell, "steps.value", run.pathAt(played - segment));
  }
}

}  // namespace

StepRow stepTitles() {
  StepRow titles;
  for (const char* code :
       {"steps.second", "steps.head", "steps.heading", "steps.event", "steps.deque"}) {
    say(titles.emplace_back(), code);
  }
  return titles;
}

std::vector<StepRow> stepRows(const Run& run, int from, int to) {
  std::vector<StepRow> rows;
  for (int second = std::max(from, 0);
       second <= std::min(to, run.answer()) && rows.size() < kMaxStepRows; ++second) {
    const Moment moment = run.momentAt(second);
    StepRow& row = rows.emplace_back();
    say(row.emplace_back(), "steps.value", second);
    say(row.emplace_back(), "steps.value", moment.head);
    say(row.emplace_back(), "steps.value", termFor(moment.heading));
    sayEvents(row.emplace_back(), run, moment);
    sayDeque(row.emplace_back(), run, moment);
  }
  return rows;
}

}  // namespace snakescope
