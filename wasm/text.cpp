// Binds core/text: pastes and links in, plain summaries out.
#include <emscripten/bind.h>

#include "convert.hpp"
#include "game/rules.hpp"
#include "text/paste.hpp"
#include "text/paste/rewrite.hpp"

namespace snakescope::wasm {
namespace {

val playedCase(Case& entry) {
  const std::optional<Run> run = playCase(entry);
  Object result;
  result.set("game", entry.problem)
      .set("answer", run ? toJs(run->answer()) : val::null())
      .set("stated", entry.stated ? toJs(entry.stated->value) : val::null())
      .set("link", entry.link)
      .set("place", entry.place)
      .set("notes", entry.notes);
  entry = {};  // a large paste is not held twice
  return result;
}

val readText(const std::string& text, const std::string& rules) {
  Paste paste = readPaste(text, ruleSetNamed(rules));
  return Object().set("cases", arrayOf(paste.cases, playedCase)).set("notes", paste.notes);
}

val readFragment(const std::string& link) {
  const DecodedLink decoded = decodeLink(link);
  return Object()
      .set("game", decoded.problem)
      .set("view", decoded.view)
      .set("notes", decoded.notes);
}

val rewriteText(const std::string& text, const std::string& rules, unsigned index,
                const std::string& fragment) {
  const std::optional<Problem> problem = problemFrom(fragment);
  return problem ? toJs(rewriteCase(text, ruleSetNamed(rules), index, *problem)) : val::null();
}

}  // namespace

EMSCRIPTEN_BINDINGS(text) {
  emscripten::constant("maxTextBytes", limits::kTextBytes);
  emscripten::function("readPaste", &readText);
  emscripten::function("readLink", &readFragment);
  emscripten::function("rewriteCase", &rewriteText);
}

}  // namespace snakescope::wasm
