#include "inspection.hpp"

#include <algorithm>

#include "../compare/compare.hpp"

namespace snakescope::trace {

Inspection::Inspection(std::shared_ptr<const Knowledge> knowledge, TracedRun run)
    : knowledge_(std::move(knowledge)),
      run_(std::make_unique<const TracedRun>(std::move(run))),
      replay_(*run_, knowledge_->model, knowledge_->outline),
      finding_(firstFault(replay_, knowledge_->baseline)) {
  if (!replay_.hasSnake()) return;
  frames_ = framesOf(replay_, finding_);
  const Run& truth = run_->truth;
  if (finding_.kind == FindingKind::None &&
      !firstDifference(
          {truth.answer(), [&](int second) { return truth.frameAt(second); }},
          {lastSecond(), [&](int second) -> Frame { return frames_[std::size_t(second)]; }})) {
    finding_.sentences = {{"trace.none", {truth.answer()}}};
  }
}

int Inspection::secondOf(int step) const {
  return std::min(replay_.timeline.secondOf(step), lastSecond());
}

std::vector<int> Inspection::stepSeconds() const {
  std::vector<int> seconds(std::size_t(replay_.steps.stepCount()));
  for (std::size_t step = 0; step < seconds.size(); ++step) seconds[step] = secondOf(int(step));
  return seconds;
}

std::set<int> Inspection::linesRun() const {
  std::set<int> lines;
  for (int step = 0; step < replay_.steps.stepCount(); ++step)
    lines.insert(replay_.steps[step].line);
  return lines;
}

Axes Inspection::axes() const {
  return replay_.hasSnake() ? model().decoders[finding_.role.value_or(Role::Head)]->axes : Axes{};
}

bool Inspection::rulesOut(Mistake mistake) const {
  using enum Mistake;
  if (finding_.kind != FindingKind::State) return false;
  // If the body is right and only its marks are wrong, the snake moves and grows as it should.
  if (finding_.role == Role::Marks && model().decoders[Role::Body] &&
      replay_.stateAt(Role::Body, *finding_.second).isRight()) {
    return mistake != StartNotBody && mistake != NoBodyCheck && mistake != DropsTheNeck;
  }
  // These leave the snake right until the game should end.
  if (finding_.role != Role::Head) return mistake == TailFirst || mistake == TailLast;
  return mistake == CrashSecondNotCounted || mistake == OneSecondTooMany;
}

StepView Inspection::stepAt(int step) const {
  const Recording& steps = replay_.steps;
  if (steps.stepCount() == 0) return {};
  step = std::clamp(step, 0, steps.lastStep());
  StepView view{steps[step].line, secondOf(step), std::nullopt,
                variablesAfter(replay_, step, step, step), outputLengthAfter(steps, step)};
  if (replay_.hasSnake()) view.frame = frameAfter(replay_, finding_, frames_, step);
  return view;
}

StepView Inspection::secondAt(int second) const {
  if (!replay_.hasSnake()) return stepAt(replay_.steps.lastStep());
  second = std::clamp(second, 0, lastSecond());
  const int end = replay_.timeline.endOf(second);
  const int marked = finding_.second == second ? finding_.step.value_or(end) : end;
  return {end < 0 ? 0 : replay_.steps[end].line, second, frames_[std::size_t(second)],
          variablesAfter(replay_, replay_.timeline[second].begin, end, marked),
          outputLengthAfter(replay_.steps, end)};
}

}  // namespace snakescope::trace
