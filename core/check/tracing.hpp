// A tracer that takes a host's run results, and reads their answers as the hunt does.
#pragma once

#include <string>
#include <vector>

#include "../judge/hunt/output.hpp"
#include "../judge/hunt/run_result.hpp"
#include "../trace/tracer.hpp"

namespace snakescope {

class Tracing {
 public:
  Tracing(RuleSet rules, std::string_view source) : tracer_(rules, source) {}

  trace::Tracer& tracer() { return tracer_; }

  [[nodiscard]] std::vector<std::string> probeInputs() const;
  void learn(const std::vector<RunResult>& probeRuns);
  [[nodiscard]] int clarity(const Problem& game, const RunResult& traced);
  [[nodiscard]] trace::Following follow(const Problem& game, const RunResult& plain,
                                        const RunResult& traced);

 private:
  trace::Tracer tracer_;
  AnswerPlace answerPlace_ = AnswerPlace::OnlyNumber;
};

}  // namespace snakescope
