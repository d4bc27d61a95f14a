// The order of one check: hunt for a failing input, choose the clearest one, trace it, and search
// for a fix.
//
// Like the hunt, a check runs nothing. It hands out work, and the page or the terminal does it:
//
//   Check check({.source = text, .language = Language::Python, .traces = true});
//   while (check.work()) {
//     check.submit(compileAndRun(*check.work()));
//     show(check.report(), check.inspection(), check.fix());  // each as soon as it is known
//   }
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "../judge/hunt/hunt.hpp"
#include "../judge/work.hpp"
#include "../repair/repair.hpp"
#include "../source/language.hpp"
#include "../trace/tracer.hpp"
#include "review.hpp"

namespace snakescope {

struct CheckOptions {
  std::string source;
  std::optional<source::Language> language;  // none for a program that is only a command
  HuntOptions hunt;
  std::optional<Problem> onlyGame;  // to run in place of a hunt; `Run::play` must accept it
  bool traces = false;              // whether the host has a recorder
  bool fixes = false;               // whether to search for a fix
};

// The run that the boards show.
struct ShownRun {
  Problem game;
  RunResult result;
};

class Check {
 public:
  explicit Check(CheckOptions options);

  // Null once the check is over.
  [[nodiscard]] const Work* work() const {
    return repair_ ? repair_->work() : work_ ? &*work_ : nullptr;
  }
  // Whether this result makes the work's later inputs needless. Safe from several threads.
  [[nodiscard]] bool settles(std::size_t index, const RunResult& run) const;
  void submit(const WorkResult& result);
  [[nodiscard]] Activity activity() const;

  [[nodiscard]] const std::optional<Report>& report() const { return report_; }
  [[nodiscard]] const std::optional<ShownRun>& shownRun() const { return shownRun_; }
  [[nodiscard]] const std::optional<trace::Inspection>& inspection() const { return inspection_; }
  // Whether the shown run was to be traced, but the program did not compile with a recorder.
  [[nodiscard]] bool isUntraceable() const { return isUntraceable_; }
  // Needs an inspection, and replaces it.
  void chooseVariable(trace::Role role, std::string name);

  // There from the verdict on, if fixes were asked for.
  [[nodiscard]] std::optional<repair::Fix> fix() const;
  // Null until the search has begun. A host that runs out of time tells it so.
  [[nodiscard]] repair::Repair* repair() { return repair_ ? &*repair_ : nullptr; }

  // Goes up whenever the report, the shown run or the inspection changes.
  [[nodiscard]] int revision() const { return revision_; }

 private:
  enum class Step : std::uint8_t { Hunt, Run, Calibrate, Compare, Retell, Repair, Done };

  void ask(Step step, Purpose purpose, std::vector<std::string> inputs);
  void askTraces(Step step, const std::vector<Problem>& games);
  void finish();
  [[nodiscard]] bool seeksFix() const;
  void setReviewed(Report report);
  void setReport(Report report);
  void takeHunt(const WorkResult& result);
  void takeRun(const WorkResult& result);
  void startTracing();
  void takeCalibration(const WorkResult& result);
  void takeTraces(const std::vector<RunResult>& traces);
  void takeRetelling(const RunResult& run);
  void inspect();

  CheckOptions options_;
  Review review_;
  Hunt hunt_;
  Step step_ = Step::Hunt;
  std::optional<Work> work_;
  std::optional<Report> report_;
  std::optional<ShownRun> shownRun_;
  std::optional<trace::Tracer> tracer_;
  std::vector<Problem> games_;  // that could be shown; the first is
  RunResult shownTrace_;
  std::pair<Problem, RunResult> clearest_;  // with its trace, while its plain run is awaited
  std::optional<trace::Inspection> inspection_;
  std::optional<repair::Repair> repair_;
  bool isUntraceable_ = false;
  int revision_ = 0;
};

}  // namespace snakescope
