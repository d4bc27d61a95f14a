// One run of the program, followed from start to end: its finding, its frames and its steps.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "finding/examiner.hpp"
#include "frames.hpp"
#include "variables.hpp"

namespace snakescope::trace {

// All that the probes taught about one program.
struct Knowledge {
  Listing listing;
  Anatomy anatomy;
  std::optional<Examiner> examiner;  // if its snake was recognised
};

struct StepView {
  int line = 0;
  int second = 0;
  std::optional<ProgramFrame> frame;
  std::vector<VariableView> variables;
  int outputLength = 0;  // of what has been printed so far, in UTF-16 units
};

class Following {
 public:
  Following(std::shared_ptr<const Knowledge> knowledge, Take take);

  [[nodiscard]] const Take& take() const { return *take_; }
  [[nodiscard]] const Finding& finding() const { return finding_; }
  // By second, from 0. Empty if the program's snake was not recognised.
  [[nodiscard]] const std::vector<ProgramFrame>& frames() const { return frames_; }
  [[nodiscard]] int lastSecond() const { return replay_ ? lastFrameOf(*replay_) : 0; }
  [[nodiscard]] int secondOf(int step) const;
  [[nodiscard]] std::vector<int> stepSeconds() const;
  // Whether the coordinates in the finding's sentences count from 0.
  [[nodiscard]] bool isZeroBased() const;

  // Both clamp their argument.
  [[nodiscard]] StepView stepAt(int step) const;
  [[nodiscard]] StepView secondAt(int second) const;

 private:
  [[nodiscard]] bool agreesThroughout() const;

  std::shared_ptr<const Knowledge> knowledge_;
  std::unique_ptr<const Take> take_;  // on the heap, as the replay refers to it
  std::optional<Replay> replay_;
  Finding finding_;
  std::vector<ProgramFrame> frames_;
};

}  // namespace snakescope::trace
