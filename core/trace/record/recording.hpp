// A trace (docs/trace-format.md) as steps, and the history of each variable.
#pragma once

#include <climits>
#include <map>
#include <memory>
#include <span>

#include "../../game/run.hpp"
#include "../../judge/hunt/hints.hpp"
#include "outline.hpp"
#include "value.hpp"

namespace snakescope::trace {

inline constexpr int kNoStep = -1;

// One execution of a statement. One that calls a function is two steps: up to the call, and after.
//
// Recursion is read as a loop: a call of a function that is already running keeps that function's
// depth, and its first step is the `next` of the step that the function had reached.
struct Step {
  int line = 0;
  Site site = 0;
  int depth = 0;
  int previous = kNoStep;  // the statement begun before this one in the same call
  int next = kNoStep;      // and the one begun after it
  int caller = kNoStep;    // the step that called this function
  int rounds = 0;          // of loops inside it that have no steps, such as a comprehension
  std::string_view function;
  bool isTest = false;
  bool isResumed = false;    // it goes on after a call
  bool isUnwinding = false;  // and that call was a recursive one, so old values come back
  bool isRepeat = false;     // control has jumped back to it, so a loop has come round
};

struct Change {
  int step = 0;
  Value value;
};

struct Variable {
  std::vector<Change> changes;

  [[nodiscard]] Value valueAfter(int step) const;
  // Those made by steps `from` to `to`, both included.
  [[nodiscard]] std::span<const Change> changesIn(int from, int to) const;
};

// Records that cannot be read are skipped.
class Recording {
 public:
  Recording(std::string text, const Outline& outline, int maxSteps = INT_MAX);

  [[nodiscard]] const Step& operator[](int step) const {
    return steps_[static_cast<std::size_t>(step)];
  }
  [[nodiscard]] int stepCount() const { return static_cast<int>(steps_.size()); }
  [[nodiscard]] int lastStep() const { return stepCount() - 1; }
  [[nodiscard]] bool isCut() const { return isCut_; }

  [[nodiscard]] const std::map<std::string_view, Variable>& variables() const { return variables_; }
  // One that the run never reached has no changes.
  [[nodiscard]] const Variable& variable(std::string_view name) const;
  // Each thing printed, as a string value.
  [[nodiscard]] const std::vector<Change>& prints() const { return prints_; }
  // The functions that are running, innermost first, and then "" for the globals.
  [[nodiscard]] std::vector<std::string_view> scopesAt(int step) const;

 private:
  class Reader;

  std::unique_ptr<const std::string> text_;  // on the heap, so that views outlive a move
  std::vector<Step> steps_;
  std::map<std::string_view, Variable> variables_;
  std::vector<Change> prints_;
  Variable unknown_;
  bool isCut_ = false;
};

// One run of the program, beside the true game on the same input.
struct TracedRun {
  Run truth;
  Recording recording;
  // How it ended. Of the run that is shown, these come from the run without a recorder.
  RunStatus status = RunStatus::Finished;
  std::optional<int> answer;
  std::optional<int> line;  // at which it failed or was stopped
  ErrorKind error = ErrorKind::Other;
  std::optional<int> undefinedLine;  // the first with undefined behaviour
  bool isFaithful = true;            // the recording is of a run that went as that one did

  [[nodiscard]] int size() const { return truth.problem().size; }
  [[nodiscard]] bool hasFinished() const { return status == RunStatus::Finished; }
  [[nodiscard]] bool hasCrashed() const { return status == RunStatus::Crashed; }
  [[nodiscard]] bool isRight() const { return hasFinished() && answer == truth.answer(); }
};

using TracedRuns = std::vector<TracedRun>;

// The two parts of "move/r". A global has no function.
std::string_view functionOf(std::string_view variable);
std::string_view plainNameOf(std::string_view variable);

}  // namespace snakescope::trace
