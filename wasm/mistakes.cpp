// Binds what the player needs of core/judge: mistaken games, suspects and test packs.
#include <emscripten/bind.h>

#include <memory>

#include "compare/compare.hpp"
#include "convert.hpp"
#include "game/run.hpp"
#include "judge/cases/generate.hpp"
#include "judge/mistakes/diagnosis.hpp"
#include "judge/mistakes/mistaken_run.hpp"
#include "text/narration.hpp"
#include "text/writer.hpp"

namespace snakescope::wasm {
namespace {

Object variantToJs(Variant variant) {
  return Object().set("mistake", idOf(variant.mistake)).set("variant", variant.number);
}

val mistakeIds(const std::string& rules) {
  return arrayOf(mistakesOf(ruleSetFrom(rules)), [](Mistake m) { return toJs(idOf(m)); });
}

val exampleOf(const std::string& name, const std::string& id) {
  const RuleSet rules = ruleSetFrom(name);
  const std::optional<Variant> variant = variantNamed(rules, id, 0);
  return variant ? toJs(smallestExample(rules, *variant)) : val::null();
}

val diagnose(const val& given) {
  std::vector<Clue> clues;
  for (int index = 0; index < given["length"].as<int>(); ++index) {
    std::optional<Problem> problem = problemFrom(stringAt(given[index], "game"));
    if (problem) clues.push_back({std::move(*problem), given[index]["got"].as<int>()});
  }
  if (clues.empty()) return val::null();
  const std::vector<Suspect> suspects = suspectsOf(clues);
  const std::optional<Problem> next = suspects.size() > 1 ? tellingInput(clues) : std::nullopt;
  const auto suspectToJs = [](const Suspect& suspect) -> val {
    return variantToJs(suspect.variant).set("departure", suspect.departure);
  };
  return Object()
      .set("suspects", arrayOf(suspects, suspectToJs))
      .set("next",
           next ? toJs(Object().set("game", *next).set("text", writeProblem(*next))) : val::null());
}

val testPack(const std::string& rules, std::uint32_t seed, int count) {
  return arrayOf(generateCases(ruleSetFrom(rules), seed, count), [](const TestCase& test) -> val {
    return Object()
        .set("name", test.name)
        .set("input", writeProblem(test.problem))
        .set("answer", test.answer);
  });
}

std::unique_ptr<MistakenRun> openMistakenRun(const Run& run, const std::string& id, int number) {
  const std::optional<Variant> variant = variantNamed(run.problem().rules, id, number);
  return variant ? std::make_unique<MistakenRun>(run.problem(), *variant) : nullptr;
}

val mistakenSummary(const MistakenRun& run) {
  return Object()
      .set("answer", run.answer())
      .set("lastSecond", run.lastSecond())
      .set("departure", run.departure());
}

val mistakenFrame(MistakenRun& run, const Run& truth, int second) {
  const Frame frame = run.frameAt(second);
  return Object(toJs(frame))
      .set("sentence", narrate(frame))
      .set("differing", differingCells(truth.frameAt(second), frame));
}

}  // namespace

EMSCRIPTEN_BINDINGS(mistakes) {
  emscripten::constant("defaultSeed", kDefaultSeed);
  emscripten::constant("defaultPackSize", kDefaultPackSize);
  emscripten::function("mistakeIds", &mistakeIds);
  emscripten::function("exampleOf", &exampleOf);
  emscripten::function("diagnose", &diagnose);
  emscripten::function("testPack", &testPack);
  emscripten::function("openMistakenRun", &openMistakenRun);
  emscripten::class_<MistakenRun>("MistakenRun")
      .function("summary", &mistakenSummary)
      .function("frameAt", &mistakenFrame);
}

}  // namespace snakescope::wasm
