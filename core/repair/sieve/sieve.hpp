// Runs many edits of one text on a few inputs, as cheaply as its language allows.
//
// Python and JavaScript go through a driver (driver.hpp), and so does Java where the host has the
// JDK. C and C++ are compiled once, with each edit behind a switch (switches.hpp). What fits
// neither way is compiled by itself. None of this is quite how a judge runs a program, so the sieve
// only tells which edits are worth a proof.
#pragma once

#include <deque>
#include <optional>
#include <vector>

#include "../../judge/hunt/output.hpp"
#include "../../judge/work.hpp"
#include "../../source/syntax.hpp"
#include "../edit.hpp"
#include "switches.hpp"
#include "trial.hpp"

namespace snakescope::repair {

bool answersRightly(const RunResult& run, int expected, AnswerPlace place);

class Sieve {
 public:
  struct Setup {
    std::vector<Trial> trials;
    AnswerPlace answerPlace = AnswerPlace::OnlyNumber;
    bool hasDriver = true;  // until the host has refused to compile it
    // The other edits are compiled along, and wait for `resume`. That spares a compilation.
    bool runsFirstOnly = false;
  };

  // An edit without splices stands for the text as it is.
  Sieve(source::Syntax syntax, std::vector<Edit> edits, Setup setup);

  // None once every edit has been tried.
  [[nodiscard]] const std::optional<Work>& work() const { return work_; }
  void submit(const WorkResult& result);
  // After `runsFirstOnly`: begins again, with other trials.
  void resume(Setup setup);

  [[nodiscard]] const std::vector<Edit>& edits() const { return edits_; }
  // In the trials' order. An edit that was dropped has fewer runs than there are trials.
  [[nodiscard]] const std::vector<RunResult>& runsOf(std::size_t edit) const { return runs_[edit]; }
  [[nodiscard]] bool hasDriver() const { return setup_.hasDriver; }
  // About how many milliseconds all this takes in the page, by counting and not by the clock.
  [[nodiscard]] int effort() const { return effort_; }

 private:
  [[nodiscard]] std::string budgeted(std::string text) const;
  void startGroup();
  void askDriver();
  void askForTrial();
  void takeDriverRuns(const WorkResult& result);
  void takeRefusal(const Compilation& compilation);
  void takeTrialRuns(const std::vector<RunResult>& runs);
  void record(std::size_t edit, const RunResult& run);

  source::Syntax syntax_;
  std::vector<Edit> edits_;
  Setup setup_;
  std::vector<std::vector<RunResult>> runs_;
  std::deque<std::vector<std::size_t>> groups_;  // each is compiled as one; the first is under way
  SwitchedText compiled_;
  bool isCompiledAlone_ = false;
  int halvings_ = 0;
  std::size_t trial_ = 0;
  std::optional<Work> work_;
  int effort_ = 0;
};

}  // namespace snakescope::repair
