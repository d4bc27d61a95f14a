#include "replay.hpp"

#include <algorithm>

namespace snakescope::trace {

Replay::Replay(const TracedRun& traced, const Model& parts, const Outline& source)
    : run(traced),
      truth(traced.truth),
      steps(traced.recording),
      model(parts),
      outline(source),
      timeline(hasSnake() ? Timeline(run, head(), model.game.extendedBy(run, head(), outline))
                          : Timeline(run, {}, {})) {}

State Replay::stateAt(Role role, int second) const {
  return trace::stateAt(run, timeline, *model.decoders[role], second);
}

std::vector<Edit> Replay::editsIn(Role role, Steps range) const {
  // A grid may be filled cell by cell before the game, and only the last edits matter then.
  constexpr std::size_t kMaxEdits = 400;
  const std::optional<Decoder>& decoder = model.decoders[role];
  if (!decoder) return {};
  std::vector<int> changes = decoder->changesIn(run, range.from, range.to);
  if (changes.size() > kMaxEdits) changes.erase(changes.begin(), changes.end() - kMaxEdits);
  std::vector<Edit> edits;
  for (const int step : changes) {
    const Cells before = decoder->cellsAfter(run, step - 1);
    const Cells after = decoder->cellsAfter(run, step);
    edits.push_back({step, without(after, before), without(before, after)});
  }
  return edits;
}

Steps Replay::stepsTowards(Role role, int second) const {
  return {second == 0 ? 0 : stateAt(role, second - 1).step + 1, stateAt(role, second).step};
}

Steps Replay::stepsBeforeMove(int second) const {
  return {std::max(timeline[second - 1].aim, 0), timeline.deadlineOf(second - 1)};
}

std::optional<Cell> Replay::intendedCell(int second) const {
  if (timeline[second].aim != kNoStep) return timeline[second].head;
  if (!model.heading || second < 2) return std::nullopt;
  const auto cellAfter = [&](int step) -> std::optional<Cell> {
    const auto found =
        model.heading->meanings.find(std::string(model.heading->slot.after(steps, step).text()));
    if (found == model.heading->meanings.end()) return std::nullopt;
    return moved(timeline[second].head, found->second);
  };
  // A program that only sets a flag at its crash may still take that second's turn.
  const bool mayTurn = second == truth.answer() || truth.momentAt(second).turnedFrom;
  if (mayTurn && cellAfter(timeline[second].begin) == truth.pathAt(second))
    return truth.pathAt(second);
  return cellAfter(timeline.endOf(second));
}

Axes Replay::axesOfAppleLookup() const {
  const std::optional<Decoder>& marks = model.decoders[Role::Marks];
  return marks && marks->slot == model.apples->slot ? marks->axes : head().axes;
}

void Baseline::observe(const Replay& replay) {
  constexpr int kMaxSeconds = 40;
  const int end = std::min({replay.timeline.lastSecond(), replay.truth.answer(), kMaxSeconds});
  for (int second = 1; second < end; ++second) {
    const Moment truth = replay.truth.momentAt(second);
    for (const Role role : {Role::Body, Role::Marks}) {
      if (!replay.model.decoders[role]) continue;
      for (const Edit& edit : replay.editsIn(role, replay.stepsTowards(role, second))) {
        if (!edit.added.empty()) adders[role].insert(replay.steps[edit.step].site);
        if (!edit.removed.empty() && !truth.ate)
          removers[role].insert(replay.steps[edit.step].site);
      }
      if (!truth.ate || replay.timeline[second].head != truth.head) continue;
      ++meals;
      missedMeals += replay.stateAt(role, second).cells.size() <=
                     replay.stateAt(role, second - 1).cells.size();
    }
    if (!replay.model.heading) continue;
    const auto [from, to] = replay.stepsBeforeMove(second + 1);
    for (const int step : replay.model.heading->slot.changesIn(replay.steps, from, to)) {
      turners.insert(replay.steps[step].site);
    }
  }
}

}  // namespace snakescope::trace
