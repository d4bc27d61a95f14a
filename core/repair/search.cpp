#include "search.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "sieve/step_budget.hpp"

namespace snakescope::repair {
namespace {

constexpr int kMostEdits = 3;
constexpr std::size_t kStepsPerBatch = 3;
constexpr std::size_t kBatchSize = 128;
constexpr std::size_t kSwitchedBatchSize = 200;
constexpr int kMostCompiledAlone = 3;  // in a batch of C or C++
constexpr int kCostOfAnotherEdit = 10;
constexpr int kMostLooksForBetter = 4;
constexpr int kCostNotWorthCompiling = 24;  // a finalist this likely is taken at once

int costOfCompilingAlone(source::Language language) {
  return language == source::Language::Cpp ? 22 : 10;
}

int countOf(const Grades& grades, Grade grade) {
  return static_cast<int>(std::count(grades.begin(), grades.end(), grade));
}

// Of all its edits. Two bugs are rarer than one, so each edit but the first costs extra.
int costOf(const Version& version) {
  if (version.parent == nullptr) return -kCostOfAnotherEdit;
  return costOf(*version.parent) + kCostOfAnotherEdit + version.edit.cost;
}

// Lower is better.
auto scoreOf(const Version& version) {
  return std::tuple(countOf(version.grades, Grade::Wrong), countOf(version.grades, Grade::Warned),
                    costOf(version));
}

bool hasAny(const std::vector<bool>& fails) {
  return std::find(fails.begin(), fails.end(), true) != fails.end();
}

void sortByScore(std::vector<Version>& versions) {
  std::stable_sort(versions.begin(), versions.end(),
                   [](const Version& a, const Version& b) { return scoreOf(a) < scoreOf(b); });
}

}  // namespace

Search::Search(source::Syntax syntax, Suite suite, Evidence evidence, Tolerance tolerance)
    : suite_(std::move(suite)), evidence_(std::move(evidence)), tolerance_(tolerance) {
  versions_.push_back({std::move(syntax)});
  advance();
}

const Work* Search::work() const { return sieve_ ? &*sieve_->work() : nullptr; }

void Search::submit(const WorkResult& result) {
  sieve_->submit(result);
  if (sieve_->work() && effort_ + sieve_->effort() < 2 * kMostEffort) return;
  setup_.hasDriver = sieve_->hasDriver();
  if (setup_.runsFirstOnly) {
    takeBaseline();
    if (resumeBatch()) return;
  } else {
    takeBatch();
  }
  effort_ += sieve_->effort();
  sieve_.reset();
  advance();
}

void Search::stop() {
  effort_ = kMostEffort;
  if (sieve_ && !setup_.runsFirstOnly) takeBatch();
  sieve_.reset();
}

const Version* Search::finalist() const {
  return sieve_ || finalists_.empty() ? nullptr : &finalists_.front();
}

void Search::reject(const std::optional<Problem>& counterexample) {
  Version rejected = std::move(finalists_.front());
  finalists_.erase(finalists_.begin());
  effort_ += 500;
  const std::size_t cases = suite_.size();
  if (counterexample) suite_.add(*counterexample);
  if (suite_.size() > cases) {
    // The other finalists likely fail in the same way, so they are sieved again.
    for (Version& other : finalists_) {
      (*other.parent->candidates)[--other.parent->tried] = {std::move(other.edit), -99};
    }
    finalists_.clear();
    versions_.push_back(std::move(rejected));
  }
  looksForBetter_ = 0;
  advance();
}

const Version* Search::bestStep() const {
  const Grades& before = root().grades;
  const Version* best = nullptr;
  for (const Version& step : versions_) {
    bool breaksNothing = step.depth == 1 && step.grades.front() != Grade::Wrong;
    for (std::size_t index = 0;
         breaksNothing && index < std::min(before.size(), step.grades.size()); ++index) {
      breaksNothing = before[index] == Grade::Wrong || step.grades[index] != Grade::Wrong;
    }
    if (breaksNothing && (best == nullptr || scoreOf(step) < scoreOf(*best))) best = &step;
  }
  return best;
}

// Once every answer is right, what is left to fix is the warnings.
std::vector<bool> Search::failuresOf(const Version& version) const {
  const Grade failing = countOf(version.grades, Grade::Wrong) > 0 ? Grade::Wrong : Grade::Warned;
  std::vector<bool> fails;
  for (const Grade grade : version.grades) fails.push_back(grade == failing);
  return fails;
}

bool Search::passes(const Grades& grades) const {
  const bool mayWarn = tolerance_.undefinedBehaviour && countOf(current_->grades, Grade::Wrong) > 0;
  return countOf(grades, Grade::Wrong) == 0 && (mayWarn || countOf(grades, Grade::Warned) == 0);
}

// The cases that an edit was dropped before count as wrong.
Grades Search::gradesOf(std::size_t edit) const {
  Grades grades(suite_.size(), Grade::Wrong);
  const std::vector<RunResult>& runs = sieve_->runsOf(edit);
  for (std::size_t trial = 0; trial < runs.size(); ++trial) {
    const RunResult& run = runs[trial];
    const int expected = setup_.trials[trial].expected;
    if (!answersRightly(run, expected, setup_.answerPlace)) continue;
    const bool isWordy = withoutOuterSpace(run.output) != std::to_string(expected);
    const bool isWarned = !run.undefinedBehaviour.empty() || (isWordy && !tolerance_.extraOutput);
    grades[cases_[trial]] = isWarned ? Grade::Warned : Grade::Right;
  }
  return grades;
}

// Lower is sooner. None for a version that has nothing left to try.
std::optional<int> Search::priorityOf(const Version& version) const {
  if (version.depth == kMostEdits) return std::nullopt;
  if (version.candidates && version.tried == version.candidates->size()) return std::nullopt;
  int priority = version.candidates ? (*version.candidates)[version.tried].rank : 8;
  const int failures = std::max(1, countOf(root().grades, Grade::Wrong));
  for (const Version* step = &version; step->parent != nullptr; step = step->parent) {
    priority += 10 + step->edit.cost / 2;
  }
  if (version.parent == nullptr) return priority;
  return priority - 18 + 18 * countOf(version.grades, Grade::Wrong) / failures;
}

std::vector<Edit> Search::nextBatchOf(Version& version) {
  const bool isSwitched = isCOrCpp(version.syntax.language());
  const bool needsLargeInput = suite_.isLarge(
      version.parent == nullptr ? 0 : suite_.planFor(failuresOf(version)).cases.front());
  if (!version.candidates) {
    // The evidence is about the first version's lines and failure.
    Evidence evidence = version.parent == nullptr
                            ? evidence_
                            : Evidence{.mistake = suite_.mistakeBehind(version.grades)};
    evidence.needsLargeInput = needsLargeInput;
    version.candidates = candidatesFor(version.syntax, evidence);
    for (Candidate& candidate : *version.candidates) {
      if (isSwitched && !canSwitch(version.syntax, candidate.edit))
        candidate.rank += costOfCompilingAlone(version.syntax.language());
    }
    std::stable_sort(version.candidates->begin(), version.candidates->end(),
                     [](const Candidate& a, const Candidate& b) { return a.rank < b.rank; });
  }
  // With a finalist in hand, only the edits that would be offered before it are still of interest.
  const int costToBeat = finalists_.empty()
                             ? 1'000
                             : costOf(finalists_.front()) - costOf(version) - kCostOfAnotherEdit;
  const std::size_t size = isSwitched ? kSwitchedBatchSize : kBatchSize / (needsLargeInput ? 8 : 1);
  std::vector<Candidate>& candidates = *version.candidates;
  std::vector<Edit> batch;
  int alone = 0;
  for (auto next = candidates.begin() + static_cast<std::ptrdiff_t>(version.tried);
       next != candidates.end() && batch.size() < size; ++next) {
    if (next->edit.cost >= costToBeat) continue;
    if (isSwitched && !canSwitch(version.syntax, next->edit) &&
        (++alone > kMostCompiledAlone || !finalists_.empty())) {
      continue;
    }
    batch.push_back(next->edit);
    std::rotate(candidates.begin() + static_cast<std::ptrdiff_t>(version.tried++), next, next + 1);
  }
  return batch;
}

Version Search::after(const Edit& edit, Grades grades) const {
  const source::Syntax& before = current_->syntax;
  return {{spliced(before.text(), edit.splices), before.language()},
          current_,
          edit,
          current_->depth + 1,
          std::move(grades)};
}

void Search::advance() {
  if (!finalists_.empty()) return lookForBetter();
  while (!sieve_ && effort_ < kMostEffort) {
    Version* best = nullptr;
    for (Version& version : versions_) {
      const std::optional<int> priority = priorityOf(version);
      if (priority && (best == nullptr || priority < priorityOf(*best))) best = &version;
    }
    if (best == nullptr) return;
    if (best->grades.size() < suite_.size()) return startBaseline(*best);
    if (hasAny(failuresOf(*best))) {
      startBatch(*best);
    } else {
      best->candidates.emplace();
      best->tried = 0;
    }
  }
}

// One more batch beside the finalist. If that has several edits, a few more of the first version,
// since two edits that pass together often only make up for the one that is needed.
void Search::lookForBetter() {
  Version& first = versions_.front();
  const Version& best = finalists_.front();
  const bool isSwitched = isCOrCpp(first.syntax.language());
  if (isSwitched && best.edit.cost <= kCostNotWorthCompiling) return;
  if (looksForBetter_ == 0) {
    ++looksForBetter_;
    startBatch(*best.parent);
  }
  const bool mayGoOn = best.depth > 1 && !isSwitched && first.grades.size() == suite_.size();
  if (!sieve_ && mayGoOn && looksForBetter_++ < kMostLooksForBetter) startBatch(first);
}

void Search::startBaseline(Version& version) {
  std::vector<Edit> edits{Edit{}};
  if (isCOrCpp(version.syntax.language()) && version.parent == nullptr && !version.candidates) {
    for (Edit& edit : nextBatchOf(version)) edits.push_back(std::move(edit));
  }
  current_ = &version;
  follow(suite_.everything(), true);
  sieve_.emplace(version.syntax, std::move(edits), setup_);
}

void Search::startBatch(Version& version) {
  std::vector<Edit> edits = nextBatchOf(version);
  if (edits.empty()) return;
  current_ = &version;
  follow(suite_.planFor(failuresOf(version)), false);
  sieve_.emplace(version.syntax, std::move(edits), setup_);
}

// Whether the sieve goes on, with the edits that were compiled along with a baseline.
bool Search::resumeBatch() {
  const bool isRepeated = current_->grades.empty();
  if (sieve_->edits().size() == 1 || (!isRepeated && !hasAny(failuresOf(*current_)))) return false;
  follow(isRepeated ? suite_.everything() : suite_.planFor(failuresOf(*current_)), isRepeated);
  sieve_->resume(setup_);
  return sieve_->work().has_value();
}

void Search::follow(Suite::Plan plan, bool isBaseline) {
  cases_ = std::move(plan.cases);
  setup_.trials = std::move(plan.trials);
  setup_.runsFirstOnly = isBaseline;
}

void Search::takeBaseline() {
  const std::vector<RunResult>& runs = sieve_->runsOf(0);
  const bool isFirst = editsTried_ == 0;
  std::vector<SampleOutput> outputs;
  for (std::size_t trial = 0; isFirst && trial < runs.size(); ++trial) {
    outputs.push_back({runs[trial].output, setup_.trials[trial].expected});
  }
  if (isFirst) setup_.answerPlace = answerPlaceIn(outputs);
  // Running out of steps may be an endless loop or just a wasteful program. More steps tell which.
  const auto stopped = std::count_if(runs.begin(), runs.end(), [](const RunResult& run) {
    return run.exitCode == kOutOfStepsExitCode;
  });
  current_->grades = gradesOf(0);
  if (!isFirst) return;
  if (!stoppedAtFirst_) stoppedAtFirst_ = stopped;
  if (stopped == 0 || stopped < *stoppedAtFirst_) return;
  if (suite_.raiseStepBudget()) return current_->grades.clear();
  suite_.resetStepBudget();
}

void Search::takeBatch() {
  editsTried_ += static_cast<int>(sieve_->edits().size());
  std::vector<Version> steps;
  for (std::size_t edit = 0; edit < sieve_->edits().size(); ++edit) {
    if (sieve_->runsOf(edit).size() < cases_.size()) continue;
    Version version = after(sieve_->edits()[edit], gradesOf(edit));
    const auto [wrong, warned, cost] = scoreOf(version);
    if (passes(version.grades)) {
      finalists_.push_back(std::move(version));
    } else if (wrong < countOf(current_->grades, Grade::Wrong) ||
               (wrong == 0 && warned < countOf(current_->grades, Grade::Warned))) {
      steps.push_back(std::move(version));
    }
  }
  sortByScore(finalists_);
  sortByScore(steps);
  // Steps that pass the very same cases are one idea, so the likeliest stands for them all.
  // The step that passes most is often a lucky compensation, so the likeliest one is kept too.
  const auto likeliest =
      std::min_element(steps.begin(), steps.end(),
                       [](const auto& a, const auto& b) { return a.edit.cost < b.edit.cost; });
  if (likeliest > steps.begin() + (steps.empty() ? 0 : 1))
    std::iter_swap(steps.begin() + 1, likeliest);
  std::size_t added = 0;
  for (Version& step : steps) {
    const bool isKnown = std::any_of(versions_.begin(), versions_.end(), [&](const Version& old) {
      return old.grades == step.grades && old.depth <= step.depth &&
             old.edit.cost <= step.edit.cost;
    });
    if (!isKnown && added++ < kStepsPerBatch) versions_.push_back(std::move(step));
  }
}

}  // namespace snakescope::repair
