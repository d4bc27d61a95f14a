#include "branches.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

namespace snakescope::trace {
namespace {

// The last line that control passes over on leaving this step.
int lastLinePassed(const Replay& replay, const Step& step) {
  if (step.next == kNoStep) return replay.listing.endOfFunction(step.line);
  const Step& next = replay.take.recording[step.next];
  return next.isRepeat ? replay.listing.endOfBlock(next.line) : next.line - 1;
}

// Whether this step raises a flag: it makes the only change that a plain variable ever has.
bool raisesFlag(const Recording& recording, int step) {
  const auto& variables = recording.variables();
  return std::any_of(variables.begin(), variables.end(), [&](const auto& entry) {
    const std::vector<Change>& changes = entry.second.changes;
    return changes.size() == 2 && changes[1].step == step && !changes[1].value.isContainer();
  });
}

// Whether the branch that a test took breaks, returns, exits or raises a flag before any other
// test.
bool leadsOut(const Replay& replay, int test) {
  const Recording& steps = replay.take.recording;
  for (int at = test; at != kNoStep && (at == test || !steps[at].isTest); at = steps[at].next) {
    if (replay.listing.isExit(steps[at].line) || raisesFlag(steps, at)) return true;
  }
  return false;
}

bool breaksLoop(const Replay& replay, int test) {
  const Step& step = replay.take.recording[test];
  const int next = step.next == kNoStep ? 0 : replay.lineOf(step.next);
  return replay.listing.mentions(next, "break") &&
         step.depth <= replay.take.recording[*replay.timeline.failedHeader()].depth;
}

bool guardsExit(const Listing& listing, int line) {
  const int end = std::min(listing.endOfBlock(line), line + 3);
  for (int below = line; below <= end; ++below) {
    if (listing.isExit(below)) return true;
  }
  return false;
}

}  // namespace

std::optional<int> controllingTest(const Replay& replay, int step, int earliest) {
  const Recording& steps = replay.take.recording;
  const int line = steps[step].line;
  std::optional<int> latest;
  for (int at = step; at >= earliest; at = steps[at].previous) {
    if (!steps[at].isTest) continue;
    const int above = steps[at].line;
    if (above == line || replay.listing.indentOf(above) < replay.listing.indentOf(line)) return at;
    if (!latest) latest = at;
  }
  return latest;
}

std::optional<Skip> skippingTest(const Replay& replay, Steps steps, const Lines& lines) {
  const Recording& recording = replay.take.recording;
  Lines skipped = replay.listing.withCallers(lines);
  for (int step = steps.from; step <= steps.to; ++step) skipped.erase(recording[step].line);
  std::optional<Skip> nearest;
  for (int step = steps.from; step <= steps.to; ++step) {
    const auto line = skipped.upper_bound(recording[step].line);
    if (recording[step].isResumed || line == skipped.end()) continue;
    if (*line > lastLinePassed(replay, recording[step])) continue;
    const std::optional<int> test = controllingTest(replay, step, steps.from);
    if (!test) continue;
    const int gap = *line - recording[*test].line;
    if (!nearest || gap <= nearest->line - recording[nearest->step].line) nearest = {*test, *line};
  }
  return nearest;
}

std::optional<Skip> skippingLoop(const Replay& replay, int second, const Lines& lines) {
  const int test = replay.timeline[second].begin;
  const Lines skipped = replay.listing.withCallers(lines);
  const auto line = skipped.upper_bound(replay.listing.endOfBlock(replay.lineOf(test)));
  if (!replay.take.recording[test].isTest || line == skipped.end()) return std::nullopt;
  return Skip{test, *line};
}

std::optional<int> lastRunOf(const Replay& replay, Steps steps, const Lines& lines) {
  for (int step = steps.to; step >= steps.from; --step) {
    if (lines.contains(replay.lineOf(step))) return step;
  }
  return std::nullopt;
}

// The game was ended by a branch that no survived second takes. Of several, the first that leads
// out is the cause; those after it only pass the news on, as `if (isOver) break;` does.
int endingTest(const Replay& replay, const Habits& habits) {
  const Recording& steps = replay.take.recording;
  const Second& last = replay.timeline[replay.timeline.lastSecond()];
  int best = steps.lastStep();
  int bestRank = 0;
  for (int step = last.begin; step <= steps.lastStep(); ++step) {
    if (!steps[step].isTest || steps[step].isResumed) continue;
    // What runs between two rounds of a loop over the turns, such as the turn itself, ends nothing.
    const bool isPastLoop = step > replay.timeline.failedHeader().value_or(step);
    if (isPastLoop && !replay.listing.isLoop(steps[step].line) && !breaksLoop(replay, step))
      continue;
    const bool isNew = !habits.survivedBranches.empty() &&
                       !habits.survivedBranches.contains(branchAt(steps, step));
    const int rank = isNew ? 2 + (step >= last.aim ? 2 : 0) + (leadsOut(replay, step) ? 1 : 0) : 1;
    if (rank > bestRank || bestRank == 1) {
      best = step;
      bestRank = rank;
    }
    if (rank == 5) break;
  }
  return best;
}

int passingTest(const Replay& replay, const Habits& habits) {
  const Recording& steps = replay.take.recording;
  const Ending& crash = replay.take.truth.ending();
  const bool isWall = crash.kind == EndKind::Wall;
  const Second& last = replay.timeline[replay.timeline.lastSecond()];
  const bool endsPastWall = !steps.isCut() && !isOnBoard(last.head, replay.take.size());
  const int lateWallTest = endsPastWall ? replay.lineOf(endingTest(replay, habits)) : 0;

  const auto weightOf = [&](int line) {
    const auto mentions = [&](Role role) {
      const std::optional<Reading>& reading = replay.anatomy.readings[role];
      return reading && replay.listing.mentions(line, reading->slot.word());
    };
    const bool exits = guardsExit(replay.listing, line);
    int weight = exits ? 3 : 0;
    bool endsAtWalls = false;
    for (const auto& [wall, tests] : habits.wallTests) {
      endsAtWalls |= tests.contains(line);
      if (isWall && wall == crash.heading && tests.contains(line)) weight += 8;
    }
    if (endsAtWalls) weight += isWall ? 4 : -1;
    if (habits.bodyTests.contains(line)) weight += isWall ? 0 : 8;
    if (isWall && line == lateWallTest) weight += 6;
    if (!isWall && (mentions(Role::Body) || mentions(Role::Marks)))
      weight += exits || endsAtWalls ? 5 : 2;
    if (mentions(Role::Head)) ++weight;
    return replay.listing.isLoop(line) ? weight - 3 : weight;
  };

  const Second& second = replay.timeline[crash.second];
  std::optional<std::pair<int, int>> best;  // weight and step
  for (int step = second.begin; step <= replay.timeline.deadlineOf(crash.second); ++step) {
    if (!steps[step].isTest || steps[step].isResumed) continue;
    const int weight = weightOf(steps[step].line);
    if (!best || weight > best->first) best = {weight, step};
  }
  return best ? best->second : std::max(second.aim, second.begin);
}

int spinningLoop(const Recording& recording) {
  constexpr int kMaxStepsSeen = 20'000;
  const int seen = std::min(recording.stepCount() / 2, kMaxStepsSeen);
  int outermost = recording.lastStep();
  const auto placeOf = [&](int step) {
    return std::tuple(!recording[step].isRepeat, recording[step].depth, recording[step].line);
  };
  for (int step = recording.lastStep(); step > recording.lastStep() - seen; --step) {
    if (recording[step].isRepeat && placeOf(step) < placeOf(outermost)) outermost = step;
  }
  return outermost;
}

}  // namespace snakescope::trace
