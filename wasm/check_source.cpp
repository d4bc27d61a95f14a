// Binds the part of core/source that only checking needs.
#include <emscripten/bind.h>

#include "convert.hpp"
#include "game/rules.hpp"
#include "source/detect.hpp"
#include "source/programs.hpp"
#include "source/reading.hpp"

namespace snakescope::wasm {
namespace {

val extractPrograms(const std::string& text, const std::string& languageName) {
  const auto programToJs = [&](const source::Excerpt& program) -> val {
    std::optional<source::Language> language = source::languageNamed(languageName);
    if (!language) language = source::detectLanguage(program.source).language;
    std::optional<RuleSet> rules;
    if (language) rules = inputHabitsOf(source::Syntax(program.source, *language)).rules;
    return Object()
        .set("source", program.source)
        .set("title", program.title)
        .set("isComplete", source::looksComplete(program.source))
        .set("rules", rules ? toJs(nameOf(*rules)) : val::null());
  };
  const source::Extraction extraction = source::extractPrograms(text);
  return Object()
      .set("programs", arrayOf(extraction.programs, programToJs))
      .set("isTakenOut", extraction.isTakenOut)
      .set("hadOddSpaces", extraction.hadOddSpaces);
}

}  // namespace

EMSCRIPTEN_BINDINGS(check_source) { emscripten::function("extractPrograms", &extractPrograms); }

}  // namespace snakescope::wasm
