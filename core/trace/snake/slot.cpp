#include "slot.hpp"

#include <algorithm>
#include <map>

namespace snakescope::trace {
namespace {

constexpr std::size_t kMaxPath = 3;
constexpr int kMaxTupleSize = 4;
constexpr std::size_t kMaxFields = 24;
constexpr std::size_t kBusyChanges = 1500;
constexpr std::size_t kSampledChanges = 12;
constexpr std::size_t kMaxSlots = 400;
constexpr std::size_t kMaxText = 8000;  // a run's snake or board is far shorter

bool isIndex(std::string_view key) { return Value(key).integer().has_value(); }

// The members that can be slots of their own: fields, and the integers of a short tuple.
std::vector<std::string> memberKeysOf(Value value) {
  const std::vector<Item> items = value.items();
  std::vector<std::string> keys;
  if (items.size() > kMaxFields) return keys;
  int index = 0;
  for (const Item& item : items) {
    const bool isNamed = item.key.starts_with('"') && Value(item.key).numbers().empty();
    if (isNamed || (item.isField && !isIndex(item.key))) {
      keys.emplace_back(item.key);
    } else if (!item.key.empty() || !item.value.integer() || index + item.count > kMaxTupleSize) {
      return {};
    } else {
      for (int copy = 0; copy < item.count; ++copy) keys.push_back(std::to_string(index++));
    }
  }
  return keys;
}

class Surveyor {
 public:
  void survey(std::string_view name, const Variable& variable) {
    const std::vector<Change>& changes = variable.changes;
    isBusy_ = changes.size() > kBusyChanges;
    firstValues_.clear();
    // The last changes are the game's, where the first may only fill a table. A long history is
    // sampled, at strides that grow.
    for (std::size_t back = 0; back < changes.size(); back += 1 + back / kSampledChanges) {
      visit({std::string(name), {}}, changes[changes.size() - 1 - back].value);
    }
  }

  std::vector<SlotSurvey> surveys;

 private:
  void visit(const Slot& slot, Value value) {
    if (value.text().size() > kMaxText) return;
    std::string id = slot.variable;
    for (const std::string& key : slot.path) id += ' ' + key;
    if (surveys.size() == kMaxSlots && !indexes_.contains(id)) return;
    const auto [entry, isNew] = indexes_.emplace(id, surveys.size());
    if (isNew) surveys.push_back({slot});
    SlotSurvey& survey = surveys[entry->second];
    if (value.text().size() > survey.sample.text().size()) survey.sample = value;
    survey.isInteger |= value.integer().has_value();
    survey.isBusy |= isBusy_;
    survey.varies |=
        firstValues_.emplace(entry->second, value).first->second.text() != value.text();
    if (slot.path.size() == kMaxPath) return;
    for (const std::string& key : memberKeysOf(value)) {
      Slot member = slot;
      member.path.push_back(key);
      if (!isLink(value, value.member(key))) visit(member, value.member(key));
    }
  }

  std::map<std::string, std::size_t> indexes_;
  std::map<std::size_t, Value> firstValues_;
  bool isBusy_ = false;
};

}  // namespace

std::string Slot::name() const {
  std::string name(plainNameOf(variable));
  for (const std::string& key : path) {
    name += isIndex(key) || key.starts_with('"') ? '[' + key + ']' : '.' + key;
  }
  return name;
}

std::string_view Slot::word() const {
  const auto field = std::find_if_not(path.rbegin(), path.rend(), isIndex);
  if (field == path.rend()) return plainNameOf(variable);
  const std::string_view key = *field;
  return key.starts_with('"') ? key.substr(1, key.size() - 2)
                              : key.substr(key.starts_with('#') ? 1 : 0);
}

bool Slot::isBeside(const Slot& other) const {
  if (path.size() != other.path.size()) return false;
  if (path.empty()) return functionOf(variable) == functionOf(other.variable);
  return variable == other.variable && std::equal(path.begin(), path.end() - 1, other.path.begin());
}

Value Slot::in(Value whole) const {
  for (const std::string& key : path) whole = whole.member(key);
  return whole;
}

Value Slot::after(const Recording& recording, int step) const {
  return in(recording.variable(variable).valueAfter(step));
}

std::vector<int> Slot::changesIn(const Recording& recording, int from, int to) const {
  std::vector<int> steps;
  Value before = after(recording, from - 1);
  for (const Change& change : recording.variable(variable).changesIn(from, to)) {
    const Value value = in(change.value);
    if (value.text() != before.text()) steps.push_back(change.step);
    before = value;
  }
  return steps;
}

bool isLink(Value node, Value field) {
  const std::size_t end = node.text().find('=');
  return end != std::string_view::npos && field.text().starts_with(node.text().substr(0, end + 1));
}

std::vector<SlotSurvey> surveySlots(const TracedRuns& runs) {
  Surveyor surveyor;
  for (const TracedRun& run : runs) {
    for (const auto& [name, variable] : run.recording.variables()) surveyor.survey(name, variable);
  }
  return std::move(surveyor.surveys);
}

}  // namespace snakescope::trace
