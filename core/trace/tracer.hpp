// Finds a student's own snake in the traces of their program, and where it leaves the true game.
// docs/tracing.md explains how.
//
//   Tracer tracer(RuleSet::Classic, source, Language::Python);
//   tracer.calibrate(runEachTraced(tracer.calibrationGames()));
//   Inspection run = tracer.inspect(game, runPlain(game), runTraced(game));
//   run.finding();  // state, second 3, line 28: "takes (1,3) out of `worm`"
#pragma once

#include "../judge/hunt/output.hpp"
#include "inspection.hpp"

namespace snakescope::trace {

class Tracer {
 public:
  Tracer(RuleSet rules, std::string source, source::Language language)
      : rules_(rules), outline_(std::move(source), language) {}

  // The short games on which to run the program first, to find out how it keeps its snake.
  [[nodiscard]] std::vector<Problem> calibrationGames() const;
  // In the games' order. Leaving out the last ones only makes recognition less sure.
  void calibrate(const std::vector<RunResult>& traced);
  // Reads one of the model's candidates in this role. Any other name leaves the choice to us.
  void choose(Role role, std::string name);

  // These two need a calibration, and a game that `Run::play` accepts.
  [[nodiscard]] Inspection inspect(const Problem& game, const RunResult& plain,
                                   const RunResult& traced) const;
  // How easy this run's finding is to see, for choosing among inputs. 0 if the answer is right.
  [[nodiscard]] int clarity(const Problem& game, const RunResult& traced) const;

 private:
  [[nodiscard]] TracedRun runOf(const Problem& game, const RunResult& result,
                                Recording recording) const;
  void learn();

  RuleSet rules_;
  Outline outline_;
  AnswerPlace answerPlace_ = AnswerPlace::OnlyNumber;
  TracedRuns calibration_;
  ByRole<std::string> choices_;
  std::shared_ptr<const Knowledge> knowledge_;
};

}  // namespace snakescope::trace
