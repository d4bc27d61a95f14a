// Where a program's fault first shows, in sentences that state only facts of its run.
// docs/tracing.md defines the kinds.
#pragma once

#include "replay.hpp"

namespace snakescope::trace {

enum class FindingKind : std::uint8_t { State, StoppedEarly, RanOn, Answer, Crash, None, Unknown };

constexpr std::string_view nameOf(FindingKind kind) {
  return std::array{"state", "stopped-early", "ran-on", "answer", "crash", "none", "unknown"}
      [static_cast<std::size_t>(kind)];
}

struct Finding {
  FindingKind kind = FindingKind::Unknown;
  std::optional<int> second;
  std::optional<int> step;  // at which it shows, which may lie before `second`
  std::optional<int> line;
  std::vector<int> relatedLines;  // the others that its sentences lead to
  std::vector<Message> sentences;
  std::optional<Role> role;  // that differs, in a finding of the kind State
  bool blamesApples = false;
  bool hasBadValue = false;  // it names one, and where that came from

  void add(std::string code, std::vector<Argument> arguments = {}) {
    sentences.push_back({"trace." + std::move(code), std::move(arguments)});
  }
  // Makes this the finding's step, and returns its line.
  int pointAt(const Replay& replay, int at);
  // Notes a line that a sentence names, and returns it.
  int relate(int other) { return relatedLines.emplace_back(other); }
};

// first_fault.cpp decides what the finding is, and the functions below word it.
Finding firstFault(const Replay& replay, const Baseline& calibrated);
Baseline baselineOf(const TracedRuns& calibration, const Model& model, const Outline& outline);

// Needs the first second at which the role's state is not right, and that state.
Finding explainBody(const Replay& replay, const Baseline& baseline, Role role, int second,
                    const State& state);
// Needs a second in which the head misses the true cell, after one with the true head.
Finding explainHead(const Replay& replay, const Baseline& baseline, int second);
Finding explainEarlyStop(const Replay& replay);
Finding explainRunningOn(const Replay& replay, const Baseline& baseline);
Finding explainAnswer(const Replay& replay);
// These two need no snake.
Finding explainError(const Replay& replay);
Finding explainLimit(const Replay& replay, const Baseline& baseline);  // of no use without a line

}  // namespace snakescope::trace
