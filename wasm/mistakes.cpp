// Binds what the player needs of core/judge: mistaken games, suspects and test packs.
#include <emscripten/bind.h>

#include <memory>

#include "compare/compare.hpp"
#include "convert.hpp"
#include "game/run.hpp"
#include "judge/cases/generate.hpp"
#include "judge/mistakes/diagnosis.hpp"
#include "judge/mistakes/examples.hpp"
#include "judge/mistakes/mistaken_run.hpp"
#include "text/narration.hpp"
#include "text/writer.hpp"

namespace snakescope::wasm {
namespace {

val mistakeIds(const std::string& rules) {
  return arrayOf(mistakesOf(ruleSetFrom(rules)), [](Mistake m) { return toJs(idOf(m)); });
}

val example(const std::string& name, const std::string& id) {
  const RuleSet rules = ruleSetFrom(name);
  const std::optional<Variant> variant = variantNamed(rules, id, 0);
  return variant ? toJs(illustrationOf(rules, variant->mistake)) : val::null();
}

Outcome outcomeFrom(const val& clue) {
  const std::string kind = stringAt(clue, "outcome");
  if (kind == "crash") return {Outcome::Kind::Crash};
  if (kind == "timeout") return {Outcome::Kind::Timeout};
  return kind == "nothing" ? Outcome{} : Outcome::of(clue["got"].as<int>());
}

val suspectToJs(const Suspect& suspect) {
  return Object()
      .set("mistake", idOf(suspect.variant.mistake))
      .set("variant", suspect.variant.number)
      .set("departure", suspect.departure);
}

// Null if a clue's game cannot be played.
val diagnosisOf(const val& given, const std::string& rules) {
  std::vector<Clue> clues;
  for (int index = 0; index < given["length"].as<int>(); ++index) {
    const std::optional<Problem> problem = problemFrom(stringAt(given[index], "game"));
    const std::optional<Run> truth = problem ? Run::play(*problem) : std::nullopt;
    if (!truth) return val::null();
    clues.push_back({*problem, truth->answer(), outcomeFrom(given[index])});
  }
  const Diagnosis diagnosis = diagnose(ruleSetFrom(rules), clues);
  const std::optional<Problem>& next = diagnosis.next;
  return Object()
      .set("answers", arrayOf(clues, [](const Clue& clue) { return toJs(clue.expected); }))
      .set("firstWrong", diagnosis.firstWrong)
      .set("suspects", arrayOf(diagnosis.suspects, suspectToJs))
      .set("isConfirmed", diagnosis.isConfirmed)
      .set("next",
           next ? toJs(Object().set("game", *next).set("text", writeProblem(*next))) : val::null())
      .set("screened", diagnosis.screened)
      .set("screenTotal", diagnosis.screenTotal);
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

val mistakenSummary(MistakenRun& run, const Run& truth) {
  const std::optional<int> visible = run.firstVisibleDifference(truth);
  return Object()
      .set("answer", run.answer())
      .set("lastSecond", run.lastSecond())
      .set("departure", visible ? visible : run.departure())
      .set("looksAlike", !visible);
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
  emscripten::function("exampleOf", &example);
  emscripten::function("diagnose", &diagnosisOf);
  emscripten::function("testPack", &testPack);
  emscripten::function("openMistakenRun", &openMistakenRun);
  emscripten::class_<MistakenRun>("MistakenRun")
      .function("summary", &mistakenSummary)
      .function("frameAt", &mistakenFrame);
}

}  // namespace snakescope::wasm
