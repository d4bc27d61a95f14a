#include "check_trace.hpp"

namespace snakescope::wasm {
namespace {

using namespace trace;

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

val rolesToJs(const Anatomy& anatomy) {
  return arrayOf(kRoles, [&](Role role) -> val {
    const std::optional<Reading>& reading = anatomy.readings[role];
    return Object()
        .set("role", nameOf(role))
        .set("name", reading ? toJs(reading->name()) : val::null())
        .set("candidates", anatomy.candidates[role]);
  });
}

}  // namespace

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

val followingToJs(const Following& following, const Anatomy& anatomy) {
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
      .set("isCut", following.take().recording.isCut())
      .set("frames", arrayOf(following.frames(), frameToJs))
      .set("roles", rolesToJs(anatomy));
}

}  // namespace snakescope::wasm
