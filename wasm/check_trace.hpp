// The tracer's values as web/src/core/trace-types.js describes them.
#pragma once

#include "convert.hpp"
#include "trace/inspection.hpp"

namespace snakescope::wasm {

val inspectionToJs(const trace::Inspection& inspection);
val viewToJs(const trace::Inspection& inspection, const trace::StepView& view);

}  // namespace snakescope::wasm
