// Explains a head that is in the wrong cell. A wrong heading is led back to its turn.
#include "../../text/narration.hpp"
#include "../../text/writer.hpp"
#include "control_flow.hpp"
#include "values.hpp"

namespace snakescope::trace {
namespace {

// The input's line, such as "3 D", that takes effect with this second's move, or "".
std::string orderBefore(const Run& truth, int second) {
  for (const Turn turn : truth.problem().turns) {
    if (turn.second == second - 1) return std::to_string(turn.second) + ' ' + letterOf(turn.side);
  }
  int start = 1;
  for (const Move move : truth.problem().moves) {
    if (start == second && move.steps > 0)
      return letterOf(move.heading) + (' ' + std::to_string(move.steps));
    start += move.steps;
  }
  return "";
}

// The `if` that decided it was time to turn: the nearest around the step that reads no letter.
std::optional<int> timingTest(const Replay& replay, int step) {
  for (int at = step; at != kNoStep;) {
    const std::optional<int> guard = guardOf(replay, at);
    at = guard.value_or(replay.steps[at].caller);
    if (!guard) continue;
    const source::Statement& test = replay.outline.statementAt(replay.steps[at].site);
    if (test.isLoop()) break;
    const bool isOfLetter = replay.outline.steers(test.all.begin) && !replay.mentions(at, "&& and");
    if (test.kind != source::StatementKind::Switch && !isOfLetter &&
        !replay.mentions(at, replay.model.heading->slot.word()))
      return at;
  }
  return std::nullopt;
}

bool tellHeadingChange(const Replay& replay, int second, const std::string& order,
                       Finding& finding) {
  if (!replay.model.heading) return false;
  const Slot& slot = replay.model.heading->slot;
  const auto [from, to] = replay.stepsBeforeMove(second);
  const std::vector<int> changes = slot.changesIn(replay.steps, from, to);
  if (changes.empty()) return false;
  const int step = changes.back();
  if (const std::optional<int> test = order.empty() ? timingTest(replay, step) : std::nullopt) {
    finding.add("heading.untimely-test", {finding.pointAt(replay, *test),
                                          finding.relate(replay.steps[step].line), slot.name()});
    tellValues(replay, *test, finding);
    return true;
  }
  const char* code = !order.empty() ? "heading.wrong"
                     : second == 1  ? "heading.start"
                                    : "heading.untimely";
  finding.add(code, {finding.pointAt(replay, step), slot.name(),
                     slot.after(replay.steps, step).pretty(), order});
  return true;
}

// Where no heading is known, or it did not change: the statements that turn in other seconds, or
// else those that name a direction's letter.
bool tellSteering(const Replay& replay, const Baseline& baseline, int second,
                  const std::string& order, bool hasTurned, Finding& finding) {
  const Recording& steps = replay.steps;
  const Outline& outline = replay.outline;
  if (second == 1 && order.empty()) return false;
  const Steps range = replay.stepsBeforeMove(second);
  std::optional<int> step =
      lastStepWhere(range, [&](int at) { return outline.steers(steps[at].site); });
  const char* code = hasTurned ? "heading.steered" : "heading.idle";
  if (!hasTurned && order.empty()) return false;
  if (const auto turner =
          lastStepWhere(range, [&](int at) { return baseline.turners.contains(steps[at].site); })) {
    step = turner;
  } else if (!hasTurned && step && steps[*step].isTest) {
    const int next = steps[*step].next;
    const bool isTaken =
        next != kNoStep && outline.extentOf(steps[*step].site).holds(steps[next].site);
    if (isTaken)
      step = next;
    else
      code = "heading.skipped";
  } else if (!hasTurned && !step) {
    const Sites turners = !baseline.turners.empty()
                              ? baseline.turners
                              : outline.sitesWhere([&](Site site) { return outline.steers(site); });
    code = "heading.skipped";
    if (const std::optional<Skip> skip = skippingTest(replay, range, turners)) step = skip->test;
    // With loops nested by turn, the turn stands below the game loop, whose test let it go on.
    const int top = replay.timeline[second].begin;
    const Sites below = outline.withCallers(turners);
    if (!step && steps[top].isTest &&
        below.lower_bound(outline.extentOf(steps[top].site).end) != below.end())
      step = top;
  }
  if (!step) return false;
  finding.add(code, {finding.pointAt(replay, *step), order});
  tellValues(replay, *step, finding);
  return true;
}

// In a pair, the step that set the coordinate which is wrong.
int wrongWrite(const Replay& replay, int second) {
  const Decoder& head = replay.head();
  const Second& now = replay.timeline[second];
  if (head.shape != Shape::Pair) return now.aim;
  const Steps range{now.begin, std::min(now.aim + 1, replay.timeline.endOf(second))};
  const int row = head.axes.toOwn(replay.truth.pathAt(second)).row;
  const Slot& wrong =
      head.slot.after(replay.steps, range.to).integer() != row ? head.slot : *head.partner;
  const std::vector<int> changes = wrong.changesIn(replay.steps, range.from, now.aim);
  if (!changes.empty()) return changes.back();
  const auto assigns = [&](int step) {
    const std::size_t sign =
        replay.outline.find(replay.outline.codeOf(replay.steps[step].site), "= += -=");
    return sign != source::kNone && replay.outline[sign - 1] == wrong.word();
  };
  return lastStepWhere(range, assigns).value_or(now.aim);
}

}  // namespace

Finding explainHead(const Replay& replay, const Baseline& baseline, int second) {
  const Decoder& head = replay.head();
  const Run& truth = replay.truth;
  const Second& now = replay.timeline[second];
  const Cell before = replay.timeline[second - 1].head;
  const Cell cell = *replay.intendedCell(second);
  const std::string wanted = head.spell(truth.pathAt(second));
  const std::string order = orderBefore(truth, second);
  const Finding blank{.kind = FindingKind::State, .second = second, .role = Role::Head};
  Finding finding = blank;

  const int write = now.aim == kNoStep ? endingTest(replay) : wrongWrite(replay, second);
  std::string own = head.spell(cell);
  const bool isCell =
      now.aim == kNoStep || head.cellAfter(replay.run, replay.timeline.endOf(second));
  if (!isCell) {
    own = head.slot.after(replay.steps, now.aim).pretty();
    if (head.partner)
      own = '(' + own + ',' + head.partner->after(replay.steps, now.aim).pretty() + ')';
  }
  finding.add(isCell && cell == before ? "head.stays" : "head.moves",
              {second, finding.pointAt(replay, write), own, head.name()});
  finding.add("head.true", {wanted});
  const auto isBad = [&](int step) {
    return !replay.steps[step].isTest && tellBadValue(replay, step, finding);
  };
  if (isBad(write) || lastStepWhere({now.begin, now.aim}, isBad)) return finding;

  if (const std::optional<Heading> heading = headingBetween(before, cell)) {
    Finding turn = blank;
    turn.add("heading",
             {second, termFor(*heading), own, termFor(truth.headingDuring(second)), wanted});
    const bool hasTurned = *heading != truth.headingDuring(std::max(second - 1, 1));
    if (tellHeadingChange(replay, second, order, turn) ||
        tellSteering(replay, baseline, second, order, hasTurned, turn))
      finding = turn;
  }
  if (finding.sentences[0].code != "trace.heading" && now.aim != kNoStep)
    tellValues(replay, write, finding);
  if (!order.empty()) tellMisreadLetter(replay, order[order.find_first_of("LDRU")], finding);
  return finding;
}

}  // namespace snakescope::trace
