// A report as web/src/core/check-types.js describes it.
#pragma once

#include "convert.hpp"
#include "judge/hunt/report.hpp"

namespace snakescope::wasm {

val reportToJs(const Report& report);

}  // namespace snakescope::wasm
