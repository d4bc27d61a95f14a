#include "following.hpp"

#include <algorithm>
#include <utility>

#include "../compare/compare.hpp"

namespace snakescope::trace {

Following::Following(std::shared_ptr<const Knowledge> knowledge, Take take)
    : knowledge_(std::move(knowledge)), take_(std::make_unique<const Take>(std::move(take))) {
  const bool isTraced = take_->recording.stepCount() > 0 && take_->exit.kind != Exit::Kind::Unknown;
  if (!knowledge_->examiner || !isTraced) {
    finding_ = examineUnrecognised(*take_);
    return;
  }
  replay_.emplace(*take_, knowledge_->anatomy, knowledge_->listing);
  finding_ = knowledge_->examiner->examine(*replay_);
  frames_ = framesOf(*replay_, finding_);
  if (finding_.kind == FindingKind::None && agreesThroughout()) {
    finding_.sentences = {{"trace.none", {take_->truth.answer()}}};
  }
}

bool Following::agreesThroughout() const {
  const Run& truth = take_->truth;
  return !firstDifference(
      {truth.answer(), [&](int second) { return truth.frameAt(second); }},
      {lastSecond(), [&](int second) -> Frame { return frames_[std::size_t(second)]; }});
}

bool Following::isZeroBased() const {
  return replay_ && replay_->anatomy.readings[finding_.role.value_or(Role::Head)]->axes.base == 0;
}

int Following::secondOf(int step) const {
  return replay_ ? std::min(replay_->timeline.secondOf(step), lastSecond()) : 0;
}

std::vector<int> Following::stepSeconds() const {
  std::vector<int> seconds(std::size_t(take_->recording.stepCount()));
  for (std::size_t step = 0; step < seconds.size(); ++step) seconds[step] = secondOf(int(step));
  return seconds;
}

StepView Following::stepAt(int step) const {
  const Recording& recording = take_->recording;
  if (recording.stepCount() == 0) return {};
  step = std::clamp(step, 0, recording.lastStep());
  StepView view{recording[step].line, secondOf(step), std::nullopt,
                variablesAfter(*take_, knowledge_->anatomy, knowledge_->listing, step, step),
                outputLengthAfter(recording, step)};
  if (replay_) view.frame = frameAfter(*replay_, finding_, frames_, step);
  return view;
}

StepView Following::secondAt(int second) const {
  const Recording& recording = take_->recording;
  if (!replay_) return stepAt(recording.lastStep());
  second = std::clamp(second, 0, lastSecond());
  const int end = replay_->timeline.endOf(second);
  return {end < 0 ? 0 : recording[end].line, second, frames_[std::size_t(second)],
          variablesAfter(*take_, knowledge_->anatomy, knowledge_->listing,
                         replay_->timeline[second].begin, end),
          outputLengthAfter(recording, end)};
}

}  // namespace snakescope::trace
