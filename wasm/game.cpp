// Binds core/game: a run to seek in, and the editor's changes to it.
#include <emscripten/bind.h>

#include <algorithm>
#include <memory>

#include "convert.hpp"
#include "game/edit.hpp"
#include "game/phases.hpp"
#include "game/rules.hpp"
#include "game/run.hpp"
#include "text/narration.hpp"
#include "text/steps.hpp"
#include "text/writer.hpp"

namespace snakescope::wasm {
namespace {

std::unique_ptr<Run> openRun(const std::string& fragment) {
  std::optional<Problem> problem = problemFrom(fragment);
  std::optional<Run> run = problem ? Run::play(std::move(*problem)) : std::nullopt;
  return run ? std::make_unique<Run>(std::move(*run)) : nullptr;
}

val summaryOf(const Run& run) {
  const Problem& problem = run.problem();
  std::vector<int> times;
  std::string letters;
  for (const Turn& turn : problem.turns) {
    times.push_back(turn.second);
    letters += letterOf(turn.side);
  }
  for (const Move& move : problem.moves) {
    times.push_back(move.steps);
    letters += letterOf(move.heading);
  }
  const Rules& rules = rulesOf(problem.rules);
  return Object()
      .set("rules", rules.name)
      .set("steersByTurns", rules.steersByTurns)
      .set("phases", arrayOf(rules.phases, [](Phase phase) { return toJs(nameOf(phase)); }))
      .set("size", problem.size)
      .set("ending", run.ending())
      .set("sentence", narrate(run.ending()))
      .set("apples", problem.apples)
      .set("appleSeconds", run.appleSeconds())
      .set("orderTimes", times)
      .set("orderLetters", letters)
      .set("orderSeconds", run.orderSeconds());
}

val frameAt(const Run& run, int second) {
  const Frame frame = run.frameAt(second);
  return Object(toJs(frame)).set("sentence", narrate(frame));
}

int phaseCountAt(const Run& run, int second) {
  return static_cast<int>(phasesOf(run, second).size());
}

val phaseAt(const Run& run, int second, unsigned index) {
  const std::vector<PhaseStep> steps = phasesOf(run, second);
  if (index >= steps.size()) return frameAt(run, second);
  const PhaseStep& step = steps[index];
  return Object(toJs(step.frame))
      .set("sentence", narrate(step))
      .set("phase", nameOf(step.phase))
      .set("target", step.target);
}

val trailAt(const Run& run, int second, int maxCorners) {
  return toJs(run.pathBetween(0, std::clamp(second, 0, run.answer()), maxCorners));
}

val stepTable(const Run& run, int from, int to) {
  return Object().set("titles", stepTitles()).set("rows", stepRows(run, from, to));
}

std::string cleanText(const Run& run) { return writeProblem(run.problem()); }

std::string linkTo(const Run& run, const val& view) {
  return encodeLink(run.problem(), viewFrom(view));
}

val toggleApple(const Run& run, int row, int col) {
  return toJs(withAppleToggled(run.problem(), {row, col}));
}

val resize(const Run& run, int size) { return toJs(withSize(run.problem(), size)); }

std::optional<Heading> headingNamed(const std::string& name) {
  for (const Heading heading : kHeadings) {
    if (nameOf(heading) == name) return heading;
  }
  return std::nullopt;
}

val secondToSteer(const Run& run, int shown, const std::string& name) {
  const std::optional<Heading> heading = headingNamed(name);
  return heading ? toJs(steeringSecond(run, shown, *heading)) : val::null();
}

val steer(const Run& run, int second, const std::string& name) {
  const std::optional<Heading> heading = headingNamed(name);
  return heading ? toJs(withSteering(run, second, *heading)) : val::null();
}

}  // namespace

EMSCRIPTEN_BINDINGS(game) {
  emscripten::function("openRun", &openRun);
  emscripten::class_<Run>("Run")
      .function("summary", &summaryOf)
      .function("frameAt", &frameAt)
      .function("phaseCountAt", &phaseCountAt)
      .function("phaseAt", &phaseAt)
      .function("trailAt", &trailAt)
      .function("stepRows", &stepTable)
      .function("cleanText", &cleanText)
      .function("link", &linkTo)
      .function("toggleApple", &toggleApple)
      .function("resize", &resize)
      .function("steeringSecond", &secondToSteer)
      .function("steer", &steer);
}

}  // namespace snakescope::wasm
