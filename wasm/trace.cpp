// Binds core/trace, for the check module. web/src/core/trace-types.js describes the values.
#include <emscripten/bind.h>

#include <map>
#include <memory>

#include "convert.hpp"
#include "hunt_results.hpp"
#include "judge/hunt/output.hpp"
#include "text/writer.hpp"
#include "trace/tracer.hpp"

namespace snakescope::wasm {
namespace {

using namespace trace;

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

// A tracer that takes the runner's results, and reads their answers as the hunt does.
class PageTracer {
 public:
  PageTracer(RuleSet rules, const std::string& source) : tracer_(rules, source) {}

  val probes() {
    return arrayOf(tracer_.probes(),
                   [](const Run& run) { return toJs(writeProblem(run.problem())); });
  }

  void learn(unsigned probe, const val& given) {
    if (probe >= tracer_.probes().size()) return;
    RunResult result = runResultFrom(given);
    outputs_[probe] = result.output;
    const SampleOutput alone{result.output, tracer_.probes()[probe].answer()};
    const AnswerPlace place = answerPlaceIn({&alone, 1});
    tracer_.learn(probe, tracedRunOf(std::move(result), place));
  }

  val variables() {
    const Anatomy& anatomy = tracer_.anatomy();
    return arrayOf(kRoles, [&](Role role) -> val {
      const std::optional<Reading>& reading = anatomy.readings[role];
      return Object()
          .set("role", nameOf(role))
          .set("name", reading ? toJs(reading->name()) : val::null())
          .set("candidates", anatomy.candidates[role]);
    });
  }

  void choose(const std::string& role, const std::string& name) {
    for (const Role known : kRoles) {
      if (nameOf(known) == role) tracer_.choose(known, name);
    }
  }

  int clarity(const std::string& game, const val& traced) {
    std::optional<Run> truth = play(game);
    if (!truth) return 0;
    return tracer_.clarity(std::move(*truth), tracedRunOf(runResultFrom(traced), answerPlace()));
  }

  // Null if `game` is no game.
  std::unique_ptr<Following> follow(const std::string& game, const val& plain, const val& traced) {
    std::optional<Run> truth = play(game);
    if (!truth) return nullptr;
    const AnswerPlace place = answerPlace();
    return std::make_unique<Following>(tracer_.follow(std::move(*truth),
                                                      exitOf(runResultFrom(plain), place),
                                                      tracedRunOf(runResultFrom(traced), place)));
  }

 private:
  static std::optional<Run> play(const std::string& game) {
    std::optional<Problem> problem = problemFrom(game);
    return problem ? Run::play(std::move(*problem)) : std::nullopt;
  }

  static TracedRun tracedRunOf(RunResult result, AnswerPlace place) {
    const Exit exit = exitOf(result, place);
    return {std::move(result.trace).value_or(""), exit};
  }

  [[nodiscard]] AnswerPlace answerPlace() const {
    std::vector<SampleOutput> samples;
    for (const auto& [probe, output] : outputs_) {
      samples.push_back({output, tracer_.probes()[probe].answer()});
    }
    return answerPlaceIn(samples);
  }

  Tracer tracer_;
  std::map<unsigned, std::string> outputs_;  // by probe
};

std::unique_ptr<PageTracer> openTracer(const std::string& rules, const std::string& source) {
  return std::make_unique<PageTracer>(ruleSetFrom(rules), source);
}

val frameToJs(const ProgramFrame& frame) {
  Object object(toJs(static_cast<const Frame&>(frame)));
  if (frame.marks) object.set("marks", *frame.marks);
  return object.set("sentence", frame.sentence).set("differing", frame.differing);
}

val gridToJs(const GridView& grid) {
  const auto rowToJs = [](const std::vector<std::string>& row) { return toJs(row); };
  const auto indexesToJs = [](Cell cell) {
    return arrayOf(std::array{cell.row, cell.col}, [](int index) { return val(index); });
  };
  return Object()
      .set("rows", arrayOf(grid.rows, rowToJs))
      .set("changed", arrayOf(grid.changed, indexesToJs));
}

val viewToJs(const Following& following, const StepView& view) {
  const auto variableToJs = [&](const VariableView& variable) -> val {
    const int step = variable.lastChange;
    const val lastChange = Object()
                               .set("step", step)
                               .set("second", following.secondOf(step))
                               .set("line", following.take().recording[step].line);
    return Object()
        .set("name", variable.name)
        .set("text", variable.text)
        .set("isChanged", variable.isChanged)
        .set("isMentioned", variable.isMentioned)
        .set("lastChange", lastChange)
        .set("grid", variable.grid ? gridToJs(*variable.grid) : val::null());
  };
  return Object()
      .set("line", view.line)
      .set("second", view.second)
      .set("outputLength", view.outputLength)
      .set("frame", view.frame ? frameToJs(*view.frame) : val::null())
      .set("variables", arrayOf(view.variables, variableToJs));
}

val summary(const Following& following) {
  const Finding& finding = following.finding();
  return Object()
      .set("finding", toJs(Object()
                               .set("kind", nameOf(finding.kind))
                               .set("second", finding.second)
                               .set("line", finding.line)
                               .set("step", finding.step)
                               .set("sentences", finding.sentences)))
      .set("answer", following.take().exit.answer)
      .set("lastSecond", following.lastSecond())
      .set("departure", finding.second)
      .set("stepSeconds", following.stepSeconds())
      .set("isZeroBased", following.isZeroBased())
      .set("isCut", following.take().recording.isCut());
}

val frames(const Following& following) { return arrayOf(following.frames(), frameToJs); }
val stepAt(const Following& following, int step) {
  return viewToJs(following, following.stepAt(step));
}
val secondAt(const Following& following, int second) {
  return viewToJs(following, following.secondAt(second));
}

}  // namespace

EMSCRIPTEN_BINDINGS(trace) {
  emscripten::function("openTracer", &openTracer);
  emscripten::class_<PageTracer>("Tracer")
      .function("probes", &PageTracer::probes)
      .function("learn", &PageTracer::learn)
      .function("variables", &PageTracer::variables)
      .function("choose", &PageTracer::choose)
      .function("clarity", &PageTracer::clarity)
      .function("follow", &PageTracer::follow);
  emscripten::class_<Following>("Following")
      .function("summary", &summary)
      .function("frames", &frames)
      .function("stepAt", &stepAt)
      .function("secondAt", &secondAt);
}

}  // namespace snakescope::wasm
