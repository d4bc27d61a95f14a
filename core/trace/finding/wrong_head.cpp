#include "wrong_head.hpp"

#include <algorithm>
#include <string>

#include "../../text/writer.hpp"
#include "branches.hpp"

namespace snakescope::trace {
namespace {

struct Cause {
  int step = 0;
  Message sentence;
};

Term termFor(Heading heading) { return {std::string("heading.").append(nameOf(heading))}; }

// The input's line, such as "3 D", that takes effect with this second's move.
std::optional<std::string> orderBefore(const Run& truth, int second) {
  for (const Turn turn : truth.problem().turns) {
    if (turn.second == second - 1) return std::to_string(turn.second) + ' ' + letterOf(turn.side);
  }
  int start = 1;
  for (const Move move : truth.problem().moves) {
    if (start == second && move.steps > 0) {
      return letterOf(move.heading) + (' ' + std::to_string(move.steps));
    }
    start += move.steps;
  }
  return std::nullopt;
}

// The test on the clock under which a step stands, if any, also from within a call.
std::optional<int> clockTestOver(const Replay& replay, int step, int earliest) {
  const Recording& steps = replay.take.recording;
  if (!replay.anatomy.clock) return std::nullopt;
  for (int at = step; at >= earliest;) {
    if (steps[at].isTest && replay.listing.mentions(steps[at].line, replay.anatomy.clock->word()))
      return at;
    at = steps[at].previous != kNoStep ? steps[at].previous : steps[at].caller;
  }
  return std::nullopt;
}

std::string clockAt(const Replay& replay, int step) {
  return std::string(replay.anatomy.clock->after(replay.take.recording, step).text());
}

std::optional<Cause> headingChange(const Replay& replay, int second) {
  if (!replay.anatomy.compass) return std::nullopt;
  const Recording& recording = replay.take.recording;
  const Slot& slot = replay.anatomy.compass->slot;
  const auto [from, to] = replay.stepsBeforeMove(second);
  const std::vector<int> changes = slot.changesIn(recording, from, to);
  if (changes.empty()) return std::nullopt;
  const int step = changes.back();
  const std::optional<std::string> order = orderBefore(replay.take.truth, second);
  if (const std::optional<int> test =
          order || second == 1 ? std::nullopt : clockTestOver(replay, step, from)) {
    return Cause{*test,
                 {"trace.heading.untimely-at",
                  {replay.lineOf(*test), replay.anatomy.clock->name(), clockAt(replay, *test),
                   replay.lineOf(step), slot.name()}}};
  }
  const char* code = order         ? "trace.heading.wrong"
                     : second == 1 ? "trace.heading.start"
                                   : "trace.heading.untimely";
  return Cause{step,
               {code,
                {replay.lineOf(step), slot.name(), std::string(slot.after(recording, step).text()),
                 order.value_or("")}}};
}

// Where no heading is known, or it did not change: the program's lines that speak of turns.
std::optional<Cause> steering(const Replay& replay, const Habits& habits, int second,
                              bool hasTurned) {
  if (second == 1 && replay.take.truth.problem().moves.empty()) return std::nullopt;
  const Steps steps = replay.stepsBeforeMove(second);
  const std::optional<std::string> order = orderBefore(replay.take.truth, second);
  const Lines steeringLines = replay.listing.steeringLines();
  const std::optional<int> steered = lastRunOf(replay, steps, steeringLines);
  if (hasTurned || !order) {
    if (!steered) return std::nullopt;
    return Cause{*steered, {"trace.heading.steered", {replay.lineOf(*steered)}}};
  }

  const auto idle = [&](int step) {
    return Cause{step, {"trace.heading.idle", {replay.lineOf(step), *order}}};
  };
  // In `if (c == 'L') d--;` the test shares the turn's line, and may be all that ran.
  const std::optional<int> turner = lastRunOf(replay, steps, habits.turners);
  if (turner && !replay.take.recording[*turner].isTest) return idle(*turner);
  const bool failedLetters =
      steered && replay.take.recording[*steered].isTest &&
      branchAt(replay.take.recording, *steered).second != replay.lineOf(*steered) + 1;
  if (steered && habits.turners.empty() && !failedLetters) return idle(*steered);
  const Lines& lines = habits.turners.empty() ? steeringLines : habits.turners;
  std::optional<Skip> skip = failedLetters ? Skip{*steered} : skippingTest(replay, steps, lines);
  if (!skip) skip = skippingLoop(replay, second, lines);
  if (!skip) return steered ? std::optional(idle(*steered)) : std::nullopt;

  Message sentence{"trace.heading.skipped", {replay.lineOf(skip->step), *order}};
  const std::optional<Slot>& clock = replay.anatomy.clock;
  if (clock && replay.listing.mentions(replay.lineOf(skip->step), clock->word())) {
    sentence.code = "trace.heading.skipped-at";
    sentence.arguments.emplace_back(clock->name());
    sentence.arguments.emplace_back(clockAt(replay, skip->step));
  }
  return Cause{skip->step, sentence};
}

// In a pair, the line that set the coordinate which is wrong.
int wrongWrite(const Replay& replay, int second) {
  const Reading& head = replay.head();
  const Second& now = replay.timeline[second];
  if (head.shape != Shape::Pair) return now.aim;
  const Cell own = head.axes.toOwn(now.head);
  const Cell wanted = head.axes.toOwn(replay.take.truth.pathAt(second));
  const Slot& wrong = own.row != wanted.row ? head.slot : *head.partner;
  const std::vector<int> changes = wrong.changesIn(replay.take.recording, now.begin, now.aim);
  if (!changes.empty()) return changes.back();
  for (int step = std::min(now.aim + 1, replay.timeline.endOf(second)); step >= now.begin; --step) {
    if (replay.listing.startsWith(replay.lineOf(step), wrong.word()) &&
        !replay.take.recording[step].isTest) {
      return step;
    }
  }
  return now.aim;
}

}  // namespace

std::optional<Cell> intendedCell(const Replay& replay, int second) {
  const Timeline& timeline = replay.timeline;
  if (timeline[second].aim != kNoStep) return timeline[second].head;
  const std::optional<Compass>& compass = replay.anatomy.compass;
  if (!compass || second < 2) return std::nullopt;
  const auto cellAfter = [&](int step) -> std::optional<Cell> {
    const Value value = compass->slot.after(replay.take.recording, step);
    const auto heading = compass->headings.find(std::string(value.text()));
    if (heading == compass->headings.end()) return std::nullopt;
    return moved(timeline[second].head, heading->second);
  };
  // A program that only raises a flag at its crash may still take that second's turn.
  const Run& truth = replay.take.truth;
  const bool mayTurn = second == truth.answer() || truth.momentAt(second).turnedFrom;
  if (mayTurn && cellAfter(timeline[second].begin) == truth.pathAt(second))
    return truth.pathAt(second);
  return cellAfter(timeline.endOf(second));
}

Finding explainHead(const Replay& replay, const Habits& habits, int second) {
  const Reading& head = replay.head();
  const Run& truth = replay.take.truth;
  const Cell before = replay.timeline[second - 1].head;
  const Cell cell = *intendedCell(replay, second);
  const std::string wanted = head.spell(truth.pathAt(second));
  Finding finding{.kind = FindingKind::State, .second = second, .role = Role::Head};

  if (const std::optional<Heading> heading = headingBetween(before, cell)) {
    const bool hasTurned = *heading != truth.headingDuring(std::max(second - 1, 1));
    std::optional<Cause> cause = headingChange(replay, second);
    if (!cause) cause = steering(replay, habits, second, hasTurned);
    if (cause) {
      finding.step = cause->step;
      finding.sentences = {{"trace.heading",
                            {second, termFor(*heading), head.spell(cell),
                             termFor(truth.headingDuring(second)), wanted}},
                           cause->sentence};
      return finding;
    }
  }
  const bool hasAim = replay.timeline[second].aim != kNoStep;
  finding.step = hasAim ? wrongWrite(replay, second) : endingTest(replay, habits);
  finding.sentences = {{cell == before ? "trace.head.stays" : "trace.head.moves",
                        {second, replay.lineOf(*finding.step), head.spell(cell), head.name()}},
                       {"trace.head.true", {wanted}}};
  return finding;
}

}  // namespace snakescope::trace
