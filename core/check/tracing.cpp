#include "tracing.hpp"

#include "../text/writer.hpp"

namespace snakescope {
namespace {

using trace::Exit;

Exit exitOf(const RunResult& result, AnswerPlace place) {
  switch (result.status) {
    case RunStatus::Finished: break;
    case RunStatus::Crashed: return {Exit::Kind::Crashed, std::nullopt, result.line};
    case RunStatus::Unsupported: return {Exit::Kind::Unknown};
    default: return {Exit::Kind::Endless, std::nullopt, result.line};
  }
  const Outcome outcome = readAnswer(result.output, place);
  if (outcome.kind != Outcome::Kind::Number) return {};
  return {Exit::Kind::Finished, outcome.number};
}

trace::TracedRun tracedRunOf(const RunResult& result, AnswerPlace place) {
  return {result.trace.value_or(""), exitOf(result, place)};
}

}  // namespace

std::vector<std::string> Tracing::probeInputs() const {
  std::vector<std::string> inputs;
  for (const Run& probe : tracer_.probes()) inputs.push_back(writeProblem(probe.problem()));
  return inputs;
}

void Tracing::learn(const std::vector<RunResult>& probeRuns) {
  std::vector<SampleOutput> samples;
  for (std::size_t probe = 0; probe < probeRuns.size(); ++probe) {
    samples.push_back({probeRuns[probe].output, tracer_.probes()[probe].answer()});
    tracer_.learn(probe, tracedRunOf(probeRuns[probe], answerPlaceIn({&samples.back(), 1})));
  }
  answerPlace_ = answerPlaceIn(samples);
}

int Tracing::clarity(const Problem& game, const RunResult& traced) {
  return tracer_.clarity(*Run::play(game), tracedRunOf(traced, answerPlace_));
}

trace::Following Tracing::follow(const Problem& game, const RunResult& plain,
                                 const RunResult& traced) {
  return tracer_.follow(*Run::play(game), exitOf(plain, answerPlace_),
                        tracedRunOf(traced, answerPlace_));
}

}  // namespace snakescope
