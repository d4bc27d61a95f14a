#include "repair.hpp"

#include <algorithm>

#include "../source/habits.hpp"
#include "known_fixes.hpp"

namespace snakescope::repair {
namespace {

constexpr std::size_t kMostTokens = 6'000;
constexpr int kMostLines = 1'500;
constexpr std::size_t kMostKnownFixes = 4;
// A step that fixes few of the failing cases may well be luck, unless it undoes an everyday slip.
constexpr int kLeastPercentFixed = 50;
constexpr int kLeastPercentFixedBySlip = 20;
constexpr int kCostOfEverydaySlip = 12;
constexpr int kCostliestStep = 30;

bool isTooLong(const source::Syntax& syntax) {
  return syntax.tokens().size() > kMostTokens ||
         lineAt(syntax.text(), syntax.text().size()) > kMostLines;
}

bool warnsOf(const Report& report, std::string_view code) {
  return std::any_of(report.warnings.begin(), report.warnings.end(),
                     [&](const Warning& warning) { return warning.code() == code; });
}

// The inputs that the search has to put right: the failure's, or those with undefined behaviour.
std::vector<Problem> targetsOf(const Report& report) {
  if (report.verdict == Verdict::Unsupported || report.advisedRules || report.isMisread) return {};
  if (report.failure) return {report.failure->problem};
  std::vector<Problem> targets;
  for (const Warning& warning : report.warnings) {
    if (warning.input) targets.push_back(*warning.input);
  }
  return targets;
}

void addEvidenceOf(const Report& report, Evidence& evidence) {
  for (const Warning& warning : report.warnings) {
    if (warning.input && warning.line) evidence.lines.push_back(*warning.line);
  }
  if (!report.failure) return;
  if (report.failure->run.line) evidence.lines.push_back(*report.failure->run.line);
  evidence.printsNothing = report.verdict == Verdict::Wrong && report.failure->got.empty();
  if (report.failure->variant) evidence.mistake = report.failure->variant->mistake;
}

int passesIn(const Grades& grades, std::size_t cases) {
  return static_cast<int>(std::count_if(grades.begin(),
                                        grades.begin() + static_cast<std::ptrdiff_t>(cases),
                                        [](Grade grade) { return grade != Grade::Wrong; }));
}

}  // namespace

Repair::Repair(const source::Syntax& syntax, Report report, Evidence evidence, HuntOptions options)
    : report_(std::move(report)), evidence_(std::move(evidence)), options_(std::move(options)) {
  options_.cases = std::max(options_.cases, kDefaultCases);
  if (report_.failure) options_.firstGame = report_.failure->problem;
  known_.push_back({syntax});
  if (!isTooLong(syntax)) {
    tryKnownFix();
  } else if (targetsOf(report_).empty()) {
    findNothing();
  } else {
    conclude(FixState::None, nullptr, Message{"fix.too-long"});
  }
}

const Work* Repair::work() const {
  if (fix_.state != FixState::Searching) return nullptr;
  return stepWork_ ? &*stepWork_ : proof_ ? &*proof_->work() : search_->work();
}

bool Repair::settles(std::size_t index, const RunResult& run) const {
  return proof_ ? proof_->settles(index, run) : stepWork_ && run.status != RunStatus::Finished;
}

void Repair::submit(const WorkResult& result) {
  if (stepWork_) return takeStepRuns(result);
  if (!proof_) {
    search_->submit(result);
    return advance();
  }
  proof_->submit(result);
  if (proof_->work()) return;
  search_ ? takeProof() : takeKnownFix();
}

Activity Repair::activity() const {
  if (proof_) {
    const int done = std::min(proof_->casesDone(), proof_->casesInAll());
    return {{"stage.prove", {done, proof_->casesInAll()}}, done, proof_->casesInAll()};
  }
  return {{"stage.fix", {search_->editsTried()}},
          std::min(search_->effort(), Search::kMostEffort),
          Search::kMostEffort};
}

// Slowness depends on the machine, and undefined behaviour is what a fix of a passing program is
// for.
bool Repair::hasNewWarning(const Report& report) const {
  return std::any_of(report.warnings.begin(), report.warnings.end(), [&](const Warning& warning) {
    const bool isTarget = warning.input && report_.verdict == Verdict::Pass;
    return warning.code() != "warning.slow" && (isTarget || !warnsOf(report_, warning.code()));
  });
}

void Repair::tryKnownFix() {
  Version& last = known_.back();
  const std::optional<Edit> edit = known_.size() <= kMostKnownFixes
                                       ? knownFixFor(last.syntax, report_, options_.rules)
                                       : std::nullopt;
  if (!edit) return startSearch();
  const source::Syntax edited(spliced(last.syntax.text(), edit->splices), last.syntax.language());
  known_.push_back({edited, &last, *edit});
  proof_.emplace(edited.text(), options_, true);
}

// A program that did not run before had no chance to be warned of, so no warning counts as new.
void Repair::takeKnownFix() {
  const bool hadPassed = report_.verdict == Verdict::Pass;
  report_ = proof_->report();
  proof_.reset();
  const Version& last = known_.back();
  if (report_.verdict == Verdict::Pass &&
      (known_.size() > kMostKnownFixes || !knownFixFor(last.syntax, report_, options_.rules))) {
    return conclude(FixState::Found, &last, Message{"fix.passed", {report_.cases}});
  }
  if (hadPassed && report_.verdict != Verdict::Pass) {
    return findNothing();
  }
  evidence_ = {};
  tryKnownFix();
}

void Repair::startSearch() {
  const std::vector<Problem> targets = targetsOf(report_);
  if (targets.empty()) return settleForLess();
  const source::Syntax& syntax = known_.back().syntax;
  const bool isUndefined =
      std::any_of(report_.warnings.begin(), report_.warnings.end(),
                  [](const Warning& warning) { return warning.input.has_value(); });
  addEvidenceOf(report_, evidence_);
  search_.emplace(syntax, Suite(options_.rules, syntax.language(), targets), evidence_,
                  Search::Tolerance{isUndefined, warnsOf(report_, "warning.extra-output")});
  advance();
}

void Repair::advance() {
  if (isOutOfTime_) search_->stop();
  if (const Version* finalist = search_->finalist()) {
    proof_.emplace(finalist->syntax.text(), options_, false);
  } else if (search_->work() == nullptr) {
    settleForLess();
  }
}

void Repair::takeProof() {
  const Report report = proof_->report();
  proof_.reset();
  const bool hasNewHabit = source::habitsOf(search_->finalist()->syntax).size() >
                           source::habitsOf(known_.back().syntax).size();
  if (report.verdict == Verdict::Pass && !hasNewWarning(report) && !hasNewHabit) {
    return conclude(FixState::Found, search_->finalist(), Message{"fix.passed", {report.cases}});
  }
  const std::vector<Problem> counterexamples = targetsOf(report);
  search_->reject(counterexamples.empty() ? std::nullopt : std::optional(counterexamples.front()));
  if (isOutOfTime_) return settleForLess();
  advance();
}

void Repair::settleForLess() {
  if (known_.size() > 1 && report_.failure && report_.verdict != Verdict::Unsupported) {
    return conclude(FixState::Partial, &known_.back(), Message{"fix.runs-now"});
  }
  const Version* step = search_ ? search_->bestStep() : nullptr;
  if (step == nullptr || step->edit.cost > kCostliestStep) {
    return findNothing();
  }
  const std::size_t cases = std::min(step->grades.size(), search_->root().grades.size());
  const int before = passesIn(search_->root().grades, cases);
  const int fixed = passesIn(step->grades, cases) - before;
  const int leastPercent =
      step->edit.cost <= kCostOfEverydaySlip ? kLeastPercentFixedBySlip : kLeastPercentFixed;
  if (100 * fixed < leastPercent * (static_cast<int>(cases) - before) || fixed == 0) {
    return findNothing();
  }
  stepWork_ = {Purpose::Prove, step->syntax.text()};
  for (std::size_t index = 0; index < cases; ++index) {
    if (step->grades[index] != Grade::Wrong)
      stepWork_->inputs.push_back(search_->suite().trialOf(index).input);
  }
}

// What the sieve said of the step has to hold for the text itself.
void Repair::takeStepRuns(const WorkResult& result) {
  const Version* step = search_->bestStep();
  const std::size_t cases = std::min(step->grades.size(), search_->root().grades.size());
  std::size_t run = 0;
  for (std::size_t index = 0; index < cases; ++index) {
    if (step->grades[index] == Grade::Wrong) continue;
    if (run == result.runs.size() ||
        !answersRightly(result.runs[run++], search_->suite().trialOf(index).expected,
                        search_->answerPlace())) {
      return findNothing();
    }
  }
  conclude(FixState::Partial, step,
           Message{"fix.step",
                   {static_cast<int>(cases), passesIn(search_->root().grades, cases),
                    static_cast<int>(run)}});
}

void Repair::findNothing() {
  if (!search_) return conclude(FixState::None, nullptr, std::nullopt);
  conclude(FixState::None, nullptr, Message{isOutOfTime_ ? "fix.out-of-time" : "fix.none"});
}

void Repair::conclude(FixState state, const Version* version, std::optional<Message> outcome) {
  fix_ = {.state = state, .outcome = std::move(outcome)};
  if (version == nullptr) return;
  fix_.original = known_.front().syntax.text();
  fix_.source = version->syntax.text();
  // From the last edit back to the first. The search's first version is the last known one.
  std::vector<const Edit*> edits;
  for (; version != &known_.front();
       version = version->parent == nullptr ? &known_.back() : version->parent) {
    if (version->parent != nullptr) edits.push_back(&version->edit);
  }
  for (auto edit = edits.begin(); edit != edits.end(); ++edit) {
    std::size_t place = (*edit)->place;
    for (auto earlier = edit + 1; earlier != edits.end(); ++earlier) {
      place = offsetBefore((*earlier)->splices, place);
    }
    fix_.changes.push_back(
        {lineAt(known_.front().syntax.text(), place), (*edit)->reason, (*edit)->isInsertion});
  }
  std::reverse(fix_.changes.begin(), fix_.changes.end());
  std::stable_sort(fix_.changes.begin(), fix_.changes.end(),
                   [](const Change& a, const Change& b) { return a.line < b.line; });
}

}  // namespace snakescope::repair
