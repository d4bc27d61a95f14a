// Binds the part of core/source that the player needs. wasm/check_source.cpp has the rest.
#include <emscripten/bind.h>

#include "convert.hpp"
#include "source/detect.hpp"

namespace snakescope::wasm {
namespace {

val idOf(const source::Detection& detection) {
  if (detection.language) return toJs(nameOf(*detection.language));
  return detection.isOther ? val("other") : val::null();
}

val detectLanguage(const std::string& text) { return idOf(source::detectLanguage(text)); }

val languageOfFile(const std::string& name) { return idOf(source::languageOfFile(name)); }

val kindOfFile(const std::string& name) {
  constexpr std::array kNames{"source", "document", "archive", "unknown"};
  return val(kNames[static_cast<std::size_t>(source::kindOfFile(name))]);
}

}  // namespace

EMSCRIPTEN_BINDINGS(source) {
  emscripten::function("detectLanguage", &detectLanguage);
  emscripten::function("languageOfFile", &languageOfFile);
  emscripten::function("kindOfFile", &kindOfFile);
}

}  // namespace snakescope::wasm
