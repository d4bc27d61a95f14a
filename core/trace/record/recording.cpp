#include "recording.hpp"

#include <algorithm>
#include <utility>

namespace snakescope::trace {

class Recording::Reader {
 public:
  Reader(Recording& recording, const Outline& outline)
      : recording_(recording), outline_(outline), steps_(recording.steps_) {}

  void read(std::string_view record) {
    const std::string_view rest = record.substr(1);
    switch (record.front()) {
      case '@':
      case '?': begin(rest, record.front() == '?'); break;
      case '(': calls_.push_back({.function = rest, .caller = recording_.lastStep()}); break;
      case ')': leave(); break;
      case '=': change(rest); break;
      case '>': recording_.prints_.push_back({currentStep(), Value(rest)}); break;
      case '+':
        if (!steps_.empty()) steps_.back().rounds = Value(rest).integer().value_or(0);
        break;
      case '!': recording_.isCut_ = true; break;
      default: break;
    }
  }

 private:
  struct Call {
    std::string_view function;
    int caller = kNoStep;
    int depth = 0;
    Site start = 0;
    int current = kNoStep;  // the last step begun
  };

  // Anonymous functions share a name, so the first statement helps to tell them apart.
  using FunctionId = std::pair<std::string_view, Site>;

  [[nodiscard]] int currentStep() const { return std::max(recording_.lastStep(), 0); }
  Step& at(int step) { return steps_[static_cast<std::size_t>(step)]; }

  // Returns the step that the same function has reached, if this call is a recursive one.
  int enter(Site start) {
    Call& call = calls_.back();
    call.start = start;
    call.depth = call.caller == kNoStep ? 0 : at(call.caller).depth + 1;
    std::vector<std::size_t>& running = running_[{call.function, start}];
    running.push_back(calls_.size() - 1);
    if (running.size() == 1) return kNoStep;
    const Call& outer = calls_[running[running.size() - 2]];
    call.depth = outer.depth;
    return outer.current;
  }

  // `place` is "12:5" or "12".
  void begin(std::string_view place, bool isTest) {
    const std::size_t colon = place.find(':');
    const int line = Value(place.substr(0, colon)).integer().value_or(0);
    const int column =
        colon < place.size() ? Value(place.substr(colon + 1)).integer().value_or(0) : 0;
    if (line <= 0) return;
    const Site site = outline_.siteAt(line, column);
    Call& call = calls_.back();
    const bool isFirst = call.current == kNoStep;
    const int previous = isFirst ? enter(site) : call.current;
    // Clang begins a record on each line of a long statement.
    if (!isFirst && at(previous).site == site && at(previous).isTest == isTest &&
        at(previous).line != line)
      return;
    call.current = recording_.stepCount();
    bool isRepeat = false;
    if (previous != kNoStep) {
      Step& before = at(previous);
      if (before.next == kNoStep) before.next = call.current;
      isRepeat = isFirst || site < before.site || (site == before.site && isTest);
    }
    steps_.push_back({.line = line,
                      .site = site,
                      .depth = call.depth,
                      .previous = previous,
                      .caller = call.caller,
                      .function = call.function,
                      .isTest = isTest,
                      .isRepeat = isRepeat});
  }

  void leave() {
    if (calls_.size() == 1) return;
    const Call ended = calls_.back();
    calls_.pop_back();
    if (ended.current == kNoStep) return;
    std::vector<std::size_t>& running = running_[{ended.function, ended.start}];
    running.pop_back();
    if (calls_.back().current == kNoStep) return;
    Step resumed = at(calls_.back().current);
    resumed.isResumed = true;
    resumed.isUnwinding = !running.empty();
    resumed.isRepeat = false;
    resumed.previous = calls_.back().current;
    steps_.push_back(resumed);
  }

  void change(std::string_view record) {
    const std::size_t space = record.find(' ');
    if (space == std::string_view::npos) return;
    std::vector<Change>& changes = recording_.variables_[record.substr(0, space)].changes;
    if (!changes.empty() && changes.back().step == currentStep()) changes.pop_back();
    changes.push_back({currentStep(), Value(record.substr(space + 1))});
  }

  Recording& recording_;
  const Outline& outline_;
  std::vector<Step>& steps_;
  std::vector<Call> calls_{Call{}};
  std::map<FunctionId, std::vector<std::size_t>> running_;  // indexes into calls_
};

Recording::Recording(std::string text, const Outline& outline, int maxSteps)
    : text_(std::make_unique<const std::string>(std::move(text))) {
  Reader reader(*this, outline);
  for (std::string_view rest = *text_; !rest.empty() && !isCut_;) {
    const std::string_view record = rest.substr(0, rest.find('\n'));
    if (!record.empty()) reader.read(stepCount() < maxSteps ? record : "!");
    rest.remove_prefix(std::min(record.size() + 1, rest.size()));
  }
  if (steps_.empty()) {
    variables_.clear();
    prints_.clear();
  }
}

const Variable& Recording::variable(std::string_view name) const {
  const auto found = variables_.find(name);
  return found == variables_.end() ? unknown_ : found->second;
}

std::vector<std::string_view> Recording::scopesAt(int step) const {
  constexpr std::size_t kMaxCalls = 64;
  std::vector<std::string_view> scopes;
  for (; step != kNoStep && scopes.size() < kMaxCalls; step = (*this)[step].caller) {
    scopes.push_back((*this)[step].function);
  }
  scopes.emplace_back();
  return scopes;
}

Value Variable::valueAfter(int step) const {
  const std::span<const Change> made = changesIn(0, step);
  return made.empty() ? Value() : made.back().value;
}

std::span<const Change> Variable::changesIn(int from, int to) const {
  const Change* const end = changes.data() + changes.size();
  const Change* const first =
      std::partition_point(changes.data(), end, [&](const Change& c) { return c.step < from; });
  return {first, std::partition_point(first, end, [&](const Change& c) { return c.step <= to; })};
}

std::string_view functionOf(std::string_view variable) {
  const std::size_t slash = variable.rfind('/');
  return slash == std::string_view::npos ? "" : variable.substr(0, slash);
}

std::string_view plainNameOf(std::string_view variable) {
  return variable.substr(variable.rfind('/') + 1);
}

}  // namespace snakescope::trace
