// Binds core/check, for the check module. web/src/core/check-types.js has the shapes.
#include "check/check.hpp"

#include <emscripten/bind.h>

#include <memory>

#include "check_fix.hpp"
#include "check_report.hpp"
#include "check_runs.hpp"
#include "check_trace.hpp"

namespace snakescope::wasm {
namespace {

std::unique_ptr<Check> openCheck(const val& options) {
  return std::make_unique<Check>(
      CheckOptions{.source = stringAt(options, "source"),
                   .language = source::languageNamed(stringAt(options, "language")),
                   .hunt = {.rules = ruleSetFrom(stringAt(options, "rules")),
                            .seed = options["seed"].isNumber() ? options["seed"].as<std::uint32_t>()
                                                               : kDefaultSeed,
                            .firstGame = problemFrom(stringAt(options, "firstGame"))},
                   .onlyGame = problemFrom(stringAt(options, "onlyGame")),
                   .traces = options["traces"].isTrue(),
                   .fixes = options["fixes"].isTrue()});
}

val workOf(const Check& check) {
  const Work* work = check.work();
  if (work == nullptr) return val::null();
  const Activity activity = check.activity();
  return Object()
      .set("purpose", nameOf(work->purpose))
      .set("source", work->source)
      .set("inputs", work->inputs)
      .set("steps", work->steps)
      .set("activity", activity.message)
      .set("done", activity.done)
      .set("total", activity.total);
}

bool settles(const Check& check, unsigned index, const val& run) {
  return check.settles(index, runResultFrom(run));
}

void submit(Check& check, const val& compilation, const val& runs) {
  check.submit({compilationFrom(compilation), vectorFrom(runs, runResultFrom)});
}

val shownRunToJs(const ShownRun& run) {
  return Object()
      .set("game", run.game)
      .set("output", run.result.output)
      .set("errorOutput", run.result.errorOutput);
}

val resultsOf(Check& check) {
  const auto& inspection = check.inspection();
  return Object()
      .set("report", check.report() ? reportToJs(*check.report()) : val::null())
      .set("run", check.shownRun() ? shownRunToJs(*check.shownRun()) : val::null())
      .set("inspection", inspection ? inspectionToJs(*inspection) : val::null())
      .set("isUntraceable", check.isUntraceable());
}

std::string fixStateOf(const Check& check) {
  const std::optional<repair::Fix> fix = check.fix();
  return fix ? std::string(nameOf(fix->state)) : "";
}

val fixOf(const Check& check) { return fixToJs(check.fix().value_or(repair::Fix{})); }

val candidatesOf(Check& check) {
  return check.repair() == nullptr ? val::array()
                                   : arrayOf(check.repair()->candidates(), candidateToJs);
}

void wrapUp(Check& check) { check.repair()->wrapUp(); }

void giveUp(Check& check) { check.repair()->giveUp(); }

void chooseVariable(Check& check, const std::string& role, const std::string& name) {
  for (const trace::Role known : trace::kRoles) {
    if (nameOf(known) == role && check.inspection()) check.chooseVariable(known, name);
  }
}

val stepAt(const Check& check, int step) {
  const auto& inspection = check.inspection();
  return inspection ? viewToJs(*inspection, inspection->stepAt(step)) : val::null();
}

val secondAt(const Check& check, int second) {
  const auto& inspection = check.inspection();
  return inspection ? viewToJs(*inspection, inspection->secondAt(second)) : val::null();
}

}  // namespace

EMSCRIPTEN_BINDINGS(check) {
  emscripten::function("openCheck", &openCheck);
  emscripten::class_<Check>("Check")
      .function("work", &workOf)
      .function("settles", &settles)
      .function("submit", &submit)
      .function("revision", &Check::revision)
      .function("results", &resultsOf)
      .function("fixState", &fixStateOf)
      .function("fix", &fixOf)
      .function("candidates", &candidatesOf)
      .function("wrapUp", &wrapUp)
      .function("giveUp", &giveUp)
      .function("chooseVariable", &chooseVariable)
      .function("stepAt", &stepAt)
      .function("secondAt", &secondAt);
}

}  // namespace snakescope::wasm
