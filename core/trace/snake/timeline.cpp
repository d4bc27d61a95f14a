#include "timeline.hpp"

#include <algorithm>
#include <utility>

namespace snakescope::trace {
namespace {

using Loops = std::map<int, GameLoop>;

// Every loop that comes round in this run.
Loops loopsOf(const Recording& steps) {
  Loops loops;
  for (int at = 0; at < steps.stepCount(); ++at) {
    const Step& step = steps[at];
    if (!step.isRepeat) continue;
    GameLoop& loop = loops[step.line];
    loop.firstLine = step.line;
    loop.lastLine = std::max(loop.lastLine, steps[step.previous].line);
    loop.isTested |= step.isTest;
  }
  return loops;
}

// The loop at whose top this step stands, if any.
const GameLoop* loopAt(const Recording& steps, int at, const Loops& loops) {
  const Step& step = steps[at];
  if (step.isResumed) return nullptr;
  const int before = step.previous == kNoStep ? 0 : steps[step.previous].line;
  for (const auto& [line, loop] : loops) {
    if (loop.isTested ? step.isTest && step.line == line : step.isRepeat && step.line == line)
      return &loop;
    // The first round of `for (;; t++)` starts below the loop's own line.
    const bool comesFromAbove = before < line && (before > 0 || step.line == line);
    if (!loop.isTested && loop.holds(step.line) && comesFromAbove) return &loop;
  }
  return nullptr;
}

bool entersLoop(const Recording& steps, int at, const GameLoop& loop) {
  const int next = steps[at].next;
  return next != kNoStep && loop.holds(steps[next].line);
}

// Between two moves, the outermost loop to come round is a game loop or a loop over the turns.
int outermostRepeat(const Recording& steps, int from, int to) {
  std::optional<std::pair<int, int>> outermost;
  for (int at = from + 1; at <= to; ++at) {
    const std::pair place{steps[at].depth, steps[at].line};
    if (steps[at].isRepeat && (!outermost || place < *outermost)) outermost = place;
  }
  return outermost ? outermost->second : 0;
}

// Of those, the game loop is the one entered last before the move, and only once.
int gameLoopBetween(const Recording& steps, int from, int to, const Loops& candidates) {
  std::map<int, int> entries;
  std::vector<int> order;
  for (int at = from + 1; at <= to; ++at) {
    const GameLoop* loop = loopAt(steps, at, candidates);
    if (loop && entersLoop(steps, at, *loop) && entries[loop->firstLine]++ == 0) {
      order.push_back(loop->firstLine);
    }
  }
  const auto once =
      std::find_if(order.rbegin(), order.rend(), [&](int line) { return entries[line] == 1; });
  return once == order.rend() ? 0 : *once;
}

void addLoops(const Recording& steps, const Path& path, Loops& gameLoops) {
  const Loops all = loopsOf(steps);
  Loops candidates = gameLoops;
  const auto forMoves = [&](auto visit) {
    for (std::size_t at = 1; at < path.size(); ++at) {
      if (isNear(path[at - 1].cell, path[at].cell)) visit(path[at - 1].step, path[at].step);
    }
  };
  forMoves([&](int from, int to) {
    if (const int line = outermostRepeat(steps, from, to)) candidates[line] = all.at(line);
  });
  forMoves([&](int from, int to) {
    const int line = gameLoopBetween(steps, from, to, candidates);
    if (line != 0) gameLoops.emplace(line, candidates[line]);
  });
  for (auto& [line, loop] : gameLoops) {
    if (all.contains(line)) loop.lastLine = std::max(loop.lastLine, all.at(line).lastLine);
  }
}

// For a program that never gets to a second move: the loop that it was in at `step`, by the source.
void addOpenLoop(const Recording& steps, int step, const Listing& listing, Loops& gameLoops) {
  Lines seen;
  for (int at = step; at >= 0; --at) {
    const int line = steps[at].line;
    if (steps[at].isResumed || !listing.isLoop(line) || !seen.insert(line).second) continue;
    const GameLoop loop{line, listing.endOfBlock(line), steps[at].isTest};
    if (entersLoop(steps, at, loop)) {
      gameLoops.emplace(line, loop);
      return;
    }
  }
}

int firstRound(const Recording& steps, const Loops& loops) {
  int at = 0;
  while (at < steps.stepCount() && !loopAt(steps, at, loops)) ++at;
  return at;
}

void addMoveLines(const Recording& steps, const Path& path, Rhythm& rhythm) {
  const int start = firstRound(steps, rhythm.loops);
  for (const Waypoint& move : path) {
    if (move.step >= start) rhythm.moveLines.insert(steps[move.step].line);
  }
}

// A head that is one cell on before the loop may also have the wrong start. It is meant if the
// program's rounds end by aiming, or if its turns then come out right.
bool isAheadOnPurpose(const Takes& probes, const Reading& head, const Rhythm& rhythm) {
  const auto bearsOut = [&](const Take& probe) {
    const Timeline timeline(probe, head, rhythm);
    const int last = timeline.lastSecond();
    const int shared = std::min(last, probe.truth.answer());
    return timeline.failedHeader() || timeline[last].aim == kNoStep ||
           timeline[shared].head == probe.truth.pathAt(shared);
  };
  return 2 * std::count_if(probes.begin(), probes.end(), bearsOut) > std::ssize(probes);
}

// A run whose game lasts as long as the true one, give or take a second, shows how it ends.
void learnEnding(const Takes& probes, const Reading& head, Rhythm& rhythm) {
  int crashes = 0;
  int extraRounds = 0;
  int walls = 0;
  int failedHeaders = 0;
  for (const Take& probe : probes) {
    const Ending& ending = probe.truth.ending();
    const Timeline timeline(probe, head, rhythm);
    const int last = timeline.lastSecond();
    const bool hasFinished = probe.exit.kind == Exit::Kind::Finished;
    if (ending.kind == EndKind::Done || !hasFinished || std::abs(last - ending.second) > 1)
      continue;
    ++crashes;
    walls += ending.kind == EndKind::Wall;
    extraRounds += last > ending.second && timeline[last].aim == kNoStep;
    failedHeaders +=
        ending.kind == EndKind::Wall && last < ending.second && timeline.failedHeader();
  }
  rhythm.checksNextRound = extraRounds > 1 && 2 * extraRounds > crashes;
  rhythm.checksInHeader = 2 * failedHeaders > walls;
}

// The step from `from` to `to` that put the head in `cell`, or a move line that left it there.
int aimIn(const Take& take, const Reading& head, int from, int to, Cell cell, Cell before,
          const Lines& moveLines) {
  if (cell != before) {
    for (const int step : head.changesIn(take, from, to)) {
      if (head.cellAfter(take, step) == cell) return step;
    }
    return kNoStep;
  }
  for (int step = to; step >= from; --step) {
    if (take.recording[step].isTest || !moveLines.contains(take.recording[step].line)) continue;
    const std::vector<int> undoings = head.changesIn(take, step, to);
    return undoings.empty() ? step : undoings.back();
  }
  return kNoStep;
}

// After its loop a program may put the head's variables to other use. But it may also make a last
// move there, in a loop that never came round and so is unknown.
int endOfLastRound(const Take& take, const Reading& head, int begin, const Rhythm& rhythm,
                   Cell before) {
  const Recording& steps = take.recording;
  const GameLoop& loop = *loopAt(steps, begin, rhythm.loops);
  int exit = begin;
  while (exit != kNoStep && loop.holds(steps[exit].line)) {
    exit = steps[exit].next;
  }
  for (int step = begin; step < (exit == kNoStep ? steps.stepCount() : exit); ++step) {
    if (steps[step].isUnwinding && steps[step].depth <= steps[begin].depth) return step - 1;
  }
  if (exit == kNoStep) return steps.lastStep();
  const bool movesLater =
      head.cellAfter(take, exit - 1).value_or(before) == before &&
      distance(head.cellAfter(take, steps.lastStep()).value_or(before), before) == 1;
  return movesLater ? steps.lastStep() : exit - 1;
}

}  // namespace

Timeline::Timeline(const Take& take, const Reading& head, const Rhythm& rhythm)
    : lastStep_(take.recording.lastStep()) {
  const Recording& steps = take.recording;
  std::vector<std::pair<int, bool>> rounds;  // each one's first step, and whether it is entered
  for (int at = 0; at <= lastStep_; ++at) {
    const GameLoop* loop = loopAt(steps, at, rhythm.loops);
    if (loop) rounds.emplace_back(at, entersLoop(steps, at, *loop));
  }
  if (rounds.empty()) return;
  if (!rounds.back().second) failedHeader_ = rounds.back().first;

  const auto add = [&](int begin, int end) {
    const Cell before = seconds_.back().head;
    const Cell cell = head.cellAfter(take, end).value_or(before);
    const int aim = aimIn(take, head, begin, end, cell, before, rhythm.moveLines);
    if (aim != kNoStep) seconds_.push_back({begin, aim, cell});
    return aim != kNoStep;
  };
  if (rhythm.aimsBeforeLoop) {
    const std::vector<int> early = head.changesIn(take, 0, rounds.front().first - 1);
    if (!early.empty()) add(early.back(), early.back());
  }
  // A round that only steers, or only finds the turns used up, joins the second after it.
  int waiting = kNoStep;
  for (std::size_t round = 0; round < rounds.size(); ++round) {
    const auto [begin, isEntered] = rounds[round];
    const bool isLast = round + 1 == rounds.size();
    int end = isLast ? lastStep_ : rounds[round + 1].first - 1;
    // Only the test itself can move the head in a round that is not entered: `while (move())`.
    if (!isEntered && steps[begin].next != kNoStep) end = std::min(end, steps[begin].next - 1);
    if (isLast && isEntered) end = endOfLastRound(take, head, begin, rhythm, seconds_.back().head);
    if (add(begin, end)) {
      if (waiting != kNoStep) seconds_.back().begin = waiting;
      waiting = kNoStep;
    } else if (waiting == kNoStep && (isEntered || (isLast && rhythm.checksInHeader))) {
      waiting = begin;
    }
  }
  const bool isFinishing = rhythm.checksNextRound && lastSecond() > 0;
  if (waiting != kNoStep && !isFinishing)
    seconds_.push_back({waiting, kNoStep, seconds_.back().head});
}

int Timeline::endOf(int second) const {
  return second < lastSecond() ? (*this)[second + 1].begin - 1 : lastStep_;
}

int Timeline::deadlineOf(int second) const {
  if (second >= lastSecond()) return lastStep_;
  const int aim = (*this)[second + 1].aim;
  return aim == kNoStep ? endOf(second + 1) : aim - 1;
}

int Timeline::secondOf(int step) const {
  const auto next =
      std::partition_point(seconds_.begin() + 1, seconds_.end(),
                           [&](const Second& second) { return second.begin <= step; });
  return static_cast<int>(next - seconds_.begin()) - 1;
}

Rhythm learnRhythm(const Takes& probes, const Reading& head, const std::vector<Path>& paths,
                   const Listing& listing) {
  Rhythm rhythm;
  const auto forProbes = [&](auto visit) {
    for (std::size_t at = 0; at < probes.size(); ++at) {
      if (!paths[at].empty()) visit(probes[at].recording, paths[at]);
    }
  };

  forProbes([&](const Recording& steps, const Path& path) { addLoops(steps, path, rhythm.loops); });
  if (rhythm.loops.empty()) {
    forProbes([&](const Recording& steps, const Path& path) {
      const bool hasMoved = path.back().cell != kStartCell;
      addOpenLoop(steps, hasMoved ? path.back().step : steps.lastStep(), listing, rhythm.loops);
    });
  }
  int early = 0;
  forProbes([&](const Recording& steps, const Path& path) {
    addMoveLines(steps, path, rhythm);
    const bool isEarly =
        path[0].cell != kStartCell && path[0].step < firstRound(steps, rhythm.loops);
    early += isEarly ? 1 : -1;
  });
  rhythm.aimsBeforeLoop = early > 0;
  rhythm.aimsBeforeLoop = rhythm.aimsBeforeLoop && isAheadOnPurpose(probes, head, rhythm);
  learnEnding(probes, head, rhythm);
  return rhythm;
}

Rhythm extendRhythm(Rhythm rhythm, const Take& take, const Reading& head) {
  Path path = PathFinder(take).pathOf(head);
  const int start = firstRound(take.recording, rhythm.loops);
  std::erase_if(path, [&](const Waypoint& move) { return move.step < start; });
  addLoops(take.recording, path, rhythm.loops);
  addMoveLines(take.recording, path, rhythm);
  return rhythm;
}

}  // namespace snakescope::trace
