#include "convert.hpp"

#include "game/rules.hpp"

namespace snakescope::wasm {
namespace {

// A view of the heap goes stale when memory grows, so it is copied at once.
val copyOut(const int* numbers, std::size_t count) {
  return val(emscripten::typed_memory_view(count, numbers)).call<val>("slice");
}

val argumentToJs(const Argument& argument) {
  if (const auto* number = std::get_if<int>(&argument)) return toJs(*number);
  if (const auto* cell = std::get_if<Cell>(&argument)) return toJs(*cell);
  if (const auto* text = std::get_if<std::string>(&argument)) return toJs(*text);
  return toJs(Message{std::get_if<Term>(&argument)->code, {}});
}

}  // namespace

Object& Object::put(const char* key, const val& value) {
  object_.set(key, value);
  return *this;
}

val toJs(int number) { return val(number); }
val toJs(bool flag) { return val(flag); }
val toJs(const std::string& text) { return val(text); }
val toJs(std::string_view text) { return val(std::string(text)); }
val toJs(Cell cell) { return Object().set("row", cell.row).set("col", cell.col); }
val toJs(const std::vector<int>& numbers) { return copyOut(numbers.data(), numbers.size()); }
val toJs(const Problem& problem) { return toJs(encodeLink(problem)); }

val toJs(const std::vector<Cell>& cells) {
  static_assert(sizeof(Cell) == 2 * sizeof(int));
  return copyOut(reinterpret_cast<const int*>(cells.data()), 2 * cells.size());
}

val toJs(const Ending& ending) {
  return Object()
      .set("second", ending.second)
      .set("kind", nameOf(ending.kind))
      .set("cell", ending.cell)
      .set("segment", ending.segment)
      .set("isTail", ending.isTail);
}

val toJs(const Frame& frame) {
  return Object()
      .set("second", frame.second)
      .set("head", frame.head)
      .set("heading", nameOf(frame.heading))
      .set("length", frame.length)
      .set("ate", frame.ate)
      .set("entered", frame.entered)
      .set("vacated", frame.vacated)
      .set("ending", frame.ending)
      .set("body", frame.body)
      .set("apples", frame.apples);
}

val toJs(const Message& message) {
  return Object().set("code", message.code).set("args", arrayOf(message.arguments, argumentToJs));
}

val toJs(const Place& place) {
  return Object()
      .set("line", place.line)
      .set("column", place.column)
      .set("begin", place.utf16Begin)
      .set("end", place.utf16End);
}

val toJs(const Note& note) {
  return Object()
      .set("severity", nameOf(note.severity))
      .set("message", note.message)
      .set("place", note.place);
}

val toJs(const LinkView& view) {
  return Object()
      .set("second", view.second)
      .set("phase", view.phase)
      .set("mistake", view.mistake)
      .set("variant", view.variant)
      .set("language", view.language)
      .set("embed", view.embed)
      .set("autoplay", view.autoplay)
      .set("loop", view.loop)
      .set("code", view.code)
      .set("codeLanguage", view.codeLanguage);
}

std::optional<Problem> problemFrom(const std::string& fragment) {
  return decodeLink(fragment).problem;
}

RuleSet ruleSetFrom(const std::string& name) {
  return ruleSetNamed(name).value_or(RuleSet::Classic);
}

std::string stringAt(const val& object, const char* key) {
  const val value = object[key];
  return value.isString() ? value.as<std::string>() : "";
}

LinkView viewFrom(const val& view) {
  const auto number = [&](const char* key) {
    return view[key].isNumber() ? view[key].as<int>() : 0;
  };
  const auto flag = [&](const char* key) { return view[key].isTrue(); };
  return {.second = number("second"),
          .phase = stringAt(view, "phase"),
          .mistake = stringAt(view, "mistake"),
          .variant = number("variant"),
          .language = stringAt(view, "language"),
          .embed = flag("embed"),
          .autoplay = flag("autoplay"),
          .loop = flag("loop"),
          .code = stringAt(view, "code"),
          .codeLanguage = stringAt(view, "codeLanguage")};
}

}  // namespace snakescope::wasm
