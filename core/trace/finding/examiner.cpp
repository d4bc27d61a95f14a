#include "examiner.hpp"

#include <algorithm>

#include "branches.hpp"
#include "wrong_body.hpp"
#include "wrong_ending.hpp"
#include "wrong_head.hpp"

namespace snakescope::trace {
namespace {

Finding plain(FindingKind kind, Message sentence) {
  return {.kind = kind, .sentences = {std::move(sentence)}};
}

Finding noFinding(const Replay& replay) {
  return plain(FindingKind::None, {"trace.none.answer", {replay.take.truth.answer()}});
}

// The last second whose steps the trace has in full.
int lastWholeSecond(const Replay& replay) {
  return replay.timeline.lastSecond() - (replay.take.recording.isCut() ? 1 : 0);
}

std::optional<int> firstWrongHead(const Replay& replay) {
  const int last = std::min(lastWholeSecond(replay), replay.take.truth.answer());
  for (int second = 1; second <= last; ++second) {
    const std::optional<Cell> cell = intendedCell(replay, second);
    if (cell && *cell != replay.take.truth.pathAt(second)) return second;
  }
  return std::nullopt;
}

// Many programs never mark the starting cell, and for some that does no harm. Where it is not what
// the run shows, it must not hide a later fault.
State faultAt(const Replay& replay, Role role, int second, bool forgivesStart) {
  State state = replay.stateAt(role, second);
  const bool isTailAtStart = second < replay.take.truth.momentAt(second).length;
  if (forgivesStart && isTailAtStart && contains(replay.stateAt(role, 0).missing, kStartCell)) {
    std::erase(state.missing, kStartCell);
  }
  return state;
}

// A cut trace is of an endless loop only if the head has stopped moving; otherwise of a long game.
bool isStuck(const Replay& replay, int second) {
  const Timeline& timeline = replay.timeline;
  if (replay.take.exit.kind != Exit::Kind::Endless) return false;
  for (int later = second + 1; later <= timeline.lastSecond(); ++later) {
    if (timeline[later].head != timeline[second].head) return false;
  }
  return 2 * timeline[second].begin <= replay.take.recording.stepCount();
}

bool runsOn(const Replay& replay) {
  const Ending& ending = replay.take.truth.ending();
  if (replay.timeline.lastSecond() <= ending.second) return false;
  if (replay.timeline[replay.timeline.lastSecond()].head != replay.timeline[ending.second].head ||
      replay.timeline[ending.second + 1].head != replay.timeline[ending.second].head) {
    return true;
  }
  // A further round without a move may only be on its way out, unless it was counted.
  const Exit& exit = replay.take.exit;
  return ending.kind != EndKind::Done &&
         (exit.kind != Exit::Kind::Finished || exit.answer > ending.second);
}

bool stopsEarly(const Replay& replay) {
  const Ending& ending = replay.take.truth.ending();
  const int last = replay.timeline.lastSecond();
  const bool skipsLastMove =
      ending.kind == EndKind::Done && last == ending.second && replay.timeline[last].aim == kNoStep;
  return last < ending.second || (skipsLastMove && last > 0);
}

Finding departureOf(const Replay& replay, const Habits& habits) {
  const Take& take = replay.take;
  const int last = replay.timeline.lastSecond();
  if (const std::optional<int> second = firstWrongHead(replay)) {
    const bool stays = replay.timeline[*second].head == replay.timeline[*second - 1].head;
    if (stays && isStuck(replay, *second)) return explainCrash(take, second);
    return explainHead(replay, habits, *second);
  }
  if (runsOn(replay)) return explainRunningOn(replay, habits);
  if (take.exit.kind == Exit::Kind::Crashed) {
    return explainCrash(take, take.recording.isCut() ? std::nullopt : std::optional(last));
  }
  if (isStuck(replay, last)) return explainCrash(take, last);
  if (take.recording.isCut() || take.exit.kind == Exit::Kind::Endless) {
    return plain(FindingKind::Unknown, {"trace.unknown.cut", {std::max(last - 1, 0)}});
  }
  return stopsEarly(replay) ? explainEarlyStop(replay, habits) : explainAnswer(replay, habits);
}

// Whether the role, as it was in the second before the departure, could have caused it.
bool explains(const Replay& replay, Role role, const Finding& departure) {
  const int second = *departure.second;
  const State state = replay.stateAt(role, second - 1);
  if (state.isRight()) return false;
  const Cell next = replay.take.truth.pathAt(second);
  const Timeline& timeline = replay.timeline;
  switch (departure.kind) {
    case FindingKind::RanOn: return contains(state.missing, next);
    case FindingKind::StoppedEarly: return contains(state.extra, next) || state.cells.empty();
    case FindingKind::State:
      return role == Role::Body && timeline[second].aim != kNoStep &&
             (replay.head().slot == replay.anatomy.readings[role]->slot ||
              distance(timeline[second - 1].head, timeline[second].head) != 1);
    case FindingKind::Crash:
      return role == Role::Body &&
             (replay.take.exit.kind == Exit::Kind::Endless ||
              replay.listing.mentions(*departure.line, replay.anatomy.readings[role]->slot.word()));
    default: return false;
  }
}

// The earliest wrong state up to second `last`, among the roles that pass `counts`.
template <typename Counts>
std::optional<Finding> earliestState(const Replay& replay, const Habits& habits, int last,
                                     bool forgivesStart, Counts counts) {
  std::optional<Finding> earliest;
  for (const Role role : {Role::Body, Role::Marks}) {
    if (!replay.anatomy.readings[role] || last < 0 || !counts(role)) continue;
    for (int second = 0; second <= last; ++second) {
      State state = faultAt(replay, role, second, forgivesStart);
      if (state.isRight()) continue;
      earliest = explainBody(replay, habits, role, second, std::move(state));
      last = second - 1;
    }
  }
  return earliest;
}

Finding examineWrongRun(const Replay& replay, const Habits& habits) {
  Finding departure = departureOf(replay, habits);
  if (!departure.second) return departure;
  const auto isCause = [&](Role role) { return explains(replay, role, departure); };
  const int second = *departure.second;
  const bool forgivesStart =
      departure.kind == FindingKind::StoppedEarly ||
      (departure.kind == FindingKind::RanOn && replay.take.truth.pathAt(second) != kStartCell);
  return earliestState(replay, habits, second - 1, forgivesStart, isCause).value_or(departure);
}

Finding examineRightRun(const Replay& replay, const Habits& habits, bool forgivesStart) {
  const std::optional<int> wrongHead = firstWrongHead(replay);
  const int last =
      wrongHead.value_or(std::min(lastWholeSecond(replay), replay.take.truth.answer()));
  const auto anyRole = [](Role) { return true; };
  if (auto finding = earliestState(replay, habits, last - 1, forgivesStart, anyRole))
    return std::move(*finding);
  if (wrongHead) return explainHead(replay, habits, *wrongHead);
  return noFinding(replay);
}

}  // namespace

Examiner::Examiner(const Takes& probes, const Anatomy& anatomy, const Listing& listing) {
  std::vector<Replay> replays;
  for (const Take& probe : probes) habits_.observe(replays.emplace_back(probe, anatomy, listing));
  for (const Replay& replay : replays) {
    const Ending& ending = replay.take.truth.ending();
    const bool endsInTime = replay.take.exit.kind == Exit::Kind::Finished &&
                            replay.timeline.lastSecond() == ending.second &&
                            !firstWrongHead(replay);
    if (!endsInTime || ending.kind == EndKind::Done) continue;
    Lines& tests =
        ending.kind == EndKind::Wall ? habits_.wallTests[ending.heading] : habits_.bodyTests;
    tests.insert(replay.lineOf(endingTest(replay, habits_)));
  }
  for (const Replay& replay : replays) {
    const Take& probe = replay.take;
    if (probe.isRight() || !probe.exit.answer || probe.recording.isCut()) continue;
    const Finding finding = examineWrongRun(replay, habits_);
    isProvenWrong_ = true;
    hasWrongStart_ |= finding.role && finding.second == 0;
  }
}

Finding Examiner::examine(const Replay& replay) const {
  if (replay.take.isRight() && !isProvenWrong_) return noFinding(replay);
  Habits habits = habits_;
  habits.observe(replay);
  Finding finding = replay.take.isRight() ? examineRightRun(replay, habits, !hasWrongStart_)
                                          : examineWrongRun(replay, habits);
  if (finding.step) finding.line = replay.lineOf(*finding.step);
  return finding;
}

Finding examineUnrecognised(const Take& take) {
  if (take.exit.kind == Exit::Kind::Crashed || take.exit.kind == Exit::Kind::Endless) {
    return explainCrash(take, std::nullopt);
  }
  const bool hasTrace = take.recording.stepCount() > 0;
  return plain(FindingKind::Unknown, {hasTrace ? "trace.unknown" : "trace.unknown.no-trace", {}});
}

}  // namespace snakescope::trace
