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

std::vector<VariableView> variablesAfter(const Recording& recording, const Anatomy& anatomy,
                                         int from, int to) {
  if (to < 0) return {};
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
    byName[plainName] = {scope - scopes.begin(),
                         {!isSnake, variable.changes.front().step},
                         {std::string(plainName), textOf(variable.valueAfter(to)),
                          !variable.changesIn(from, to).empty()}};
  }
  std::multimap<std::pair<bool, int>, VariableView> inOrder;
  for (auto& [name, entry] : byName) inOrder.emplace(entry.place, std::move(entry.view));
  std::vector<VariableView> views;
  for (auto& [place, view] : inOrder) views.push_back(std::move(view));
  return views;
}

}  // namespace snakescope::trace
