#include "hunt.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "../../text/utf8.hpp"
#include "../../text/writer.hpp"
#include "../mistakes/diagnosis.hpp"
#include "../mistakes/simulator.hpp"
#include "hints.hpp"

namespace snakescope {
namespace {

constexpr int kSampleCount = 3;
constexpr int kShrinkRuns = 400;
constexpr int kNameRuns = 100;
constexpr int kHintRuns = 30;
constexpr int kRunsPerTimeout = 50;  // a timeout takes long, so it costs more of a stage's budget
constexpr int kSmallGuesses = 60;
constexpr std::size_t kExampleGuesses = 6;
constexpr std::size_t kMaxTrials = 1'000;
constexpr std::size_t kShownBytes = 120;

// Large enough to keep many cores busy, and small where each result changes what to try next.
int batchSizeOf(Stage stage) {
  return std::array{kSampleCount, 50, 8, 20, 0}[static_cast<std::size_t>(stage)];
}

Verdict verdictOf(const Trial& trial) {
  if (trial.outcome.kind == Outcome::Kind::Crash) return Verdict::Crash;
  if (trial.outcome.kind == Outcome::Kind::Timeout) return Verdict::Timeout;
  return trial.isRight() ? Verdict::Pass : Verdict::Wrong;
}

Failure failureOf(const Trial& trial, const Behaviour& behaviour) {
  Failure failure{.problem = trial.problem, .expected = trial.expected, .behaviour = behaviour};
  // A number too long for an int is shown as it was printed.
  const std::string number = std::to_string(trial.outcome.number);
  const bool isAnswer = trial.outcome.kind == Outcome::Kind::Number &&
                        behaviour.output.find(number) != std::string::npos;
  failure.got =
      isAnswer ? number : printable(withoutOuterSpace(behaviour.output).substr(0, kShownBytes));
  return failure;
}

}  // namespace

std::string_view nameOf(Verdict verdict) {
  return std::array{"pass", "wrong", "crash", "timeout"}[static_cast<std::size_t>(verdict)];
}

std::string_view nameOf(Stage stage) {
  return std::array{"samples", "search", "shrink", "name", "done"}[static_cast<std::size_t>(stage)];
}

Hunt::Hunt(RuleSet rules, std::uint32_t seed, int cases)
    : stream_(rules, seed), namer_(rules), progress_{.total = std::max(cases, kSampleCount)} {
  fillBatch();
}

const std::vector<std::string>& Hunt::batch() const { return batch_; }
Progress Hunt::progress() const { return progress_; }
const Report& Hunt::report() const { return report_; }

bool Hunt::settles(std::size_t index, const Behaviour& behaviour) const {
  // Only all the samples together show where the answer is.
  if (progress_.stage == Stage::Samples) return behaviour.status != Behaviour::Status::Finished;
  const Verdict verdict = verdictOf(trialOf(index, behaviour));
  if (progress_.stage == Stage::Search) return verdict != Verdict::Pass;
  return verdict == Verdict::Timeout ||
         (progress_.stage == Stage::Shrink && verdict == report_.verdict);
}

void Hunt::submit(const std::vector<Behaviour>& behaviours) {
  // Results past the first that settles are ignored, since not every host has them.
  std::size_t count = 0;
  for (bool isSettled = false; !isSettled && count < std::min(behaviours.size(), batch_.size());) {
    isSettled = settles(count, behaviours[count]);
    ++count;
  }
  if (count == 0) return;
  const Stage stage = progress_.stage;
  if (stage == Stage::Samples) calibrate({behaviours.data(), count});
  for (std::size_t index = 0; index < count && progress_.stage == stage; ++index) {
    take(trialOf(index, behaviours[index]), behaviours[index]);
  }
  if (progress_.stage == Stage::Samples) progress_.stage = Stage::Search;
  fillBatch();
}

Trial Hunt::trialOf(std::size_t index, const Behaviour& behaviour) const {
  Trial trial = pending_[index];
  switch (behaviour.status) {
    case Behaviour::Status::Finished:
      trial.outcome = readAnswer(behaviour.output, answerPlace_);
      break;
    case Behaviour::Status::Crashed: trial.outcome = {Outcome::Kind::Crash}; break;
    case Behaviour::Status::TimedOut: trial.outcome = {Outcome::Kind::Timeout}; break;
  }
  return trial;
}

void Hunt::calibrate(std::span<const Behaviour> samples) {
  std::array<SampleOutput, kSampleCount> outputs;
  for (std::size_t index = 0; index < samples.size(); ++index) {
    outputs[index] = {samples[index].output, pending_[index].expected};
  }
  answerPlace_ = answerPlaceIn({outputs.data(), samples.size()});
}

void Hunt::take(const Trial& trial, const Behaviour& behaviour) {
  const Verdict verdict = verdictOf(trial);
  const bool isSearching = progress_.stage <= Stage::Search;
  const int cost = verdict == Verdict::Timeout && !isSearching ? kRunsPerTimeout : 1;
  progress_.done = std::min(progress_.done + cost, progress_.total);
  if (trials_.size() < kMaxTrials || !isSearching || !trial.isRight()) trials_.push_back(trial);

  if (isSearching) {
    ++report_.cases;
    if (trial.outcome.kind == Outcome::Kind::Number) warnOfExtraOutput(trial, behaviour);
    if (verdict == Verdict::Pass) return;
    report_.verdict = verdict;
    report_.failure = failureOf(trial, behaviour);
    if (verdict == Verdict::Timeout) return enter(Stage::Done, 0);
    return startShrinking(trial.problem);
  }
  namer_.observe(trial);
  if (progress_.stage != Stage::Shrink) return;
  shrinker_.record(trial.problem, verdict == report_.verdict);
  if (verdict == report_.verdict) report_.failure = failureOf(trial, behaviour);
}

void Hunt::warnOfExtraOutput(const Trial& trial, const Behaviour& behaviour) {
  const std::string_view output = withoutOuterSpace(behaviour.output);
  const bool isBare = trial.isRight() ? output == std::to_string(trial.expected)
                                      : output.find_first_not_of("-0123456789") == output.npos;
  if (!isBare && report_.warnings.empty()) {
    report_.warnings.emplace_back().code = "warning.extra-output";
  }
}

void Hunt::startShrinking(const Problem& failing) {
  // The failure goes first, since it refutes the most.
  std::for_each(trials_.rbegin(), trials_.rend(), [&](const Trial& seen) { namer_.observe(seen); });
  std::vector<Problem> guesses = smallCases(failing.rules, kSmallGuesses, 3);
  const std::vector<Variant> variants = namer_.candidates();
  for (std::size_t index = 0; index < variants.size();
       index += variants.size() / kExampleGuesses + 1) {
    guesses.push_back(smallestExample(failing.rules, variants[index]));
  }
  shrinker_ = Shrinker(failing, std::move(guesses));
  enter(Stage::Shrink, kShrinkRuns);
}

void Hunt::conclude() {
  enter(Stage::Done, 0);
  if (!report_.failure) return;
  Failure& failure = *report_.failure;
  failure.variant = namer_.conclusion();
  if (failure.variant) {
    failure.departure = playThrough(failure.problem, *failure.variant).departure;
  } else if (report_.verdict == Verdict::Crash) {
    failure.hints = crashHints(failure.problem, failure.behaviour.errorOutput, trials_);
  } else {
    failure.hints = wrongAnswerHints(failure.problem, trials_);
  }
}

void Hunt::enter(Stage stage, int runs) { progress_ = {stage, 0, runs}; }

std::optional<Problem> Hunt::nextProblem() {
  if (progress_.stage <= Stage::Search) return stream_.next().problem;
  if (progress_.stage == Stage::Shrink) return shrinker_.propose();
  const bool needsHints = report_.verdict == Verdict::Crash && progress_.done < kHintRuns;
  if (namer_.candidates().empty() && !needsHints) return std::nullopt;
  return namer_.nextProbe();
}

void Hunt::fillBatch() {
  pending_.clear();
  batch_.clear();
  while (progress_.stage != Stage::Done) {
    const int size = std::min(batchSizeOf(progress_.stage), progress_.total - progress_.done);
    while (std::ssize(batch_) < size) {
      const std::optional<Problem> problem = nextProblem();
      if (!problem) break;
      batch_.push_back(writeProblem(*problem));
      pending_.push_back({*problem, outcomeOf(*problem, std::nullopt).number});
    }
    if (!batch_.empty()) return;
    if (progress_.stage == Stage::Shrink) {
      enter(Stage::Name, kNameRuns);
    } else {
      conclude();
    }
  }
}

}  // namespace snakescope
