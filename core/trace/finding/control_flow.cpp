#include "control_flow.hpp"

namespace snakescope::trace {
namespace {

// The last statement of the last function that a step calls.
std::optional<int> lastStepOfCall(const Recording& steps, int step) {
  std::optional<int> last;
  for (int at = step + 1; at < steps.stepCount(); ++at) {
    if (steps[at].isResumed && steps[at].previous == step) continue;
    if (steps[at].depth <= steps[step].depth) break;
    if (steps[at].depth == steps[step].depth + 1 && !steps[at].isResumed) last = at;
  }
  return last;
}

// The step that set a flag which this test reads. A flag's first change in the game is its last.
std::optional<int> flagReadBy(const Replay& replay, int test) {
  const Timeline& timeline = replay.timeline;
  const int start = timeline.endOf(0) + 1;
  const int recent = timeline[std::max(timeline.lastSecond() - 1, 0)].begin;
  for (const auto& [name, variable] : replay.steps.variables()) {
    const std::span<const Change> changes = variable.changesIn(start, test - 1);
    if (changes.empty() || changes.back().step < recent ||
        !replay.mentions(test, plainNameOf(name)))
      continue;
    const auto& [step, value] = changes.back();
    const bool isBit = source::isAmong(value.text(), "0 1") && changes.size() == 1 &&
                       replay.outline.codeOf(replay.steps[step].site).size() == 3;
    if (isBit || source::isAmong(value.text(), "true false True False")) {
      return replay.steps[step].isResumed ? replay.steps[step].previous : step;
    }
  }
  return std::nullopt;
}

std::optional<int> decidingTest(const Replay& replay, int step) {
  const bool hasOtherReason = replay.mentions(step, "|| && or and");
  const std::optional<int> called = lastStepOfCall(replay.steps, step);
  if (called && !hasOtherReason) {
    if (const std::optional<int> test = decidingTest(replay, *called)) return test;
  }
  if (replay.steps[step].isTest) {
    const std::optional<int> flag = flagReadBy(replay, step);
    if (!flag) return step;
    return replay.mentions(*flag, "|| && or and < > == !")
               ? flag
               : decidingTest(replay, *flag).value_or(*flag);
  }
  const std::optional<int> guard = guardOf(replay, step);
  if (!guard || replay.outline.statementAt(replay.steps[*guard].site).isLoop()) return std::nullopt;
  return decidingTest(replay, *guard);
}

}  // namespace

std::optional<int> guardOf(const Replay& replay, int step) {
  const Recording& steps = replay.steps;
  for (int at = steps[step].previous; at != kNoStep; at = steps[at].previous) {
    const Site site = steps[at].site;
    if (!steps[at].isTest || site == steps[step].site) continue;
    if (replay.outline.extentOf(site).holds(steps[step].site)) return at;
  }
  return std::nullopt;
}

std::optional<Skip> skippingTest(const Replay& replay, Steps range, const Sites& sites) {
  const Recording& steps = replay.steps;
  Sites skipped = replay.outline.withCallers(sites);
  for (int step = range.from; step <= range.to; ++step) skipped.erase(steps[step].site);
  std::optional<Skip> nearest;
  for (int step = range.from; step <= range.to; ++step) {
    const Step& now = steps[step];
    const auto site = skipped.upper_bound(now.site);
    if (now.isResumed || site == skipped.end() || replay.outline.tokens().empty()) continue;
    // Control goes on to a later statement, back to the top of a loop, or out of its function.
    const int next = now.next;
    const std::size_t function =
        replay.outline.functionAround(replay.outline.statementOf(now.site));
    const Site end =
        next == kNoStep
            ? (function == source::kNone ? 0 : replay.outline.statements()[function].all.end)
        : steps[next].isRepeat ? replay.outline.extentOf(steps[next].site).end
                               : steps[next].site;
    const std::optional<int> test = now.isTest ? step : guardOf(replay, step);
    if (*site >= end || !test || *test < range.from) continue;
    if (!nearest || *site - steps[*test].site <= nearest->skipped - steps[nearest->test].site)
      nearest = {*test, *site};
  }
  return nearest;
}

int endingTest(const Replay& replay) {
  const int exit = replay.timeline.exitStep();
  if (const std::optional<int> test = decidingTest(replay, exit)) return *test;
  int step = exit;
  while (step != kNoStep && !replay.steps[step].isTest) step = replay.steps[step].previous;
  return step == kNoStep ? exit : step;
}

int endingSecond(const Replay& replay) {
  const Timeline& timeline = replay.timeline;
  const int last = timeline.lastSecond();
  const bool onlyLeaves =
      last > 0 && timeline[last].aim == kNoStep && endingTest(replay) < timeline[last].begin;
  return onlyLeaves ? last - 1 : last;
}

}  // namespace snakescope::trace
