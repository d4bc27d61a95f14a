// Binds core/judge/hunt, for the check module.
#include "judge/hunt/hunt.hpp"

#include <emscripten/bind.h>

#include <memory>

#include "convert.hpp"
#include "text/writer.hpp"

namespace snakescope::wasm {
namespace {

Object variantToJs(Variant variant) {
  return Object().set("mistake", idOf(variant.mistake)).set("variant", variant.number);
}

std::unique_ptr<Hunt> openHunt(const std::string& rules, std::uint32_t seed, int cases) {
  return std::make_unique<Hunt>(ruleSetFrom(rules), seed, cases);
}

Behaviour behaviourFrom(const val& given) {
  const std::string status = stringAt(given, "status");
  Behaviour behaviour{.output = stringAt(given, "output"),
                      .errorOutput = stringAt(given, "errorOutput"),
                      .detail = stringAt(given, "detail")};
  if (status == "crashed") behaviour.status = Behaviour::Status::Crashed;
  if (status == "timeout") behaviour.status = Behaviour::Status::TimedOut;
  return behaviour;
}

bool settles(const Hunt& hunt, unsigned index, const val& behaviour) {
  return index >= hunt.batch().size() || hunt.settles(index, behaviourFrom(behaviour));
}

void submit(Hunt& hunt, const val& given) {
  std::vector<Behaviour> behaviours(given["length"].as<unsigned>());
  for (unsigned index = 0; index < behaviours.size(); ++index) {
    behaviours[index] = behaviourFrom(given[index]);
  }
  hunt.submit(behaviours);
}

val huntStep(const Hunt& hunt) {
  const Progress progress = hunt.progress();
  return Object()
      .set("batch", hunt.batch())
      .set("stage", nameOf(progress.stage))
      .set("done", progress.done)
      .set("total", progress.total);
}

val failureToJs(const Failure& failure) {
  return Object()
      .set("game", failure.problem)
      .set("input", writeProblem(failure.problem))
      .set("expected", failure.expected)
      .set("got", failure.got)
      .set("errorOutput", failure.behaviour.errorOutput)
      .set("detail", failure.behaviour.detail)
      .set("suspect", failure.variant
                          ? toJs(variantToJs(*failure.variant).set("departure", failure.departure))
                          : val::null())
      .set("hints", failure.hints);
}

val huntReport(const Hunt& hunt) {
  const Report& report = hunt.report();
  return Object()
      .set("verdict", nameOf(report.verdict))
      .set("cases", report.cases)
      .set("failure", report.failure ? failureToJs(*report.failure) : val::null())
      .set("warnings", report.warnings);
}

}  // namespace

EMSCRIPTEN_BINDINGS(hunt) {
  emscripten::constant("defaultSeed", kDefaultSeed);
  emscripten::constant("defaultCases", kDefaultCases);
  emscripten::function("openHunt", &openHunt);
  emscripten::class_<Hunt>("Hunt")
      .function("step", &huntStep)
      .function("settles", &settles)
      .function("submit", &submit)
      .function("report", &huntReport);
}

}  // namespace snakescope::wasm
