// Finds the smallest change with which a program passes, by experiment. docs/fixing.md explains
// how.
//
// It pulls as the hunt does:
//
//   Repair repair(syntax, report, evidence, {.rules = RuleSet::Classic});
//   while (repair.work()) repair.submit(compileAndRun(*repair.work()));
//   repair.fix();  // found, line 43: "`(dir - 1) % 4` can be negative"
#pragma once

#include <deque>
#include <optional>

#include "fix.hpp"
#include "proof.hpp"
#include "search.hpp"

namespace snakescope::repair {

class Repair {
 public:
  // `options` are those of the hunt that made the report. `evidence` is what a trace adds to it.
  Repair(const source::Syntax& syntax, Report report, Evidence evidence, HuntOptions options);
  Repair(const Repair&) = delete;
  Repair& operator=(const Repair&) = delete;

  // Null once the fix is no longer Searching.
  [[nodiscard]] const Work* work() const;
  [[nodiscard]] bool settles(std::size_t index, const RunResult& run) const;
  void submit(const WorkResult& result);
  // For a host that is short of time: tries no more edits, but finishes a proof that has begun.
  void wrapUp() { isOutOfTime_ = true; }
  // For one that has none left.
  void giveUp() { conclude(FixState::None, nullptr, Message{"fix.out-of-time"}); }

  [[nodiscard]] Activity activity() const;
  // The single edits in the order in which they are tried, for whoever works on the search.
  [[nodiscard]] std::vector<Candidate> candidates() const {
    return candidatesFor(known_.back().syntax, evidence_);
  }
  [[nodiscard]] const Fix& fix() const { return fix_; }

 private:
  [[nodiscard]] bool hasNewWarning(const Report& report) const;
  void tryKnownFix();
  void takeKnownFix();
  void takeProof();
  void takeStepRuns(const WorkResult& result);
  void startSearch();
  void advance();
  void settleForLess();
  void findNothing();
  void conclude(FixState state, const Version* version, std::optional<Message> outcome);

  Report report_;  // of the last known version
  Evidence evidence_;
  HuntOptions options_;
  std::deque<Version> known_;  // the student's text, and that after each known fix
  std::optional<Search> search_;
  std::optional<Proof> proof_;
  std::optional<Work> stepWork_;  // runs the best step as a judge would
  bool isOutOfTime_ = false;
  Fix fix_;
};

}  // namespace snakescope::repair
