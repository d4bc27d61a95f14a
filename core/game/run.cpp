#include "run.hpp"

#include <algorithm>
#include <unordered_map>
#include <utility>

#include "course.hpp"
#include "engine.hpp"
#include "rules.hpp"

namespace snakescope {
namespace {

// 1 where a second begins with its turn phase, 0 where it ends with it.
int turnLag(RuleSet rules) { return rulesOf(rules).phases.front() == Phase::Turn ? 1 : 0; }

}  // namespace

std::optional<Run> Run::play(Problem problem) {
  if (!isPlayable(problem)) return std::nullopt;
  const Course course = courseOf(problem);
  Playout playout = playOut(problem, course);
  if (!playout.crashed && !course.lastSecond) return std::nullopt;

  Run run;
  run.problem_ = std::move(problem);
  run.mealSeconds_ = std::move(playout.mealSeconds);
  run.orderSeconds_.assign(static_cast<std::size_t>(run.problem_.orderCount()), kNever);
  run.legs_.push_back({0, kStartCell, kStartHeading});
  for (const Bearing& bearing : course.bearings) {
    if (bearing.after >= playout.seconds) break;
    run.orderSeconds_[static_cast<std::size_t>(bearing.order)] =
        bearing.after + turnLag(run.problem_.rules);
    const Leg last = run.legs_.back();
    if (bearing.heading == last.heading) continue;
    if (bearing.after == last.after) run.legs_.pop_back();
    const Cell corner = moved(last.from, last.heading, bearing.after - last.after);
    run.legs_.push_back({bearing.after, corner, bearing.heading});
  }
  run.dateApples();

  const EndKind crash = playout.segmentHit == 0 ? EndKind::Wall : EndKind::Body;
  run.ending_ = {.second = playout.seconds,
                 .kind = playout.crashed ? crash : EndKind::Done,
                 .cell = run.pathAt(playout.seconds),
                 .heading = run.headingDuring(playout.seconds),
                 .segment = playout.segmentHit,
                 .isTail = playout.segmentHit == run.mealsUpTo(playout.seconds) + 1};
  return run;
}

Moment Run::momentAt(int second) const {
  Moment moment;
  moment.second = std::clamp(second, 0, answer());
  const int played = std::min(moment.second, lastCompleteSecond());
  const int meals = mealsUpTo(played);
  moment.head = pathAt(played);
  moment.length = meals + 1;
  const auto headingAfter = [&](int last) {
    const int facing = last + 1 - turnLag(problem_.rules);
    return facing <= 0 ? kStartHeading : headingDuring(facing);
  };
  moment.heading = headingAfter(moment.second);
  const Heading before = headingAfter(moment.second - 1);
  if (before != moment.heading) moment.turnedFrom = before;
  if (played > 0 && played == moment.second) {
    moment.entered = moment.head;
    moment.ate = meals != mealsUpTo(played - 1);
    if (!moment.ate) moment.vacated = pathAt(played - moment.length);
  }
  if (moment.second == answer()) moment.ending = ending_;
  return moment;
}

Frame Run::frameAt(int second) const {
  Frame frame{momentAt(second), {}, {}};
  const int played = std::min(frame.second, lastCompleteSecond());
  frame.body.push_back(pathBetween(played - frame.length + 1, played));
  frame.apples.reserve(problem_.apples.size() - static_cast<std::size_t>(frame.length - 1));
  for (std::size_t index = 0; index < appleSeconds_.size(); ++index) {
    if (appleSeconds_[index] == kNever || appleSeconds_[index] > played) {
      frame.apples.push_back(problem_.apples[index]);
    }
  }
  return frame;
}

Cell Run::pathAt(int second) const {
  const Leg& leg = legs_[legDuring(second)];
  return moved(leg.from, leg.heading, second - leg.after);
}

Heading Run::headingDuring(int second) const { return legs_[legDuring(second)].heading; }

Stroke Run::pathBetween(int from, int to, int maxCorners) const {
  Stroke stroke{pathAt(to)};
  for (std::size_t leg = legDuring(to); leg > 0 && legs_[leg].after > from; --leg) {
    stroke.push_back(legs_[leg].from);
    if (static_cast<int>(stroke.size()) > maxCorners) return stroke;
  }
  if (from < to) stroke.push_back(pathAt(from));
  return stroke;
}

std::size_t Run::legDuring(int second) const {
  const auto next = std::partition_point(legs_.begin() + 1, legs_.end(),
                                         [&](const Leg& leg) { return leg.after < second; });
  return static_cast<std::size_t>(next - legs_.begin()) - 1;
}

int Run::mealsUpTo(int second) const {
  return static_cast<int>(std::upper_bound(mealSeconds_.begin(), mealSeconds_.end(), second) -
                          mealSeconds_.begin());
}

int Run::lastCompleteSecond() const {
  return ending_.kind == EndKind::Done ? answer() : answer() - 1;
}

void Run::dateApples() {
  const auto keyOf = [](Cell cell) { return cell.row * (limits::kSize + 1) + cell.col; };
  std::unordered_map<int, int> eatenAt(mealSeconds_.size());
  for (const int second : mealSeconds_) eatenAt[keyOf(pathAt(second))] = second;
  appleSeconds_.reserve(problem_.apples.size());
  for (const Cell apple : problem_.apples) {
    const auto meal = eatenAt.find(keyOf(apple));
    appleSeconds_.push_back(meal == eatenAt.end() ? kNever : meal->second);
  }
}

}  // namespace snakescope
