#include "tracer.hpp"

#include <algorithm>

namespace snakescope::trace {
namespace {

// An endless loop teaches nothing after its first rounds, so a cut trace is read only this far
// past the last statement that it reached.
Recording withoutEndlessRounds(const std::string& trace, const Outline& outline) {
  constexpr int kKeptSteps = 1500;
  Recording whole(trace, outline);
  if (!whole.isCut()) return whole;
  Sites seen;
  int lastNew = 0;
  for (int step = 0; step < whole.stepCount(); ++step) {
    if (seen.insert(whole[step].site).second) lastNew = step;
  }
  return {trace, outline, lastNew + kKeptSteps};
}

}  // namespace

TracedRun Tracer::runOf(const Problem& game, const RunResult& result, Recording recording) const {
  TracedRun run{*Run::play(game), std::move(recording), result.status, {},
                result.line,      errorKindOf(result)};
  const Outcome outcome = readAnswer(result.output, answerPlace_);
  if (run.hasFinished() && outcome.kind == Outcome::Kind::Number) run.answer = outcome.number;
  if (!result.undefinedBehaviour.empty()) run.undefinedLine = result.undefinedBehaviour[0].line;
  return run;
}

void Tracer::calibrate(const std::vector<RunResult>& traced) {
  const std::vector<Problem> games = calibrationGames();
  std::vector<SampleOutput> samples;
  for (std::size_t at = 0; at < std::min(traced.size(), games.size()); ++at) {
    samples.push_back({traced[at].output, Run::play(games[at])->answer()});
  }
  answerPlace_ = answerPlaceIn(samples);
  for (std::size_t at = 0; at < samples.size(); ++at) {
    Recording recording = withoutEndlessRounds(traced[at].trace.value_or(""), outline_);
    if (recording.stepCount() > 0)
      calibration_.push_back(runOf(games[at], traced[at], std::move(recording)));
  }
  learn();
}

void Tracer::choose(Role role, std::string name) {
  choices_[role] = std::move(name);
  learn();
}

void Tracer::learn() {
  Model model = recognise(calibration_, outline_, choices_);
  Baseline baseline = baselineOf(calibration_, model, outline_);
  knowledge_ =
      std::make_shared<Knowledge>(Knowledge{outline_, std::move(model), std::move(baseline)});
}

Inspection Tracer::inspect(const Problem& game, const RunResult& plain,
                           const RunResult& traced) const {
  TracedRun run = runOf(game, plain, Recording(traced.trace.value_or(""), outline_));
  // With undefined behaviour the two runs can differ, and then the trace is not of the one judged.
  run.isFaithful = run.recording.stepCount() > 0 && plain.status != RunStatus::Unsupported &&
                   (run.recording.isCut() || !run.hasFinished() ||
                    (traced.status == plain.status && readAnswer(traced.output, answerPlace_) ==
                                                          readAnswer(plain.output, answerPlace_)));
  return {knowledge_, std::move(run)};
}

int Tracer::clarity(const Problem& game, const RunResult& traced) const {
  const Inspection inspection = inspect(game, traced, traced);
  const Finding& finding = inspection.finding();
  const Run& truth = inspection.run().truth;
  if (inspection.run().isRight()) return 0;
  const int second = finding.second.value_or(0);
  // A snake with a head, a neck and a tail, with room round it, in a game that is soon over.
  const int shape = 6 * std::min(truth.momentAt(second).length, 3) + 4 * std::min(game.size, 4);
  // A turn after the first move cannot come early, so such a game hides a fault of the clock.
  const bool isTooSoon = finding.role == Role::Head && second <= 2;
  const bool isCause = finding.hasBadValue || finding.kind == FindingKind::Crash;
  const int clutter = std::min(
      truth.answer() + game.size + game.orderCount() + static_cast<int>(game.apples.size()) / 2,
      90);
  return 100 + (finding.line ? 100 : 0) + (isCause ? 50 : 0) +
         (finding.second && !isTooSoon ? 40 : 0) + shape - clutter;
}

}  // namespace snakescope::trace
