#include "value.hpp"

#include <algorithm>
#include <charconv>
#include <utility>

namespace snakescope::trace {
namespace {

constexpr std::size_t kMaxNumbers = 4;
constexpr std::size_t kMaxCellText = 120;
constexpr int kMaxCount = 1 << 24;
constexpr int kMaxSpelledRun = 10;
constexpr int kMaxNesting = 16;
constexpr std::size_t kMaxPrettyText = 600;

bool opens(char c) { return c == '[' || c == '(' || c == '{' || c == '<'; }
bool closes(char c) { return c == ']' || c == ')' || c == '}' || c == '>'; }
bool isDigit(char c) { return c >= '0' && c <= '9'; }

// Where the value that starts at `at` ends: at the first separator outside brackets and strings.
std::size_t endOfValue(std::string_view text, std::size_t at) {
  for (int depth = 0; at < text.size(); ++at) {
    const char c = text[at];
    if (c == '"') {
      for (++at; at < text.size() && text[at] != '"'; ++at) at += text[at] == '\\' ? 1U : 0U;
    } else if (opens(c)) {
      ++depth;
    } else if (closes(c)) {
      --depth;
    } else if (depth == 0 && (c == ',' || c == ':' || c == '=' || c == '*')) {
      return at;
    }
  }
  return text.size();
}

void addNumbersOfString(std::string_view text, std::vector<int>& numbers) {
  for (std::size_t at = 1; at < text.size(); ++at) {
    if (!isDigit(text[at]) || isDigit(text[at - 1])) continue;
    // In "2-3" the dash separates; in "2,-1" it is a sign.
    const bool isNegative = at > 1 && text[at - 1] == '-' && !isDigit(text[at - 2]);
    int number = 0;
    std::from_chars(text.data() + at, text.data() + text.size(), number);
    numbers.push_back(isNegative ? -number : number);
  }
}

void addNumbers(Value value, std::vector<int>& numbers) {
  if (const std::optional<int> number = value.integer()) numbers.push_back(*number);
  if (value.isString()) addNumbersOfString(value.text(), numbers);
  for (const Item& item : value.items()) {
    for (int copy = 0; copy < std::min<int>(item.count, kMaxNumbers + 1); ++copy) {
      if (numbers.size() <= kMaxNumbers) addNumbers(item.value, numbers);
    }
  }
}

// Short runs are written out, and long ones as "0 ×101".
void spell(Value value, int nesting, std::string& text) {
  if (!value.isContainer() || nesting > kMaxNesting) {
    text += value.isContainer() ? "…" : value.text();
    return;
  }
  const bool isSet = value.text().front() == '<';
  text += isSet ? '{' : value.text().front();
  const char* separator = "";
  for (const Item& item : value.items()) {
    const bool isLong = item.count > kMaxSpelledRun;
    for (int copy = 0; copy < (isLong ? 1 : item.count) && text.size() < kMaxPrettyText; ++copy) {
      text += std::exchange(separator, ", ");
      if (!item.key.empty()) text.append(item.key).append(": ");
      spell(item.value, nesting + 1, text);
      if (isLong) text += " ×" + std::to_string(item.count);
    }
  }
  if (text.size() < kMaxPrettyText) text += isSet ? '}' : value.text().back();
}

}  // namespace

std::optional<int> Value::integer() const {
  int number = 0;
  const char* const end = text_.data() + text_.size();
  const auto [stop, error] = std::from_chars(text_.data(), end, number);
  return error == std::errc() && stop == end ? std::optional(number) : std::nullopt;
}

bool Value::isContainer() const { return text_.size() >= 2 && opens(text_.front()); }

std::vector<Item> Value::items() const {
  std::vector<Item> items;
  if (!isContainer()) return items;
  const std::string_view inner = text_.substr(1, text_.size() - 2);
  std::size_t at = 0;
  char separator = ',';
  const auto take = [&] {
    const std::size_t end = endOfValue(inner, at);
    const std::string_view text = inner.substr(at, end - at);
    separator = end < inner.size() ? inner[end] : ',';
    at = end + 1;
    return Value(text);
  };
  while (at < inner.size()) {
    Item item{.value = take()};
    if (separator == ':' || separator == '=') {
      item.isField = separator == '=';
      item.key = item.value.text();
      item.value = take();
    }
    if (separator == '*') item.count = std::clamp(take().integer().value_or(1), 1, kMaxCount);
    items.push_back(item);
  }
  return items;
}

int Value::length() const {
  int length = 0;
  for (const Item& item : items()) length = std::min(length + item.count, kMaxCount);
  return length;
}

std::string Value::pretty() const {
  std::string text;
  spell(*this, 0, text);
  return text.size() < kMaxPrettyText ? text : text + "…";
}

Value Value::member(std::string_view key) const {
  int index = Value(key).integer().value_or(-1);
  for (const Item& item : items()) {
    if (item.key.empty() ? index >= 0 && index < item.count : item.key == key) return item.value;
    if (index >= 0) index -= item.count;
  }
  return {};
}

std::vector<int> Value::numbers() const {
  std::vector<int> numbers;
  if (text_.size() <= kMaxCellText) addNumbers(*this, numbers);
  if (numbers.size() > kMaxNumbers) numbers.clear();
  return numbers;
}

}  // namespace snakescope::trace
