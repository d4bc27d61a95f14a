// The results of web/runner/host/contract.js, from JavaScript and back.
#pragma once

#include "convert.hpp"
#include "judge/hunt/run_result.hpp"

namespace snakescope::wasm {

// A field that is left out counts as null or empty.
RunResult runResultFrom(const val& result);
Compilation compilationFrom(const val& compilation);
std::vector<Diagnostic> diagnosticsFrom(const val& diagnostics);

val runResultToJs(const RunResult& result);
val diagnosticToJs(const Diagnostic& diagnostic);

// Converts each item of a JavaScript array. Anything but an array counts as an empty one.
template <typename Convert>
auto vectorFrom(const val& array, Convert convert) {
  std::vector<decltype(convert(array))> items;
  const unsigned length = array.isArray() ? array["length"].as<unsigned>() : 0;
  items.reserve(length);
  for (unsigned index = 0; index < length; ++index) items.push_back(convert(array[index]));
  return items;
}

}  // namespace snakescope::wasm
