#include "variables.hpp"

#include <algorithm>
#include <map>
#include <utility>

namespace snakescope::trace {
namespace {

constexpr int kLargestGrid = 30;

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
      texts.push_back(cell.pretty());
    }
    if (std::ssize(texts) < size) return std::nullopt;
  }
  return std::ssize(grid.rows) < size ? std::nullopt : std::optional(std::move(grid));
}

bool isOfSnake(const Model& model, std::string_view variable) {
  return std::any_of(kRoles.begin(), kRoles.end(), [&](Role role) {
    const std::optional<Decoder>& decoder = model.decoders[role];
    return decoder && (decoder->slot.variable == variable ||
                       (decoder->partner && decoder->partner->variable == variable));
  });
}

}  // namespace

std::vector<VariableView> variablesAfter(const Replay& replay, int from, int to, int marked) {
  if (to < 0) return {};
  const Recording& recording = replay.steps;
  const Model& model = replay.model;
  const std::optional<Decoder>& head = model.decoders[Role::Head];
  const std::optional<Decoder>& body = model.decoders[Role::Body];
  const std::vector<std::string_view> scopes = recording.scopesAt(to);
  struct Entry {
    std::ptrdiff_t scope;
    std::pair<bool, int> place;
    VariableView view;
  };
  std::map<std::string_view, Entry> byName;  // an inner variable hides an outer one
  for (const auto& [name, variable] : recording.variables()) {
    if (variable.changes.front().step > to) continue;
    const auto scope = std::find(scopes.begin(), scopes.end(), functionOf(name));
    const bool isSnake = isOfSnake(model, name);
    if (scope == scopes.end() && !isSnake && variable.changesIn(to, to).empty()) continue;
    const std::string_view plainName = plainNameOf(name);
    const auto other = byName.find(plainName);
    if (other != byName.end() && other->second.scope < scope - scopes.begin()) continue;
    const Change& last = variable.changesIn(0, to).back();
    VariableView view{std::string(plainName), last.value.pretty(), last.step >= from,
                      replay.mentions(marked, plainName), last.step};
    if (!body || body->slot.variable != name) {
      view.grid = gridOf(last.value, variable.valueAfter(from - 1), replay.run.size(),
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
