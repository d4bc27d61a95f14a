// A fix as web/src/core/check-types.js describes it.
#pragma once

#include "convert.hpp"
#include "repair/candidates.hpp"
#include "repair/fix.hpp"

namespace snakescope::wasm {

val fixToJs(const repair::Fix& fix);
val candidateToJs(const repair::Candidate& candidate);

}  // namespace snakescope::wasm
