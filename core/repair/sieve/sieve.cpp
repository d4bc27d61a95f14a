#include "sieve.hpp"

#include <algorithm>
#include <utility>

#include "driver.hpp"
#include "step_budget.hpp"

namespace snakescope::repair {
namespace {

// A host with several cores runs a driver's inputs side by side.
constexpr std::size_t kTextsPerDriverRun = 64;
constexpr int kMostHalvings = 4;
constexpr std::size_t kKeptOutputBytes = 400;
constexpr int kEffortOfLimit = 2'000;

// In milliseconds: a compilation, each edit in it, and each run.
struct Efforts {
  int compilation;
  int edit;
  int run;
};

Efforts effortsOf(source::Language language) {
  switch (language) {
    case source::Language::C: return {250, 2, 1};
    case source::Language::Cpp: return {600, 3, 1};
    case source::Language::Java: return {0, 5, 0};
    case source::Language::JavaScript: return {0, 1, 0};
    default: return {0, 3, 0};
  }
}

// Such as `(d + 3) % 4` for `(d - 1) % 4`. It gets every trial, since a second bug may fail the
// first ones, and finding it again would cost a compilation.
bool isAlmostSure(const Edit& edit) {
  return edit.cost <= 4 && !edit.isInsertion && !edit.splices.empty();
}

}  // namespace

bool answersRightly(const RunResult& run, int expected, AnswerPlace place) {
  return run.status == RunStatus::Finished &&
         readAnswer(run.output, place) == Outcome::of(expected);
}

Sieve::Sieve(source::Syntax syntax, std::vector<Edit> edits, Setup setup)
    : syntax_(std::move(syntax)),
      edits_(std::move(edits)),
      setup_(std::move(setup)),
      runs_(edits_.size()),
      groups_(1) {
  const bool hasSwitches = isCOrCpp(syntax_.language());
  if (hasSwitches) setup_.hasDriver = false;
  for (std::size_t edit = 0; edit < edits_.size(); ++edit) {
    if (setup_.hasDriver || (hasSwitches && canSwitch(syntax_, edits_[edit]))) {
      groups_.front().push_back(edit);
    } else {
      groups_.push_back({edit});
    }
  }
  startGroup();
}

void Sieve::submit(const WorkResult& result) {
  if (setup_.hasDriver) return takeDriverRuns(result);
  if (!result.compiled()) return takeRefusal(result.compilation);
  takeTrialRuns(result.runs);
}

void Sieve::resume(Setup setup) {
  setup.hasDriver = setup_.hasDriver;
  setup_ = std::move(setup);
  runs_.front().clear();
  effort_ = 0;
  startGroup();
}

std::string Sieve::budgeted(std::string text) const {
  int steps = 0;
  for (const Trial& trial : setup_.trials) steps = std::max(steps, trial.steps);
  return withStepBudget({std::move(text), syntax_.language()}, steps);
}

void Sieve::startGroup() {
  while (!groups_.empty() && groups_.front().empty()) groups_.pop_front();
  work_.reset();
  if (groups_.empty() || (setup_.runsFirstOnly && groups_.front().front() != 0)) return;
  const std::vector<std::size_t>& group = groups_.front();
  const Efforts efforts = effortsOf(syntax_.language());
  effort_ += efforts.compilation + efforts.edit * static_cast<int>(group.size());
  if (setup_.hasDriver) return askDriver();
  isCompiledAlone_ = group.size() == 1;
  if (isCompiledAlone_) {
    compiled_ = {spliced(syntax_.text(), edits_[group.front()].splices)};
  } else {
    std::map<std::size_t, const Edit*> numbered;
    for (const std::size_t edit : group) numbered[edit] = &edits_[edit];
    compiled_ = switchedText(syntax_, numbered);
  }
  work_ = {Purpose::Sieve, budgeted(compiled_.text)};
  trial_ = 0;
  askForTrial();
}

void Sieve::askDriver() {
  work_ = {Purpose::Sieve, std::string(driverFor(syntax_.language()))};
  std::vector<std::string> texts;
  for (const std::size_t edit : groups_.front()) {
    texts.push_back(budgeted(spliced(syntax_.text(), edits_[edit].splices)));
    if (texts.size() < kTextsPerDriverRun && edit != groups_.front().back()) continue;
    work_->inputs.push_back(driverInput(setup_.trials, texts));
    texts.clear();
  }
}

// The texts that a stopped driver did not finish are tried again, so a slow machine loses none. One
// is dropped only if it stops the driver as the first of a run.
void Sieve::takeDriverRuns(const WorkResult& result) {
  const std::vector<std::size_t> group = std::exchange(groups_.front(), {});
  if (!result.compiled()) {
    setup_.hasDriver = false;
    for (const std::size_t edit : group) groups_.push_back({edit});
  }
  for (std::size_t index = 0; index < result.runs.size(); ++index) {
    const auto texts = runsInDriverOutput(result.runs[index].output);
    const std::size_t first = index * kTextsPerDriverRun;
    for (std::size_t text = 0; text < kTextsPerDriverRun && first + text < group.size(); ++text) {
      if (text < texts.size()) {
        for (const RunResult& run : texts[text]) record(group[first + text], run);
      } else if (text > 0) {
        groups_.front().push_back(group[first + text]);
        effort_ -= effortsOf(syntax_.language()).edit;
      } else {
        effort_ += kEffortOfLimit;
      }
    }
  }
  startGroup();
}

void Sieve::askForTrial() {
  work_->inputs.clear();
  for (const std::size_t edit : groups_.front()) {
    work_->inputs.push_back((isCompiledAlone_ ? "" : switchFor(edit)) +
                            setup_.trials[trial_].input);
    if (setup_.runsFirstOnly) break;
  }
}

// The edits on the lines of the errors are dropped. If there are none, each half is tried by
// itself.
void Sieve::takeRefusal(const Compilation& compilation) {
  std::vector<std::size_t>& group = groups_.front();
  const std::size_t before = group.size();
  for (const Diagnostic& error : compilation.diagnostics) {
    const auto owner = compiled_.editByLine.find(error.line.value_or(0));
    if (owner != compiled_.editByLine.end()) std::erase(group, owner->second);
  }
  if (isCompiledAlone_ || (group.size() == before && ++halvings_ > kMostHalvings)) {
    group.clear();
  } else if (group.size() == before) {
    const auto middle = group.begin() + static_cast<std::ptrdiff_t>(before / 2);
    groups_.emplace_back(middle, group.end());
    group.erase(middle, group.end());
  }
  startGroup();
}

void Sieve::takeTrialRuns(const std::vector<RunResult>& runs) {
  std::vector<std::size_t>& group = groups_.front();
  for (std::size_t index = 0; index < runs.size(); ++index) record(group[index], runs[index]);
  if (setup_.runsFirstOnly) {
    const bool isOver = ++trial_ == setup_.trials.size() || reachedLimit(runs.front());
    return isOver ? work_.reset() : askForTrial();
  }
  std::erase_if(group, [&](std::size_t edit) {
    int misses = 0;
    for (std::size_t trial = 0; trial < runs_[edit].size(); ++trial) {
      const int expected = setup_.trials[trial].expected;
      if (!answersRightly(runs_[edit][trial], expected, setup_.answerPlace)) ++misses;
    }
    const bool isHopeless =
        misses > setup_.trials[trial_].mostMisses && !isAlmostSure(edits_[edit]);
    return isHopeless || reachedLimit(runs_[edit].back());
  });
  if (++trial_ == setup_.trials.size()) group.clear();
  group.empty() ? startGroup() : askForTrial();
}

void Sieve::record(std::size_t edit, const RunResult& run) {
  if (runs_[edit].size() == setup_.trials.size()) return;
  const int seconds = setup_.trials[runs_[edit].size()].expected;
  effort_ +=
      effortsOf(syntax_.language()).run + (reachedLimit(run) ? kEffortOfLimit : seconds / 1'000);
  RunResult& kept = runs_[edit].emplace_back(run);
  kept.errorOutput = {};
  if (kept.output.size() > kKeptOutputBytes) {
    kept.output.replace(kKeptOutputBytes / 2, kept.output.size() - kKeptOutputBytes, "\n");
    kept.output.shrink_to_fit();
  }
}

}  // namespace snakescope::repair
