#include "values.hpp"

#include <algorithm>

#include "control_flow.hpp"

namespace snakescope::trace {
namespace {

using source::isAmong;
using source::Language;
using source::Range;

struct Operand {
  Range tokens;
  Slot slot;
  std::string value;
  std::optional<Message> fault;  // why the next part of it cannot be looked up
  std::optional<Slot> culprit;   // whose origin explains that
};

class Evaluator {
 public:
  Evaluator(const Replay& replay, int step)
      : code_(replay.outline),
        steps_(replay.steps),
        step_(steps_[step].isResumed ? steps_[step].previous : step) {}

  // In the source's order, without those inside the brackets of another.
  [[nodiscard]] std::vector<Operand> operands() const {
    std::vector<Operand> all;
    const Range range = code_.codeOf(steps_[step_].site);
    // A comprehension or a lambda has variables of its own, which no trace shows.
    const char* binders = code_.language() == Language::Java ? "->" : "for lambda =>";
    if (code_.mentions(Range{range.begin + 1, range.end}, binders)) return all;
    for (std::size_t at = range.begin; at < range.end; ++at) {
      std::optional<Operand> operand =
          isAmong(code_[at - 1], ". -> ::") ? std::nullopt : operandAt(at);
      if (!operand) continue;
      at = operand->tokens.end - 1;
      if (code_[at + 1] != "=") all.push_back(std::move(*operand));
    }
    return all;
  }

 private:
  // For a variable that hides another, and lives only in the loop or the block that declares it.
  [[nodiscard]] bool isInBlockOf(const Variable& variable) const {
    const source::Statement& own = code_.statementAt(steps_[variable.changes.front().step].site);
    const bool isLocal = own.kind == source::StatementKind::Simple;
    return (isLocal ? code_.statements()[own.parent] : own).all.holds(steps_[step_].site);
  }

  // A name that two scopes share is read only if it is certain which is meant.
  [[nodiscard]] std::optional<Slot> slotNamed(std::string_view word) const {
    const std::vector<std::string_view> scopes = steps_.scopesAt(step_);
    const Slot field{std::string(scopes[0]) + "/this", {std::string(word)}};
    std::vector<Slot> found;
    if (!field.after(steps_, step_).text().empty() && code_.language() != Language::JavaScript)
      found.push_back(field);
    for (const auto& [name, variable] : steps_.variables()) {
      const std::string_view plain = plainNameOf(name);
      if (plain.substr(0, plain.find('#')) != word || variable.changes.front().step > step_)
        continue;
      if (plain != word && !isInBlockOf(variable)) continue;
      if (functionOf(name) == scopes[0] && code_.language() == Language::Python)
        return Slot{std::string(name)};
      if (std::count(scopes.begin(), scopes.end(), functionOf(name)) > 0)
        found.push_back({std::string(name)});
    }
    return found.size() == 1 ? std::optional(found[0]) : std::nullopt;
  }

  // A literal, an operand, or a sum of those.
  [[nodiscard]] std::optional<Operand> indexIn(Range range) const {
    Operand index{range};
    long long sum = 0;
    for (const Range term : code_.split(range, "+ -")) {
      if (term.empty()) continue;
      std::optional<Operand> part = operandAt(term.begin);
      if (part && (part->fault || term == range) && (part->fault || part->tokens == term))
        return part;
      if (part && part->tokens != term) return std::nullopt;
      const std::optional<int> number = Value(part ? part->value : code_.textOf(term)).integer();
      if (!number) return std::nullopt;
      sum += code_[term.begin - 1] == "-" ? -1LL * *number : *number;
      if (part && index.slot.variable.empty()) index.slot = part->slot;
    }
    index.value = std::to_string(sum);
    return range.empty() ? std::nullopt : std::optional(index);
  }

  // The key of the item at `index`, or "" after noting a fault.
  std::string keyOf(Operand& list, const Operand& index) const {
    const Value whole(list.value);
    const int length = whole.length();
    const std::optional<int> number = Value(index.value).integer();
    const bool wraps =
        (code_.language() == Language::Python || code_[index.tokens.begin - 2] == "at") && number &&
        *number < 0;
    std::string key = wraps ? std::to_string(*number + length) : index.value;
    if (index.fault) {
      list.fault = index.fault;
      list.culprit = index.culprit;
    } else if (whole.member(key).text().empty()) {
      const std::string name(code_.textOf(list.tokens));
      const bool isVariable = !index.slot.variable.empty() && length > 0;
      const char* code = length == 0 ? "empty" : list.value[0] == '{' ? "key" : "index";
      const std::string text(code_.textOf(index.tokens));
      list.fault = {code, {name, isVariable ? text + " = " + index.value : index.value, length}};
      list.culprit = isVariable ? index.slot : list.slot;
    }
    return list.fault ? "" : key;
  }

  // The key that the tokens after an operand select in it, or "".
  std::string nextKey(Operand& operand, std::size_t& end) const {
    const std::size_t at = operand.tokens.end;
    const std::string_view word = isAmong(code_[at], ". ->") ? code_[at + 1] : "";
    const std::size_t open = word.empty() ? at : at + 2;
    const bool isCall = !word.empty() && code_[open] == "(";
    end = word.empty() || isCall ? code_.after(open) : open;
    if (code_[at] == "[" || (isCall && isAmong(word, "get at"))) {
      const std::optional<Operand> index = indexIn({open + 1, end - 1});
      return index ? keyOf(operand, *index) : "";
    }
    if (!isCall)
      return operand.value[0] != '(' ? std::string(word)
             : word == "first"       ? "0"
             : word == "second"      ? "1"
                                     : "";
    const bool isFirst = isAmong(word, "front peekFirst getFirst") ||
                         (word == "peek" && code_.text().find("Stack") == std::string::npos);
    const bool isLast = isAmong(word, "back peekLast getLast");
    const bool takes = isAmong(
        word,
        "pop popleft pop_front pop_back top shift poll pollFirst pollLast removeFirst removeLast");
    const int length = Value(operand.value).length();
    if (!isFirst && !isLast && !(takes && length == 0)) return "";
    return keyOf(operand, {.value = std::to_string(isLast && length > 0 ? length - 1 : 0)});
  }

  // The longest one that begins at this token. A variable that the step itself changes has no
  // single value in it.
  [[nodiscard]] std::optional<Operand> operandAt(std::size_t token) const {
    if (code_.tokens()[token].kind != source::TokenKind::Word || code_[token + 1] == "(")
      return std::nullopt;
    const std::optional<Slot> slot = slotNamed(code_[token]);
    if (!slot) return std::nullopt;
    Operand operand{{token, token + 1}, *slot, std::string(slot->after(steps_, step_ - 1).text())};
    for (std::size_t end = 0; Value(operand.value).isContainer();) {
      const std::string key = nextKey(operand, end);
      const std::string member(Value(operand.value).member(key).text());
      if (key.empty() || member.empty()) break;
      operand.slot.path.push_back(key);
      operand.value = member;
      operand.tokens.end = end;
    }
    if (operand.value.empty() || operand.slot.after(steps_, step_).text() != operand.value)
      return std::nullopt;
    if (isAmong(operand.value, "NaN undefined null None") && !operand.fault) {
      operand.fault = {"value", {std::string(code_.textOf(operand.tokens)), operand.value, 0}};
      operand.culprit = operand.slot;
    }
    return operand;
  }

  const Outline& code_;
  const Recording& steps_;
  int step_;
};

// A trace has only changes, so a later assignment of the same value is looked for in the source.
int originOf(const Replay& replay, const Slot& slot, int step) {
  const std::vector<int> changes = slot.changesIn(replay.steps, 0, step - 1);
  const int change = changes.empty() ? 0 : changes.back();
  const auto assigns = [&](int at) {
    const Range code = replay.outline.codeOf(replay.steps[at].site);
    const std::size_t equals = replay.outline.find(code, "=");
    return slot.path.empty() && replay.steps[at].site == replay.steps[change].site &&
           equals != source::kNone && replay.outline[equals - 1] == slot.word();
  };
  return lastStepWhere({change, step - 1}, assigns).value_or(change);
}

}  // namespace

void tellValues(const Replay& replay, int step, Finding& finding) {
  constexpr std::size_t kMaxValue = 32;
  constexpr std::size_t kMaxText = 60;
  std::string text;
  for (const Operand& operand : Evaluator(replay, step).operands()) {
    const std::string value = Value(operand.value).pretty();
    const std::string entry =
        '`' + std::string(replay.outline.textOf(operand.tokens)) + " = " + value + '`';
    if (value.size() > kMaxValue || text.size() > kMaxText || text.find(entry) != std::string::npos)
      continue;
    text += (text.empty() ? "" : ", ") + entry;
  }
  if (!text.empty()) finding.add("values", {text});
}

void tellOrigin(const Replay& replay, const Slot& slot, int step, Finding& finding) {
  const int origin = originOf(replay, slot, step);
  const int second = replay.timeline.secondOf(origin);
  const char* when = !replay.hasSnake() ? "" : second == 0 ? ".early" : ".at";
  finding.add(std::string("origin") + when,
              {finding.relate(replay.steps[origin].line), slot.name(), second});
}

bool tellBadValue(const Replay& replay, int step, Finding& finding) {
  for (Operand& operand : Evaluator(replay, step).operands()) {
    if (!operand.fault) continue;
    // A value that is none is usually made from another bad value, and that one is told instead.
    const int origin = originOf(replay, *operand.culprit, step);
    const bool mayGoBack =
        !std::exchange(finding.hasBadValue, true) && operand.fault->code == "value";
    if (mayGoBack && origin < step && tellBadValue(replay, origin, finding)) return true;
    operand.fault->arguments.emplace_back(finding.relate(replay.steps[step].line));
    finding.add("bad." + operand.fault->code, operand.fault->arguments);
    tellOrigin(replay, *operand.culprit, step, finding);
    finding.relate(replay.steps[replay.steps.variable(operand.slot.variable).changes[0].step].line);
    return true;
  }
  return false;
}

bool tellMisreadLetter(const Replay& replay, char letter, Finding& finding) {
  const std::string own(1, letter);
  std::optional<std::tuple<int, std::string_view, std::string>> first;  // step, variable, value
  for (const auto& [name, variable] : replay.steps.variables()) {
    for (const auto& [step, value] : variable.changes) {
      if (value.text().find('"' + own + '"') != std::string_view::npos) return false;
      for (const std::string& odd :
           std::array<std::string, 4>{" ", "\\n", own + "\\n", ' ' + own}) {
        const std::tuple found{step, plainNameOf(name), '"' + odd + '"'};
        if (value.text().find(std::get<2>(found)) != std::string_view::npos)
          first = std::min(first.value_or(found), found);
      }
    }
  }
  if (!first) return false;
  const auto& [step, name, value] = *first;
  finding.add("bad.letter",
              {own, finding.relate(replay.steps[step].line), std::string(name), value});
  return finding.hasBadValue = true;
}

std::vector<Slot> slotsReadBy(const Replay& replay, int step) {
  std::vector<Slot> slots;
  for (Operand& operand : Evaluator(replay, step).operands())
    slots.push_back(std::move(operand.slot));
  return slots;
}

}  // namespace snakescope::trace
