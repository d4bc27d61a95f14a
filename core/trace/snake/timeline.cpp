#include "timeline.hpp"

#include <algorithm>

namespace snakescope::trace {
namespace {

using Loops = std::map<Site, Loop>;

// The loop statement that a step stands in, which may lie in a calling function. Recursion, `goto`
// and loops made by macros have no such statement, and count from where control jumped back to.
Loop loopOf(const Recording& steps, int at, const Outline& outline) {
  const Step& step = steps[at];
  const source::Statement* statement = &outline.statementAt(step.site);
  if (statement->isLoop() && statement->all.begin == step.site)
    return {statement->all, step.isTest};
  if (statement->parent != source::kNone) statement = &outline.statements()[statement->parent];
  const bool isBody = statement->isLoop() || statement->kind == source::StatementKind::Function;
  return {
      {step.site, isBody ? statement->all.end : outline.extentOf(steps[step.previous].site).end},
      step.isTest};
}

// The loop that starts a round at this step, if any.
const Loop* loopAt(const Recording& steps, int at, const Loops& loops) {
  const Step& step = steps[at];
  if (step.isResumed) return nullptr;
  for (const auto& [top, loop] : loops) {
    if (step.site == top && (loop.isTested ? step.isTest : step.isRepeat)) return &loop;
    // The first round of `for (;; t++)` starts below the loop's own header.
    const bool comesFromAbove =
        step.previous == kNoStep ? step.site == top : steps[step.previous].site < top;
    if (!loop.isTested && loop.sites.holds(step.site) && comesFromAbove) return &loop;
  }
  return nullptr;
}

bool entersLoop(const Recording& steps, int at, const Loop& loop) {
  return steps[at].next != kNoStep && loop.sites.holds(steps[steps[at].next].site);
}

int firstRound(const Recording& steps, const Loops& loops) {
  int at = 0;
  while (at < steps.stepCount() && !loopAt(steps, at, loops)) ++at;
  return at;
}

// Between two moves, the outermost loop to come round is a game loop or a loop over the turns.
// Of those, the game loop is the one entered last before the move, and only once.
void addLoops(const Recording& steps, const Path& path, const Outline& outline, Loops& gameLoops) {
  const auto forMoves = [&](auto visit) {
    for (std::size_t at = 1; at < path.size(); ++at) {
      if (isNear(path[at - 1].cell, path[at].cell)) visit(path[at - 1].step + 1, path[at].step);
    }
  };
  Loops candidates = gameLoops;
  forMoves([&](int from, int to) {
    const auto placeOf = [&](int at) {
      return std::tuple(steps[at].depth, steps[at].site, !steps[at].isTest);
    };
    int outermost = kNoStep;
    for (int at = from; at <= to; ++at) {
      if (steps[at].isRepeat && (outermost == kNoStep || placeOf(at) < placeOf(outermost)))
        outermost = at;
    }
    if (outermost != kNoStep) candidates[steps[outermost].site] = loopOf(steps, outermost, outline);
  });
  forMoves([&](int from, int to) {
    std::vector<const Loop*> entered;
    for (int at = from; at <= to; ++at) {
      const Loop* loop = loopAt(steps, at, candidates);
      if (loop && entersLoop(steps, at, *loop)) entered.push_back(loop);
    }
    const auto isOnce = [&](const Loop* loop) {
      return std::count(entered.begin(), entered.end(), loop) == 1;
    };
    const auto once = std::find_if(entered.rbegin(), entered.rend(), isOnce);
    if (once != entered.rend()) gameLoops.emplace((*once)->sites.begin, **once);
  });
}

// For a program that never gets to a second move: the innermost loop around `step`.
void addOpenLoop(const Recording& steps, int step, const Outline& outline, Loops& gameLoops) {
  for (; step != kNoStep && !outline.tokens().empty(); step = steps[step].caller) {
    const std::size_t around = outline.loopAround(outline.statementOf(steps[step].site));
    if (around == source::kNone) continue;
    Loop loop{outline.statements()[around].all};
    for (int at = step; at != kNoStep; at = steps[at].previous) {
      loop.isTested |= steps[at].site == loop.sites.begin && steps[at].isTest;
    }
    gameLoops.emplace(loop.sites.begin, loop);
    return;
  }
}

// A head that is one cell on before the loop may also have the wrong start. It is meant if the
// program's rounds end by aiming, or if its turns then come out right.
bool isAheadOnPurpose(const TracedRuns& runs, const Decoder& head, const GameLoops& game) {
  const auto confirms = [&](const TracedRun& run) {
    const Timeline timeline(run, head, game);
    const int last = timeline.lastSecond();
    const int shared = std::min(last, run.truth.answer());
    return timeline.exitsByHeader() || timeline[last].aim == kNoStep ||
           timeline[shared].head == run.truth.pathAt(shared);
  };
  return 2 * std::count_if(runs.begin(), runs.end(), confirms) > std::ssize(runs);
}

// A run whose game lasts as long as the true one, give or take a second, shows how it ends.
void findEnding(const TracedRuns& runs, const Decoder& head, GameLoops& game) {
  int crashes = 0;
  int extraRounds = 0;
  int walls = 0;
  int failedHeaders = 0;
  for (const TracedRun& run : runs) {
    const Ending& ending = run.truth.ending();
    const Timeline timeline(run, head, game);
    const int last = timeline.lastSecond();
    if (ending.kind == EndKind::Done || !run.hasFinished() || std::abs(last - ending.second) > 1)
      continue;
    ++crashes;
    walls += ending.kind == EndKind::Wall;
    extraRounds += last > ending.second && timeline[last].aim == kNoStep;
    failedHeaders +=
        ending.kind == EndKind::Wall && last < ending.second && timeline.exitsByHeader();
  }
  game.checksNextRound = extraRounds > 1 && 2 * extraRounds > crashes;
  game.checksInHeader = 2 * failedHeaders > walls;
}

// The step from `from` to `to` that put the head in `cell`, or a move that left it there.
int aimIn(const TracedRun& run, const Decoder& head, int from, int to, Cell before,
          const Sites& moves) {
  const std::optional<Cell> cell = head.cellAfter(run, to);
  for (const int step : head.changesIn(run, from, to)) {
    if (cell && cell != before && head.cellAfter(run, step) == cell) return step;
  }
  for (int step = to; step >= from && cell.value_or(before) == before; --step) {
    if (run.recording[step].isTest || !moves.contains(run.recording[step].site)) continue;
    const std::vector<int> undoings = head.changesIn(run, step, to);
    return undoings.empty() ? step : undoings.back();
  }
  return kNoStep;
}

// After its loop a program may put the head's variables to other use. But it may also make a last
// move there, in a loop that never came round and so is unknown.
int endOfLastRound(const TracedRun& run, const Decoder& head, int exitStep, Cell before) {
  const Recording& steps = run.recording;
  const int after = steps[exitStep].next;
  for (int step = exitStep; step < (after == kNoStep ? steps.stepCount() : after); ++step) {
    if (steps[step].isUnwinding && steps[step].depth <= steps[exitStep].depth) return step - 1;
  }
  const bool movesLater =
      after == kNoStep ||
      (head.cellAfter(run, after - 1).value_or(before) == before &&
       distance(head.cellAfter(run, steps.lastStep()).value_or(before), before) == 1);
  return movesLater ? steps.lastStep() : after - 1;
}

}  // namespace

Timeline::Timeline(const TracedRun& run, const Decoder& head, const GameLoops& game)
    : lastStep_(run.recording.lastStep()), exitStep_(lastStep_) {
  const Recording& steps = run.recording;
  std::vector<std::pair<int, bool>> rounds;  // each one's first step, and whether it is entered
  for (int at = 0; at <= lastStep_; ++at) {
    const Loop* loop = loopAt(steps, at, game.loops);
    if (loop) rounds.emplace_back(at, entersLoop(steps, at, *loop));
  }
  if (rounds.empty()) return;
  exitsByHeader_ = !rounds.back().second;
  const Loop& lastLoop = *loopAt(steps, rounds.back().first, game.loops);
  for (exitStep_ = rounds.back().first; entersLoop(steps, exitStep_, lastLoop);)
    exitStep_ = steps[exitStep_].next;

  const auto add = [&](int begin, int end) {
    const Cell before = seconds_.back().head;
    const int aim = aimIn(run, head, begin, end, before, game.moves);
    if (aim != kNoStep) seconds_.push_back({begin, aim, head.cellAfter(run, end).value_or(before)});
    return aim != kNoStep;
  };
  if (game.aimsBeforeLoop) {
    const std::vector<int> early = head.changesIn(run, 0, rounds.front().first - 1);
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
    if (isLast && isEntered) end = endOfLastRound(run, head, exitStep_, seconds_.back().head);
    if (add(begin, end)) {
      if (waiting != kNoStep) seconds_.back().begin = waiting;
      waiting = kNoStep;
    } else if (waiting == kNoStep && (isEntered || (isLast && game.checksInHeader))) {
      waiting = begin;
    }
  }
  const bool isFinishing = game.checksNextRound && lastSecond() > 0 && run.hasFinished();
  if (waiting != kNoStep && isFinishing) {
    extraRound_ = waiting;
  } else if (waiting != kNoStep) {
    seconds_.push_back({waiting, kNoStep, seconds_.back().head});
  }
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
  const auto hasBegun = [&](const Second& second) { return second.begin <= step; };
  return static_cast<int>(std::partition_point(seconds_.begin() + 1, seconds_.end(), hasBegun) -
                          seconds_.begin()) -
         1;
}

GameLoops findGameLoops(const TracedRuns& runs, const Decoder& head, const std::vector<Path>& paths,
                        const Outline& outline) {
  GameLoops game;
  const auto forRuns = [&](auto visit) {
    for (std::size_t at = 0; at < runs.size(); ++at) {
      if (!paths[at].empty()) visit(runs[at].recording, paths[at]);
    }
  };
  forRuns([&](const Recording& steps, const Path& path) {
    addLoops(steps, path, outline, game.loops);
  });
  if (game.loops.empty()) {
    forRuns([&](const Recording& steps, const Path& path) {
      addOpenLoop(steps, path.back().cell != kStartCell ? path.back().step : steps.lastStep(),
                  outline, game.loops);
    });
  }
  int early = 0;
  forRuns([&](const Recording& steps, const Path& path) {
    const int start = firstRound(steps, game.loops);
    for (const Waypoint& move : path) {
      if (move.step >= start) game.moves.insert(steps[move.step].site);
    }
    early += path[0].cell != kStartCell && path[0].step < start ? 1 : -1;
  });
  game.aimsBeforeLoop = early > 0;
  game.aimsBeforeLoop = game.aimsBeforeLoop && isAheadOnPurpose(runs, head, game);
  findEnding(runs, head, game);
  return game;
}

GameLoops GameLoops::extendedBy(const TracedRun& run, const Decoder& head,
                                const Outline& outline) const {
  GameLoops game = *this;
  Path path = PathFinder(run).pathOf(head);
  const int start = firstRound(run.recording, loops);
  std::erase_if(path, [&](const Waypoint& move) { return move.step < start; });
  addLoops(run.recording, path, outline, game.loops);
  for (const Waypoint& move : path) game.moves.insert(run.recording[move.step].site);
  return game;
}

}  // namespace snakescope::trace
