#include "check_report.hpp"

#include "check_runs.hpp"
#include "game/rules.hpp"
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
      .set("hints", failure.hints);
}

val warningToJs(const Warning& warning) {
  return Object()
      .set("code", warning.code())
      .set("message", warning.message)
      .set("line", warning.line)
      .set("input", warning.input ? toJs(writeProblem(*warning.input)) : val::null());
}

}  // namespace

val reportToJs(const Report& report) {
  return Object()
      .set("verdict", nameOf(report.verdict))
      .set("cases", report.cases)
      .set("isOneRun", report.isOneRun)
      .set("headline", report.headline())
      .set("isRejected", report.isRejected())
      .set("reason", report.reason())
      .set("timing", report.timing())
      .set("diagnostics", arrayOf(report.diagnostics, diagnosticToJs))
      .set("advisedRules", report.advisedRules ? toJs(nameOf(*report.advisedRules)) : val::null())
      .set("warnings", arrayOf(report.warnings, warningToJs))
      .set("failure", report.failure ? failureToJs(*report.failure) : val::null());
}

}  // namespace snakescope::wasm
