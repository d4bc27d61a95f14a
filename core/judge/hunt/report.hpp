// All that a check has to say about a program. The page and the command line only show it.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "../../game/run.hpp"
#include "../mistakes/mistakes.hpp"
#include "output.hpp"
#include "run_result.hpp"

namespace snakescope {

// Unsupported means that the host could not run the program on every input, and found no failure.
enum class Verdict : std::uint8_t { Pass, Wrong, Crash, Timeout, Unsupported };

std::string_view nameOf(Verdict verdict);

// Something to tell that does not change the verdict.
struct Warning : Diagnostic {
  std::optional<Problem>
      input;             // for undefined behaviour, and only for that: an input that shows it
  bool rejects = false;  // a judge would refuse the program for this alone

  // Public, as in `check --json`.
  [[nodiscard]] std::string_view code() const;
};

// The run that the verdict is about.
struct Failure {
  Problem problem;
  int expected = 0;
  std::string got;  // the answer if one can be told apart, else the beginning of the output
  RunResult run;
  bool isShrunk = false;
  std::optional<Variant> variant;  // the known mistake, if further inputs confirmed one
  std::optional<int> departure;    // the second at which that mistake first changes this game
  std::vector<Message> hints;      // likely causes of a failure that has no name
  std::vector<Problem> others;     // more small inputs that got the same verdict
};

// The case that took longest.
struct Slowest {
  int milliseconds = 0;
  int boardSize = 0;
  int seconds = 0;  // of its game
};

struct Report {
  Verdict verdict = Verdict::Pass;
  int cases = 0;             // tried, up to and including the first that failed
  int unsupportedCases = 0;  // those of them that the host could not run
  bool isOneRun = false;     // made by reportRun()
  bool isMisread = false;    // it failed by expecting other input, so no line of it is to blame
  std::optional<Failure> failure;
  std::vector<Diagnostic> diagnostics;  // why the program did not compile
  std::optional<RuleSet> advisedRules;  // the other rule set, if the program does better under it
  std::vector<Warning> warnings;
  std::optional<Slowest> slowest;  // the only part that depends on the machine

  // The one sentence to show first.
  [[nodiscard]] Message headline() const;
  // Whether a judge would refuse the program whatever its answers.
  [[nodiscard]] bool isRejected() const;
  // How the failing run ended, unless it simply finished.
  [[nodiscard]] std::optional<Message> reason() const;
  // Of a pass: how long its slowest case took.
  [[nodiscard]] std::optional<Message> timing() const;

  // Needs a failure.
  void markAsMisread();
  // Keeps the slowest case, and warns if that is near a judge's time limit.
  void noteTime(const Clue& clue, const RunResult& run);
  // Each of these adds a warning at most once, however often it is called.
  void warnOfCompilation(const std::vector<Diagnostic>& remarks);
  void warnOfRun(const Clue& clue, const RunResult& run);
  void warnOfUndefinedBehaviour(const Diagnostic& seen, const Problem& problem);
};

// A limit for a message: 2000 is "2", and 150 is "0.15".
std::string inSeconds(int milliseconds);

Outcome outcomeIn(const RunResult& run, AnswerPlace place);
Verdict verdictOf(const Clue& clue, const RunResult& run);
Failure failureOf(const Clue& clue, const RunResult& run);

// The report on a program that did not compile. After one that did, it holds only the warnings.
Report reportCompilation(const Compilation& compilation);

// The report on a single run. It names no mistake, since one input cannot confirm one.
Report reportRun(const Run& truth, const RunResult& run);

}  // namespace snakescope
