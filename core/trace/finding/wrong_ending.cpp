#include "wrong_ending.hpp"

#include <string>

#include "branches.hpp"

namespace snakescope::trace {
namespace {

// The last print with the answer in it. For `print(solve())`, the line on which `solve` returned.
std::optional<int> answeringStep(const Replay& replay) {
  const Recording& recording = replay.take.recording;
  const std::vector<Change>& prints = recording.prints();
  if (!replay.take.exit.answer || prints.empty()) return std::nullopt;
  const std::string digits = std::to_string(*replay.take.exit.answer);
  int step = prints.back().step;
  for (const Change& print : prints) {
    if (print.value.text().find(digits) != std::string_view::npos) step = print.step;
  }
  const bool isReturned = recording[step].isResumed && !recording[step - 1].isTest &&
                          replay.listing.mentions(recording[step - 1].line, "return");
  return isReturned ? step - 1 : step;
}

std::optional<Message> earlierRemoval(const Replay& replay, int test) {
  const Ending& crash = replay.take.truth.ending();
  for (const Role role : {Role::Marks, Role::Body}) {
    const std::optional<Reading>& reading = replay.anatomy.readings[role];
    if (!reading) continue;
    for (const Edit& edit : replay.editsIn(role, {replay.timeline[crash.second].begin, test})) {
      if (!contains(edit.removed, crash.cell)) continue;
      return Message{"trace.ran-on.vacated", {replay.lineOf(edit.step), reading->name()}};
    }
  }
  return std::nullopt;
}

}  // namespace

Finding explainEarlyStop(const Replay& replay, const Habits& habits) {
  const Run& truth = replay.take.truth;
  const int second = replay.timeline.lastSecond();
  int test = endingTest(replay, habits);
  // A loop over the turns that runs out is the cause only at the last turn. Elsewhere it is the
  // limit that the loop inside it was given.
  const std::vector<Turn>& turns = truth.problem().turns;
  const bool isAtLastTurn = !turns.empty() && turns.back().second == second;
  if (replay.listing.isLoop(replay.lineOf(test)) && !isAtLastTurn) {
    test = replay.timeline.failedHeader().value_or(test);
  }
  const int line = replay.lineOf(test);
  Finding finding{FindingKind::StoppedEarly, second, test};
  const Message goesOn{"trace.stopped.goes-on", {truth.answer()}};
  if (replay.listing.isLoop(line) && !replay.anatomy.rhythm.checksInHeader) {
    finding.sentences = {{"trace.stopped.loop", {second, line}}, goesOn};
    return finding;
  }
  const Moment moment = truth.momentAt(second);
  const bool isCollisionTest =
      replay.listing.mentions(line, replay.head().slot.word()) || habits.bodyTests.contains(line);
  const char* cell = moment.vacated == moment.entered ? "trace.stopped.tail" : "trace.stopped.free";
  finding.sentences = {{"trace.stopped", {second, line}},
                       isCollisionTest && moment.entered
                           ? Message{cell, {replay.head().spell(moment.head)}}
                           : goesOn};
  return finding;
}

Finding explainRunningOn(const Replay& replay, const Habits& habits) {
  const Ending& ending = replay.take.truth.ending();
  const std::string cell = replay.head().spell(ending.cell);
  if (ending.kind == EndKind::Done) {
    const int step = replay.timeline[ending.second + 1].begin;
    return {FindingKind::RanOn,
            ending.second,
            step,
            {{"trace.ran-on.done", {ending.second, replay.lineOf(step)}}}};
  }
  const int test = passingTest(replay, habits);
  const char* code = ending.kind == EndKind::Wall ? "trace.ran-on.wall"
                     : ending.isTail              ? "trace.ran-on.tail"
                                                  : "trace.ran-on.body";
  Finding finding{FindingKind::RanOn,
                  ending.second,
                  test,
                  {{code, {ending.second, replay.lineOf(test), cell}}}};
  if (std::optional<Message> removal = earlierRemoval(replay, test)) {
    finding.sentences.push_back(std::move(*removal));
  }
  return finding;
}

Finding explainAnswer(const Replay& replay, const Habits& habits) {
  const int second = replay.take.truth.answer();
  const std::optional<int> step = answeringStep(replay);
  if (!step) {
    const int test = endingTest(replay, habits);
    return {
        FindingKind::Answer, second, test, {{"trace.answer.none", {second, replay.lineOf(test)}}}};
  }
  Finding finding{FindingKind::Answer,
                  second,
                  step,
                  {{"trace.answer", {second, replay.lineOf(*step), *replay.take.exit.answer}}}};
  if (const std::optional<Slot>& clock = replay.anatomy.clock) {
    if (const std::optional<int> time = clock->after(replay.take.recording, *step).integer()) {
      finding.sentences.push_back({"trace.answer.clock", {clock->name(), *time}});
    }
  }
  return finding;
}

Finding explainCrash(const Take& take, std::optional<int> second) {
  const Recording& recording = take.recording;
  const bool isEndless = take.exit.kind == Exit::Kind::Endless;
  Finding finding{.kind = FindingKind::Crash, .second = second, .line = take.exit.line};
  if (isEndless && recording.stepCount() > 0) {
    finding.step = spinningLoop(recording);
    finding.line = recording[*finding.step].line;
  } else if (!recording.isCut()) {
    for (int step = recording.lastStep(); step >= 0 && !finding.step; --step) {
      if (finding.line ? recording[step].line == *finding.line : !recording[step].isResumed) {
        finding.step = step;
        finding.line = recording[step].line;
      }
    }
  }
  if (!finding.line) return {.sentences = {{"trace.unknown.no-trace", {}}}};
  const char* when = !second ? "" : *second == 0 ? ".early" : ".at";
  finding.sentences = {{std::string(isEndless ? "trace.endless" : "trace.error") + when,
                        {second.value_or(0), *finding.line}}};
  return finding;
}

}  // namespace snakescope::trace
