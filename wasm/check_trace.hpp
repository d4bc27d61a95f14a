// The tracer's values as web/src/core/trace-types.js describes them.
#pragma once

#include "convert.hpp"
#include "trace/following.hpp"

namespace snakescope::wasm {

val followingToJs(const trace::Following& following, const trace::Anatomy& anatomy);
val viewToJs(const trace::Following& following, const trace::StepView& view);

}  // namespace snakescope::wasm
