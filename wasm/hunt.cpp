// Binds core/judge/hunt, for the check module. web/src/core/check-types.js has the shapes.
#include "judge/hunt/hunt.hpp"

#include <emscripten/bind.h>

#include <memory>

#include "convert.hpp"
#include "game/rules.hpp"
#include "hunt_results.hpp"
#include "text/writer.hpp"

namespace snakescope::wasm {
namespace {

val suspectToJs(const Failure& failure) {
  if (!failure.variant) return val::null();
  return Object()
      .set("mistake", idOf(failure.variant->mistake))
      .set("variant", failure.variant->number)
      .set("departure", failure.departure);
}

val failureToJs(const Failure& failure) {
  return Object()
      .set("game", failure.problem)
      .set("input", writeProblem(failure.problem))
      .set("expected", failure.expected)
      .set("got", failure.got)
      .set("run", runResultToJs(failure.run))
      .set("suspect", suspectToJs(failure))
      .set("hints", failure.hints)
      .set("others", failure.others);
}

val warningToJs(const Warning& warning) {
  return Object()
      .set("code", warning.code())
      .set("message", warning.message)
      .set("line", warning.line)
      .set("input", warning.input ? toJs(writeProblem(*warning.input)) : val::null());
}

val reportToJs(const Report& report) {
  return Object()
      .set("verdict", nameOf(report.verdict))
      .set("cases", report.cases)
      .set("headline", report.headline())
      .set("isRejected", report.isRejected())
      .set("reason", report.reason())
      .set("diagnostics", arrayOf(report.diagnostics, diagnosticToJs))
      .set("advisedRules", report.advisedRules ? toJs(nameOf(*report.advisedRules)) : val::null())
      .set("warnings", arrayOf(report.warnings, warningToJs))
      .set("failure", report.failure ? failureToJs(*report.failure) : val::null());
}

std::unique_ptr<Hunt> openHunt(const std::string& rules, std::uint32_t seed, int cases,
                               const std::string& firstGame) {
  return std::make_unique<Hunt>(HuntOptions{.rules = ruleSetFrom(rules),
                                            .seed = seed,
                                            .cases = cases,
                                            .firstGame = problemFrom(firstGame)});
}

val huntStep(const Hunt& hunt) {
  const Progress progress = hunt.progress();
  return Object()
      .set("batch", hunt.batch())
      .set("stage", nameOf(progress.stage))
      .set("done", progress.done)
      .set("total", progress.total);
}

bool settles(const Hunt& hunt, unsigned index, const val& run) {
  return index >= hunt.batch().size() || hunt.settles(index, runResultFrom(run));
}

void submit(Hunt& hunt, const val& runs) { hunt.submit(vectorFrom(runs, runResultFrom)); }

val huntReport(const Hunt& hunt, const val& diagnostics) {
  return reportToJs(hunt.report(diagnosticsFrom(diagnostics)));
}

val compilationReport(const val& compilation) {
  return reportToJs(reportCompilation(compilationFrom(compilation)));
}

// Null if the game cannot be played.
val runReport(const std::string& game, const val& result) {
  const std::optional<Problem> problem = problemFrom(game);
  const std::optional<Run> truth = problem ? Run::play(*problem) : std::nullopt;
  return truth ? reportToJs(reportRun(*truth, runResultFrom(result))) : val::null();
}

}  // namespace

EMSCRIPTEN_BINDINGS(hunt) {
  emscripten::constant("defaultSeed", kDefaultSeed);
  emscripten::constant("defaultCases", kDefaultCases);
  emscripten::function("openHunt", &openHunt);
  emscripten::function("reportCompilation", &compilationReport);
  emscripten::function("reportRun", &runReport);
  emscripten::class_<Hunt>("Hunt")
      .function("step", &huntStep)
      .function("settles", &settles)
      .function("submit", &submit)
      .function("report", &huntReport);
}

}  // namespace snakescope::wasm
