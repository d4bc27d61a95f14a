// Searches for an input that breaks a program, shrinks it, and names the mistake.
//
// The hunt never runs anything. It hands out batches of inputs, and the host runs them:
//
//   Hunt hunt({.rules = RuleSet::Classic});
//   while (!hunt.batch().empty()) hunt.submit(runEach(hunt.batch()));
//   show(hunt.report());
//
// Batches do not depend on the host, and within a batch the first failure wins. So a host that
// runs a batch on eight cores gets the same report as one that runs it in order.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "../cases/case_stream.hpp"
#include "../cases/shrinker.hpp"
#include "namer.hpp"
#include "report.hpp"

namespace snakescope {

struct HuntOptions {
  RuleSet rules = RuleSet::Classic;
  std::uint32_t seed = kDefaultSeed;
  int cases = kDefaultCases;
  // Tried before the samples if it is official, such as the input that failed last time. It counts
  // as a case only if it fails.
  std::optional<Problem> firstGame;
  // If given, the hunt looks for a run of which this holds, and reports it as a crash. It reads no
  // answers then, and ends after shrinking.
  std::function<bool(const RunResult&)> isFailure;
  // Its source suggests input of another shape. If the samples bear that out, the hunt ends there.
  bool expectsOtherInput = false;
};

enum class Stage : std::uint8_t { Samples, Search, Shrink, Name, Done };

std::string_view nameOf(Stage stage);

struct Progress {
  Stage stage = Stage::Samples;
  int done = 0;   // runs in this stage; samples and search count together
  int total = 0;  // at most
};

class Hunt {
 public:
  explicit Hunt(HuntOptions options);

  // Inputs in exact judge format. Empty once the hunt is over.
  [[nodiscard]] const std::vector<std::string>& batch() const { return batch_; }
  // Whether this result makes the rest of the batch needless. Safe to call from several threads.
  [[nodiscard]] bool settles(std::size_t index, const RunResult& run) const;
  // Results in batch order: all of them, or at least those up to the first that settles.
  void submit(const std::vector<RunResult>& runs);

  [[nodiscard]] Progress progress() const { return progress_; }
  // `compilerRemarks` are the diagnostics of the compilation that succeeded.
  [[nodiscard]] Report report(const std::vector<Diagnostic>& compilerRemarks = {}) const;

 private:
  [[nodiscard]] Clue clueOf(std::size_t index, const RunResult& run) const;
  // A time limit on a stress case is a warning, and the search goes on.
  [[nodiscard]] bool isOnlySlow(std::size_t index, const RunResult& run) const;
  [[nodiscard]] int rightAnswersIn(std::span<const RunResult> runs) const;
  void findAnswerPlace(std::span<const RunResult> runs);

  void takeSamples(std::span<const RunResult> runs);
  void takeOtherSamples(std::span<const RunResult> runs);
  void takeCases(std::span<const RunResult> runs);
  void takeFollowUps(std::span<const RunResult> runs);

  void afterSearch();
  void conclude();
  void enter(Stage stage, int runs) { progress_ = {stage, 0, runs}; }
  void enqueue(const Problem& problem);
  std::optional<Problem> nextProblem();
  void fillBatch();

  HuntOptions options_;
  CaseStream stream_;
  Shrinker shrinker_{{}, {}};
  Namer namer_;
  Progress progress_;
  AnswerPlace answerPlace_ = AnswerPlace::OnlyNumber;
  bool triesOtherRules_ = false;  // whether the batch holds the other rule set's samples
  std::vector<std::string> batch_;
  std::vector<Clue> pending_;  // the batch's clues, without their outcomes
  std::vector<Clue> clues_;    // the evidence for a name or a hint
  Report report_;
};

}  // namespace snakescope
