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

val rolesToJs(const Model& model) {
  return arrayOf(kRoles, [&](Role role) -> val {
    const std::optional<Decoder>& decoder = model.decoders[role];
    return Object()
        .set("role", nameOf(role))
        .set("name", decoder ? toJs(decoder->name()) : val::null())
        .set("candidates", model.candidates[role]);
  });
}

}  // namespace

val viewToJs(const Inspection& inspection, const StepView& view) {
  const auto variableToJs = [&](const VariableView& variable) -> val {
    const int step = variable.lastChange;
    const val lastChange = Object()
                               .set("step", step)
                               .set("second", inspection.secondOf(step))
                               .set("line", inspection.run().recording[step].line);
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

val inspectionToJs(const Inspection& inspection) {
  const Finding& finding = inspection.finding();
  return Object()
      .set("finding", toJs(Object()
                               .set("kind", nameOf(finding.kind))
                               .set("second", finding.second)
                               .set("line", finding.line)
                               .set("step", finding.step)
                               .set("relatedLines", finding.relatedLines)
                               .set("sentences", finding.sentences)))
      .set("answer", inspection.run().answer)
      .set("lastSecond", inspection.lastSecond())
      .set("departure", finding.second)
      .set("stepSeconds", inspection.stepSeconds())
      .set("isZeroBased", inspection.axes().base == 0)
      .set("isColumnFirst", inspection.axes().isSwapped)
      .set("isCut", inspection.run().recording.isCut())
      .set("frames", arrayOf(inspection.frames(), frameToJs))
      .set("roles", rolesToJs(inspection.model()));
}

}  // namespace snakescope::wasm
