// Explains a game that ends too soon, too late, with another number or not at all.
#include <algorithm>
#include <functional>

#include "control_flow.hpp"
#include "values.hpp"

namespace snakescope::trace {
namespace {

bool isLoop(const Replay& replay, int step) {
  return replay.outline.statementAt(replay.steps[step].site).isLoop();
}

// Of the tests that ran in the second of the true crash, the one that looks for such a crash.
// What ended other games is the best evidence, and the words of the source come after that.
std::optional<int> collisionTest(const Replay& replay, const Baseline& baseline) {
  const Ending& crash = replay.truth.ending();
  const Timeline& timeline = replay.timeline;
  const Outline& outline = replay.outline;
  const auto names = [&](Site site, Role role) {
    return replay.model.decoders[role] &&
           outline.mentions(site, replay.model.decoders[role]->slot.word());
  };
  const auto exits = [&](Site site) {
    return !replay.model.game.loops.contains(site) &&
           outline.mentions(outline.extentOf(site), kExitWords);
  };
  const auto endsAtWall = [&](Site site, std::optional<Heading> side) {
    return std::any_of(baseline.wallTests.begin(), baseline.wallTests.end(), [&](const auto& wall) {
      return wall.first == side.value_or(wall.first) && wall.second.contains(site);
    });
  };
  const bool isWall = crash.kind == EndKind::Wall;
  const bool endsPastWall = replay.run.hasFinished() &&
                            !isOnBoard(timeline[timeline.lastSecond()].head, replay.run.size());
  const Site lastTest = replay.steps[endingTest(replay)].site;
  const std::array<std::function<bool(Site)>, 4> likeliestFirst{
      [&](Site site) {
        return isWall ? endsAtWall(site, crash.heading) : baseline.bodyTests.contains(site);
      },
      [&](Site site) { return isWall && endsPastWall && site == lastTest; },
      [&](Site site) {
        return !isWall && (exits(site) || endsAtWall(site, {})) &&
               (names(site, Role::Body) || names(site, Role::Marks));
      },
      [&](Site site) {
        if (isWall && !baseline.wallTests.empty()) return endsAtWall(site, {});
        return !endsAtWall(site, {}) && exits(site) && names(site, Role::Head) &&
               (isWall || !baseline.wallTests.empty());
      }};
  for (const auto& fits : likeliestFirst) {
    for (int step = timeline[crash.second].begin; step <= timeline.deadlineOf(crash.second);
         ++step) {
      if (replay.steps[step].isTest && fits(replay.steps[step].site)) return step;
    }
  }
  return std::nullopt;
}

// The last print with the answer in it. For `print(solve())`, the step at which `solve` returned.
int answeringStep(const Replay& replay) {
  const Recording& steps = replay.steps;
  int step = steps.prints().back().step;
  for (const Change& print : steps.prints()) {
    if (print.value.text().find(std::to_string(*replay.run.answer)) != std::string_view::npos)
      step = print.step;
  }
  // A buffered writer prints when it is flushed, but got the answer before that.
  if (replay.mentions(step, "flush close")) {
    step = lastStepWhere({0, step}, [&](int at) {
             return replay.mentions(at, "write print println append");
           }).value_or(step);
  }
  return steps[step].isResumed && replay.mentions(step - 1, "return") ? step - 1 : step;
}

// The top of the outermost loop that went round in the second half of a cut trace.
std::optional<int> spinningLoop(const Recording& steps) {
  std::optional<int> outermost;
  const auto placeOf = [&](int step) { return std::pair(steps[step].depth, steps[step].site); };
  for (int step = steps.lastStep(); step > steps.lastStep() / 2; --step) {
    if (steps[step].isRepeat && (!outermost || placeOf(step) < placeOf(*outermost)))
      outermost = step;
  }
  return outermost;
}

bool isRecursion(const Recording& steps, int step) {
  return steps[step].isRepeat && steps[step].caller != steps[steps[step].previous].caller;
}

// The second since which the head has not moved, if that covers half of the trace.
std::optional<int> stuckSince(const Replay& replay) {
  const Timeline& timeline = replay.timeline;
  int second = timeline.lastSecond();
  while (second > 1 && timeline[second - 1].head == timeline[second - 2].head &&
         timeline[second].head == timeline[second - 1].head)
    --second;
  return 2 * timeline[second].begin <= replay.steps.stepCount() ? std::optional(second)
                                                                : std::nullopt;
}

std::string withTime(const char* code, std::optional<int> second) {
  return std::string(code) + (!second ? "" : *second == 0 ? ".early" : ".at");
}

}  // namespace

Finding explainEarlyStop(const Replay& replay) {
  const Recording& steps = replay.steps;
  const int second = endingSecond(replay);
  int test = endingTest(replay);
  // At the last turn, it is the loop over the turns that has run out, and not the one inside it.
  const std::vector<Turn>& turns = replay.truth.problem().turns;
  if (isLoop(replay, test) && !turns.empty() && turns.back().second == second) {
    const auto isAround = [&](int at) {
      return steps[at].isTest && isLoop(replay, at) &&
             replay.outline.extentOf(steps[at].site).holds(steps[test].site);
    };
    test = lastStepWhere({test, steps.lastStep()}, isAround).value_or(test);
  }
  Finding finding{FindingKind::StoppedEarly, second};
  const bool runsOut = test >= replay.timeline.exitStep() && isLoop(replay, test) &&
                       !replay.model.game.checksInHeader;
  finding.add(runsOut ? "stopped.loop" : "stopped", {second, finding.pointAt(replay, test)});
  const Moment moment = replay.truth.momentAt(second);
  if (!runsOut && moment.entered && replay.intendedCell(second) == moment.head) {
    finding.add(moment.vacated == moment.entered ? "stopped.tail" : "stopped.free",
                {replay.head().spell(moment.head)});
  } else {
    finding.add("stopped.goes-on", {replay.truth.answer()});
  }
  tellValues(replay, test, finding);
  return finding;
}

Finding explainRunningOn(const Replay& replay, const Baseline& baseline) {
  const Ending& ending = replay.truth.ending();
  Finding finding{FindingKind::RanOn, ending.second};
  const bool isDone = ending.kind == EndKind::Done;
  const std::optional<int> test =
      isDone ? replay.timeline[ending.second + 1].begin : collisionTest(replay, baseline);
  const std::string what(ending.isTail ? "tail" : nameOf(ending.kind));
  finding.add("ran-on." + what, {ending.second, replay.head().spell(ending.cell)});
  if (!test) return finding;
  finding.add(isDone ? "ran-on.round" : "ran-on.test", {finding.pointAt(replay, *test)});
  for (const Role role : {Role::Marks, Role::Body}) {
    for (const Edit& edit : replay.editsIn(role, {replay.timeline[ending.second].begin, *test})) {
      if (isDone || !contains(edit.removed, ending.cell)) continue;
      finding.add("ran-on.vacated", {finding.relate(replay.steps[edit.step].line),
                                     replay.model.decoders[role]->name()});
      return finding;
    }
  }
  tellValues(replay, *test, finding);
  return finding;
}

Finding explainAnswer(const Replay& replay) {
  const int second = replay.truth.answer();
  Finding finding{FindingKind::Answer, second};
  if (replay.run.answer && !replay.steps.prints().empty()) {
    const int step = answeringStep(replay);
    finding.add("answer", {second, finding.pointAt(replay, step), *replay.run.answer});
    tellValues(replay, step, finding);
    for (const Slot& slot : slotsReadBy(replay, step)) {
      if (!slot.after(replay.steps, step).integer() || !finding.relatedLines.empty()) continue;
      const int change = slot.changesIn(replay.steps, 0, step).back();
      if (change >= replay.timeline.extraRound()) {
        finding.relate(*finding.line);
        finding.add("answer.late", {finding.pointAt(replay, change), slot.name()});
      } else {
        tellOrigin(replay, slot, step, finding);
      }
    }
    return finding;
  }
  finding.add("answer.none", {second});
  const auto write = lastStepWhere(
      {replay.timeline.exitStep(), replay.steps.lastStep()},
      [&](int at) { return replay.mentions(at, "write print println printf flush close"); });
  if (write && !replay.mentions(*write, "flush close") && replay.steps.prints().empty() &&
      replay.outline.language() == source::Language::Java) {
    finding.add("answer.unflushed", {finding.pointAt(replay, *write)});
  }
  return finding;
}

Finding explainError(const Replay& replay) {
  const Recording& steps = replay.steps;
  const TracedRun& run = replay.run;
  Finding finding{.kind = FindingKind::Crash, .line = run.line};
  if (!steps.isCut()) {
    // A function's end is recorded even when an error ends it, so the last step may be a caller's.
    const auto step = lastStepWhere({0, steps.lastStep()}, [&](int at) {
      const source::Range code = replay.outline.codeOf(steps[at].site);
      if (!run.line || code.empty()) return !steps[at].isResumed;
      const auto& tokens = replay.outline.tokens();
      return tokens[code.begin].line <= *run.line && *run.line <= tokens[code.end - 1].line;
    });
    if (step) finding.line = run.line.value_or(finding.pointAt(replay, *step));
    if (replay.hasSnake()) finding.second = replay.timeline.lastSecond();
  }
  if (!finding.line) return {.sentences = {{"trace.unknown.no-trace"}}};
  finding.add(withTime("error", finding.second), {finding.second.value_or(0), *finding.line});
  if (finding.step && run.error == ErrorKind::BadAccess &&
      !tellBadValue(replay, *finding.step, finding)) {
    tellValues(replay, *finding.step, finding);
  }
  return finding;
}

// A trace is cut far sooner than a plain run is stopped. So the loop that a trace ends in is
// endless only if the plain run was still in it, and the snake has stopped moving.
Finding explainLimit(const Replay& replay, const Baseline& baseline) {
  const Recording& steps = replay.steps;
  const Outline& outline = replay.outline;
  Finding finding{.kind = FindingKind::Crash};
  const std::optional<int> loop = spinningLoop(steps);
  const std::optional<int> since = stuckSince(replay);
  const auto isWhereStopped = [&](int step) { return steps[step].line == replay.run.line; };
  const bool isSlow = baseline.heavyWork &&
                      !isShortGame(replay.run.size(), replay.truth.answer()) &&
                      replay.run.error != ErrorKind::DeepRecursion;
  if (isSlow) {
    finding.line = std::get<int>(baseline.heavyWork->arguments[0]);
    finding.sentences = {{"trace.slow", {replay.truth.answer()}}, *baseline.heavyWork};
  } else if (loop && since &&
             (!replay.run.line || isRecursion(steps, *loop) ||
              replay.run.error == ErrorKind::DeepRecursion ||
              lastStepWhere({steps.lastStep() / 2, steps.lastStep()}, isWhereStopped))) {
    if (replay.hasSnake()) finding.second = since;
    if (isRecursion(steps, *loop)) {
      finding.add("endless.recursion", {finding.pointAt(replay, steps[*loop].caller),
                                        std::string(steps[*loop].function)});
    } else {
      const source::Statement& top = replay.outline.statementAt(steps[*loop].site);
      finding.pointAt(replay, *loop);
      // `for (;;)` and `do` have no step of their own at the top.
      if (!top.isLoop() && top.parent != source::kNone &&
          replay.outline.statements()[top.parent].isLoop()) {
        finding.line = replay.outline.lineOf(replay.outline.statements()[top.parent]);
      }
      finding.add(withTime("endless", finding.second), {finding.second.value_or(0), *finding.line});
      tellValues(replay, *loop, finding);
    }
  } else if (replay.run.line && !replay.hasSnake() && !outline.tokens().empty()) {
    const std::size_t stopped = outline.statementOf(outline.siteAt(*replay.run.line, 0));
    for (std::size_t at = stopped; at != source::kNone; at = outline.loopAround(at)) {
      if (outline.statements()[at].isLoop())
        finding.line = outline.lineOf(outline.statements()[at]);
    }
    finding.add("endless", {0, finding.line.value_or(0)});
  }
  return finding;
}

}  // namespace snakescope::trace
