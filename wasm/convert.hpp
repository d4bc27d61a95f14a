// Core values as plain JavaScript values. web/src/core/types.js describes their shapes.
#pragma once

#include <emscripten/val.h>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "game/frame.hpp"
#include "game/problem.hpp"
#include "text/link.hpp"
#include "text/message.hpp"

namespace snakescope::wasm {

using emscripten::val;

val toJs(int number);
val toJs(bool flag);
val toJs(const std::string& text);
val toJs(std::string_view text);
val toJs(Cell cell);
val toJs(const std::vector<int>& numbers);
val toJs(const std::vector<Cell>& cells);  // rows and columns by turns, in one Int32Array
val toJs(const Problem& problem);  // its link fragment, which is how JavaScript holds a game
val toJs(const Ending& ending);
val toJs(const Frame& frame);
val toJs(const Message& message);
val toJs(const Place& place);
val toJs(const Note& note);
val toJs(const LinkView& view);
inline val toJs(const val& value) { return value; }

template <typename Value>
val toJs(const std::optional<Value>& value) {
  return value ? toJs(*value) : val::null();
}

template <typename Items, typename Convert>
val arrayOf(Items&& items, Convert convert) {
  val array = val::array();
  int index = 0;
  for (auto&& item : items) array.set(index++, convert(item));
  return array;
}

template <typename Item>
val toJs(const std::vector<Item>& items) {
  return arrayOf(items, [](const Item& item) { return toJs(item); });
}

class Object {
 public:
  Object() = default;
  explicit Object(val existing) : object_(std::move(existing)) {}

  template <typename Value>
  Object& set(const char* key, const Value& value) {
    return put(key, toJs(value));
  }
  operator val() const { return object_; }

 private:
  Object& put(const char* key, const val& value);

  val object_ = val::object();
};

std::optional<Problem> problemFrom(const std::string& fragment);
RuleSet ruleSetFrom(const std::string& name);
LinkView viewFrom(const val& view);
std::string stringAt(const val& object, const char* key);

}  // namespace snakescope::wasm
