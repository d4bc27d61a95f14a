// One run of the program, ready to be shown: its finding, its frames and its steps.
#pragma once

#include "../judge/mistakes/mistakes.hpp"
#include "frames.hpp"
#include "variables.hpp"

namespace snakescope::trace {

// All that calibration taught about one program.
struct Knowledge {
  Outline outline;
  Model model;
  Baseline baseline;
};

struct StepView {
  int line = 0;
  int second = 0;
  std::optional<ProgramFrame> frame;
  std::vector<VariableView> variables;
  int outputLength = 0;  // of what has been printed so far, in UTF-16 units
};

class Inspection {
 public:
  Inspection(std::shared_ptr<const Knowledge> knowledge, TracedRun run);

  [[nodiscard]] const TracedRun& run() const { return *run_; }
  [[nodiscard]] const Model& model() const { return knowledge_->model; }
  [[nodiscard]] const Finding& finding() const { return finding_; }
  // By second, from 0. Empty if the program's snake was not recognised.
  [[nodiscard]] const std::vector<ProgramFrame>& frames() const { return frames_; }
  [[nodiscard]] int lastSecond() const { return frames_.empty() ? 0 : frames_.back().second; }
  [[nodiscard]] int secondOf(int step) const;
  [[nodiscard]] std::vector<int> stepSeconds() const;
  [[nodiscard]] std::set<int> linesRun() const;
  // Those of the coordinates in the finding's sentences.
  [[nodiscard]] Axes axes() const;
  // Whether the run shows that the program does not make this mistake, whatever its answers.
  [[nodiscard]] bool rulesOut(Mistake mistake) const;

  // Both clamp their argument.
  [[nodiscard]] StepView stepAt(int step) const;
  [[nodiscard]] StepView secondAt(int second) const;

 private:
  std::shared_ptr<const Knowledge> knowledge_;
  std::unique_ptr<const TracedRun> run_;  // on the heap, as the replay refers to it
  Replay replay_;
  Finding finding_;
  std::vector<ProgramFrame> frames_;
};

}  // namespace snakescope::trace
