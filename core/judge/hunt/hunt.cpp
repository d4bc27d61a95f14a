#include "hunt.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "../../text/writer.hpp"
#include "../cases/reductions.hpp"
#include "../mistakes/simulator.hpp"
#include "hints.hpp"

namespace snakescope {
namespace {

constexpr int kSampleCount = 3;
constexpr int kConvincingSamples = 2;  // one right answer can be chance
constexpr int kShrinkRuns = 400;
constexpr int kNameRuns = 72;
constexpr int kUnnamedRuns = 24;   // for hints and other failing inputs, once no mistake fits
constexpr int kRunsPerLimit = 50;  // what a run that reaches a limit takes from a stage's budget
constexpr int kMostUnsupported = 30;
constexpr int kSmallGuesses = 40;
constexpr std::size_t kMaxClues = 1'000;

// Large enough to keep many cores busy, and small where each result changes what to try next.
int batchSizeOf(Stage stage) {
  return std::array{kSampleCount, 50, 8, 12, 0}[static_cast<std::size_t>(stage)];
}

bool isFailing(Verdict verdict) {
  return verdict != Verdict::Pass && verdict != Verdict::Unsupported;
}

RuleSet otherThan(RuleSet rules) {
  return rules == RuleSet::Classic ? RuleSet::CodeTree : RuleSet::Classic;
}

// Its earlier answers were right among other output, and a long game has made that output huge.
bool printsTooMuch(const Report& report) {
  constexpr std::size_t kMuchOutput = 64 << 10;
  const Failure& failure = *report.failure;
  const auto isOfOutput = [](const Warning& warning) {
    return warning.code() == "warning.extra-output";
  };
  return report.verdict == Verdict::Timeout &&
         !isShortGame(failure.problem.size, failure.expected) &&
         (failure.run.status == RunStatus::OutputLimit ||
          failure.run.output.size() > kMuchOutput) &&
         std::any_of(report.warnings.begin(), report.warnings.end(), isOfOutput);
}

// Inputs that failed as `failure` did and are short enough to watch, on boards of several sizes.
std::vector<Problem> othersLike(const Failure& failure, Verdict verdict,
                                const std::vector<Clue>& clues) {
  constexpr std::size_t kMostOthers = 8;
  constexpr int kLargestBoard = 12;
  constexpr int kLongestGame = 60;
  std::vector<Problem> pool;
  for (const Clue& clue : clues) {
    const bool isSmall = clue.problem.size <= kLargestBoard && clue.expected <= kLongestGame;
    if (isSmall && verdictOf(clue, {}) == verdict) pool.push_back(clue.problem);
  }
  std::erase(pool, failure.problem);
  std::vector<Problem> others;
  const auto takenOfSize = [&](const Problem& problem) {
    return std::count_if(others.begin(), others.end(),
                         [&](const Problem& other) { return other.size == problem.size; });
  };
  while (!pool.empty() && others.size() < kMostOthers) {
    others.push_back(*std::min_element(pool.begin(), pool.end(), [&](auto& a, auto& b) {
      return takenOfSize(a) != takenOfSize(b) ? takenOfSize(a) < takenOfSize(b) : isSmaller(a, b);
    }));
    std::erase(pool, others.back());
  }
  return others;
}

}  // namespace

std::string_view nameOf(Stage stage) {
  return std::array{"samples", "search", "shrink", "name", "done"}[static_cast<std::size_t>(stage)];
}

Hunt::Hunt(HuntOptions options)
    : options_(std::move(options)),
      stream_(options_.rules, options_.seed),
      namer_(options_.rules),
      progress_{.total = std::max(options_.cases, kSampleCount)} {
  std::optional<Problem>& first = options_.firstGame;
  if (first && (first->rules != options_.rules || !isOfficial(*first))) first.reset();
  if (first) enqueue(*first);
  for (int sample = 0; sample < kSampleCount; ++sample) enqueue(stream_.next().problem);
}

Report Hunt::report(const std::vector<Diagnostic>& compilerRemarks) const {
  Report report = report_;
  report.warnOfCompilation(compilerRemarks);
  return report;
}

bool Hunt::settles(std::size_t index, const RunResult& run) const {
  if (reachedLimit(run)) return !isOnlySlow(index, run);
  const Verdict verdict = verdictOf(clueOf(index, run), run);
  switch (progress_.stage) {
    // A wrong answer settles nothing here: only all the samples together show where the answer is.
    case Stage::Samples: return verdict == Verdict::Crash;
    case Stage::Search: return isFailing(verdict);
    case Stage::Shrink: return verdict == report_.verdict;
    default: return false;
  }
}

void Hunt::submit(const std::vector<RunResult>& runs) {
  // Results past the first that settles are ignored, since not every host has them.
  std::size_t count = 0;
  for (bool isSettled = false; !isSettled && count < std::min(runs.size(), batch_.size());) {
    isSettled = settles(count, runs[count]);
    ++count;
  }
  if (count == 0) return;
  const std::span<const RunResult> needed(runs.data(), count);
  if (triesOtherRules_) {
    takeOtherSamples(needed);
  } else if (progress_.stage == Stage::Samples) {
    takeSamples(needed);
  } else if (progress_.stage == Stage::Search) {
    takeCases(needed);
    if (isFailing(report_.verdict)) afterSearch();
  } else {
    takeFollowUps(needed);
  }
  fillBatch();
}

Clue Hunt::clueOf(std::size_t index, const RunResult& run) const {
  Clue clue = pending_[index];
  if (options_.isFailure && options_.isFailure(run)) {
    clue.outcome = {Outcome::Kind::Crash};
  } else if (options_.isFailure && !reachedLimit(run)) {
    clue.outcome = Outcome::of(clue.expected);
  } else {
    clue.outcome = outcomeIn(run, answerPlace_);
  }
  return clue;
}

bool Hunt::isOnlySlow(std::size_t index, const RunResult& run) const {
  return progress_.stage == Stage::Search && run.status == RunStatus::TimeLimit &&
         isStressCase(pending_[index].problem);
}

void Hunt::findAnswerPlace(std::span<const RunResult> runs) {
  std::vector<SampleOutput> outputs;
  for (std::size_t index = 0; index < runs.size(); ++index) {
    if (runs[index].status != RunStatus::Finished) continue;
    outputs.push_back({runs[index].output, pending_[index].expected});
  }
  answerPlace_ = answerPlaceIn(outputs);
}

// Among the samples, which end the batch.
int Hunt::rightAnswersIn(std::span<const RunResult> runs) const {
  int right = 0;
  for (std::size_t index = pending_.size() - kSampleCount; index < runs.size(); ++index) {
    if (clueOf(index, runs[index]).isRight()) ++right;
  }
  return right;
}

void Hunt::takeSamples(std::span<const RunResult> runs) {
  findAnswerPlace(runs);
  takeCases(runs);
  if (!isFailing(report_.verdict)) {
    // If not even a sample runs, the cause is in the program and not in a long game.
    if (report_.unsupportedCases == report_.cases) return enter(Stage::Done, 0);
    progress_.stage = Stage::Search;
  } else if (options_.expectsOtherInput && rightAnswersIn(runs) < kConvincingSamples) {
    report_.markAsMisread();
    enter(Stage::Done, 0);
  } else {
    // Input of the wrong shape seldom takes a program to a limit, and a second wait would be long.
    triesOtherRules_ = rightAnswersIn(runs) < kConvincingSamples && !options_.isFailure &&
                       !reachedLimit(report_.failure->run);
    if (!triesOtherRules_) afterSearch();
  }
}

void Hunt::takeOtherSamples(std::span<const RunResult> runs) {
  const AnswerPlace ownPlace = answerPlace_;
  findAnswerPlace(runs);
  const bool doesBetter = rightAnswersIn(runs) >= kConvincingSamples;
  answerPlace_ = ownPlace;
  triesOtherRules_ = false;
  if (!doesBetter) return afterSearch();
  report_.advisedRules = otherThan(options_.rules);
  report_.markAsMisread();
  enter(Stage::Done, 0);
}

// Up to the first failure. A case that the host cannot run is noted, and the search goes on.
void Hunt::takeCases(std::span<const RunResult> runs) {
  for (std::size_t index = 0; index < runs.size() && !isFailing(report_.verdict); ++index) {
    const RunResult& run = runs[index];
    const Clue clue = clueOf(index, run);
    const Verdict verdict = verdictOf(clue, run);
    const bool isFirstGame = options_.firstGame && progress_.stage == Stage::Samples && index == 0;
    if (isFirstGame && !isFailing(verdict)) continue;

    progress_.done = ++report_.cases;
    if (verdict == Verdict::Pass || isOnlySlow(index, run)) report_.noteTime(clue, run);
    if (isOnlySlow(index, run)) continue;
    if (!options_.isFailure) report_.warnOfRun(clue, run);
    if (verdict == Verdict::Unsupported) {
      if (++report_.unsupportedCases > 1) continue;
    } else if (clues_.size() < kMaxClues || verdict != Verdict::Pass) {
      clues_.push_back(clue);
    }
    if (verdict == Verdict::Pass) continue;
    report_.verdict = verdict;
    report_.failure = failureOf(clue, run);
  }
  if (!isFailing(report_.verdict) && report_.unsupportedCases >= kMostUnsupported) {
    enter(Stage::Done, 0);
  }
}

// The runs of shrinking and naming.
void Hunt::takeFollowUps(std::span<const RunResult> runs) {
  for (std::size_t index = 0; index < runs.size(); ++index) {
    const RunResult& run = runs[index];
    const Clue clue = clueOf(index, run);
    const Verdict verdict = verdictOf(clue, run);
    const int cost = reachedLimit(run) ? kRunsPerLimit : 1;
    progress_.done = std::min(progress_.done + cost, progress_.total);
    if (verdict != Verdict::Unsupported) {
      clues_.push_back(clue);
      namer_.observe(clue);
    }
    for (const Diagnostic& seen : run.undefinedBehaviour) {
      report_.warnOfUndefinedBehaviour(seen, clue.problem);
    }
    if (progress_.stage != Stage::Shrink) continue;
    const bool fails = verdict == report_.verdict && !reachedLimit(run);
    shrinker_.record(clue.problem, fails);
    if (fails) report_.failure = failureOf(clue, run);
  }
}

void Hunt::afterSearch() {
  Failure& failure = *report_.failure;
  if (printsTooMuch(report_)) failure.hints = {{"hint.prints", {failure.expected}}};
  if (reachedLimit(failure.run)) return enter(Stage::Done, 0);

  // The failure goes first, since it refutes the most.
  std::for_each(clues_.rbegin(), clues_.rend(), [&](const Clue& seen) { namer_.observe(seen); });
  std::vector<Problem> guesses = smallCases(options_.rules, kSmallGuesses, 3);
  for (const Problem& example : namer_.examples()) guesses.push_back(example);
  shrinker_ = Shrinker(failure.problem, std::move(guesses));
  enter(Stage::Shrink, kShrinkRuns);
}

void Hunt::conclude() {
  enter(Stage::Done, 0);
  if (!isFailing(report_.verdict) || options_.isFailure) return;
  Failure& failure = *report_.failure;
  failure.isShrunk = true;
  failure.others = othersLike(failure, report_.verdict, clues_);
  failure.variant = namer_.conclusion();
  if (failure.variant) {
    failure.departure = playThrough(failure.problem, *failure.variant).departure;
  } else if (failure.hints.empty()) {
    failure.hints = report_.verdict == Verdict::Crash
                        ? crashHints(failure.problem, failure.run, clues_)
                        : wrongAnswerHints(failure.problem, clues_);
  }
}

void Hunt::enqueue(const Problem& problem) {
  batch_.push_back(writeProblem(problem));
  pending_.push_back({problem, answerOf(problem)});
}

std::optional<Problem> Hunt::nextProblem() {
  if (progress_.stage == Stage::Search) return stream_.next().problem;
  if (progress_.stage == Stage::Shrink) return shrinker_.propose();
  if (!namer_.hasCandidates() && progress_.done >= kUnnamedRuns) return std::nullopt;
  return namer_.nextInput();
}

void Hunt::fillBatch() {
  pending_.clear();
  batch_.clear();
  if (triesOtherRules_) {
    for (const TestCase& sample : samplesOf(otherThan(options_.rules))) enqueue(sample.problem);
    return;
  }
  while (progress_.stage != Stage::Done) {
    const int size = std::min(batchSizeOf(progress_.stage), progress_.total - progress_.done);
    while (std::ssize(batch_) < size) {
      const std::optional<Problem> problem = nextProblem();
      if (!problem) break;
      enqueue(*problem);
    }
    if (!batch_.empty()) return;
    if (progress_.stage == Stage::Shrink && !options_.isFailure) {
      enter(Stage::Name, kNameRuns);
    } else {
      conclude();
    }
  }
}

}  // namespace snakescope
