#include "variables.hpp"

#include <algorithm>
#include <map>
#include <utility>

namespace snakescope::trace {
namespace {

constexpr int kMaxSpelledRun = 10;
constexpr std::size_t kMaxText = 600;
constexpr int kMaxCallsSeen = 64;
constexpr int kMaxNesting = 16;
constexpr int kLargestGrid = 30;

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
    for (int copy = 0; copy < (isLong ? 1 : item.count) && text.size() < kMaxText; ++copy) {
      text += std::exchange(separator, ", ");
      if (!item.key.empty()) text.append(item.key).append(": ");
      spell(item.value, nesting + 1, text);
      if (isLong) text += " ×" + std::to_string(item.count);
    }
  }
  if (text.size() < kMaxText) text += isSet ? '}' : value.text().back();
}

std::string textOf(Value value) {
  std::string text;
  spell(value, 0, text);
  return text.size() < kMaxText ? text : text + "…";
}

// A list may have a border on each side of the board. Of a longer one, `kept` items are taken.
std::vector<Value> elementsOf(Value list, int size, int kept) {
  std::vector<Value> elements;
  if (!list.text().starts_with('[')) return elements;
  for (const Item& item : list.items()) {
    const int room = size + 3 - static_cast<int>(elements.size());
    elements.insert(elements.end(), std::size_t(std::min(item.count, room)), item.value);
  }
  if (std::ssize(elements) > size + 2) elements.resize(std::size_t(kept));
  return elements;
}

std::optional<GridView> gridOf(Value now, Value before, int size, int base) {
  if (size > kLargestGrid) return std::nullopt;
  GridView grid;
  for (const Value row : elementsOf(now, size, size + base)) {
    const int index = static_cast<int>(grid.rows.size());
    const std::vector<Value> old =
        elementsOf(before.member(std::to_string(index)), size, size + base);
    std::vector<std::string>& texts = grid.rows.emplace_back();
    for (const Value cell : elementsOf(row, size, size + base)) {
      const std::size_t column = texts.size();
      if (column < old.size() && old[column].text() != cell.text()) {
        grid.changed.push_back({index, static_cast<int>(column)});
      }
      texts.push_back(textOf(cell));
    }
    if (std::ssize(texts) < size) return std::nullopt;
  }
  return std::ssize(grid.rows) < size ? std::nullopt : std::optional(std::move(grid));
}

// The functions that are running, innermost first, and then the globals' "".
std::vector<std::string_view> scopesAt(const Recording& recording, int step) {
  std::vector<std::string_view> scopes;
  for (int calls = 0; step != kNoStep && calls < kMaxCallsSeen; ++calls) {
    scopes.push_back(recording[step].function);
    step = recording[step].caller;
  }
  scopes.emplace_back();
  return scopes;
}

bool isOfSnake(const Anatomy& anatomy, std::string_view variable) {
  return std::any_of(kRoles.begin(), kRoles.end(), [&](Role role) {
    const std::optional<Reading>& reading = anatomy.readings[role];
    return reading && (reading->slot.variable == variable ||
                       (reading->partner && reading->partner->variable == variable));
  });
}

}  // namespace

std::vector<VariableView> variablesAfter(const Take& take, const Anatomy& anatomy,
                                         const Listing& listing, int from, int to) {
  if (to < 0) return {};
  const Recording& recording = take.recording;
  const std::optional<Reading>& head = anatomy.readings[Role::Head];
  const std::optional<Reading>& body = anatomy.readings[Role::Body];
  const std::vector<std::string_view> scopes = scopesAt(recording, to);
  struct Entry {
    std::ptrdiff_t scope;
    std::pair<bool, int> place;
    VariableView view;
  };
  std::map<std::string_view, Entry> byName;  // an inner variable hides an outer one
  for (const auto& [name, variable] : recording.variables()) {
    if (variable.changes.front().step > to) continue;
    const auto scope = std::find(scopes.begin(), scopes.end(), functionOf(name));
    const bool isSnake = isOfSnake(anatomy, name);
    if (scope == scopes.end() && !isSnake && variable.changesIn(to, to).empty()) continue;
    const std::string_view plainName = plainNameOf(name);
    const auto other = byName.find(plainName);
    if (other != byName.end() && other->second.scope < scope - scopes.begin()) continue;
    const Change& last = variable.changesIn(0, to).back();
    VariableView view{std::string(plainName), textOf(last.value), last.step >= from,
                      listing.mentions(recording[to].line, plainName), last.step};
    if (!body || body->slot.variable != name) {
      view.grid = gridOf(last.value, variable.valueAfter(from - 1), take.size(),
                         head ? head->axes.base : 1);
    }
    byName[plainName] = {
        scope - scopes.begin(), {!isSnake, variable.changes.front().step}, std::move(view)};
  }
  std::multimap<std::pair<bool, int>, VariableView> inOrder;
  for (auto& [name, entry] : byName) inOrder.emplace(entry.place, std::move(entry.view));
  std::vector<VariableView> views;
  for (auto& [place, view] : inOrder) views.push_back(std::move(view));
  return views;
}

int outputLengthAfter(const Recording& recording, int step) {
  int length = 0;
  for (const auto& [at, value] : recording.prints()) {
    if (at > step) break;
    const std::string_view text = value.text();
    for (std::size_t index = 1; index + 1 < text.size(); ++index) {
      const auto byte = static_cast<unsigned char>(text[index]);
      length += byte >= 0xF0 ? 2 : (byte & 0xC0) != 0x80;
      if (byte == '\\') index += text[index + 1] == 'u' ? 5U : 1U;
    }
  }
  return length;
}

}  // namespace snakescope::trace
