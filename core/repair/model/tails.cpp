#include "tails.hpp"

#include <algorithm>

namespace snakescope::repair {
namespace {

constexpr std::string_view kTakesFirst = "popleft shift poll pollFirst removeFirst pop_front";
constexpr std::string_view kTakesLast = "pop pollLast removeLast pop_back";
constexpr std::string_view kLooks = "front back peek peekFirst peekLast getFirst getLast";

bool has(std::string_view text, std::string_view part) { return text.find(part) != text.npos; }

Range rangeOf(const Variable& variable) { return {variable.token, variable.token + 1}; }

// By its name, or by being given an end of a sequence.
bool mayHoldTail(const Model& model, const Variable& variable) {
  const Range statement = model.statementAt(variable.token).header;
  return has(variable.name, "ail") ||
         std::any_of(model.exprs.begin(), model.exprs.end(), [&](const Expr& expr) {
           const std::string_view callee = model.calleeOf(expr);
           return statement.holds(expr.range.begin) &&
                  (isAmong(callee, kTakesFirst) || isAmong(callee, kTakesLast) ||
                   isAmong(callee, kLooks));
         });
}

// The item that a call such as `body.popleft()` is about to remove, or "".
std::string itemTakenBy(const Model& model, const Expr& call, const Variable& holder) {
  const std::string_view callee = model.calleeOf(call);
  const bool isAtZero = call.children.size() == 2 && model.text(model.child(call, 1)) == "0";
  const bool isFirst = isAmong(callee, kTakesFirst) ||
                       (isAtZero && isAmong(callee, "pop remove")) ||
                       (callee == "pop" && holder.type.starts_with("queue"));
  if (!isFirst && !isAmong(callee, kTakesLast)) return "";
  const std::string name(holder.name);
  switch (model.code.language()) {
    case Language::Python: return name + (isFirst ? "[0]" : "[-1]");
    case Language::JavaScript: return name + (isFirst ? "[0]" : ".at(-1)");
    case Language::Java: return name + (isAtZero ? ".get(0)" : isFirst ? ".peek()" : ".peekLast()");
    default: return name + (isFirst ? ".front()" : ".back()");
  }
}

// `cell` is a pair, an array or an object with two fields, as far as the type of `owner` tells.
void addParts(const Model& model, const std::string& cell, const Variable& owner,
              std::vector<NamedCell>& tails) {
  const auto add = [&](std::string_view row, std::string_view col) {
    tails.push_back({cell + std::string(row), cell + std::string(col), {rangeOf(owner)}});
  };
  if (has(owner.type, "pair<int,int>")) return add(".first", ".second");
  if (model.is(Language::Python) || model.is(Language::JavaScript) || has(owner.type, "int[]")) {
    return add("[0]", "[1]");
  }
  for (const auto& [row, col] : pairsOf(model)) {
    if (!row->isField || !row->isNumber() || model.code.find(row->scope, "main") != kNone) continue;
    const std::size_t type = model.code.find(row->scope, "class struct") + 1;
    if (!has(owner.type, model.code[type]) || model.code[type] == "Main") continue;
    add('.' + std::string(row->name), '.' + std::string(col->name));
    add('.' + std::string(col->name), '.' + std::string(row->name));
  }
}

// A queue kept as two arrays: the tail is at one of the indexes that go up by themselves.
void addParallel(const Model& model, const Variable& rows, const Variable& cols,
                 std::vector<NamedCell>& tails) {
  for (const Expr& expr : model.exprs) {
    const Variable* index = model.variableAt(expr.range.begin);
    if (index == nullptr || model.code[expr.range.begin + 1] != "++" ||
        expr.range != model.statementAt(expr.range.begin).header) {
      continue;
    }
    const std::string at = '[' + std::string(index->name) + ']';
    tails.push_back({std::string(rows.name) + at,
                     std::string(cols.name) + at,
                     {rangeOf(rows), rangeOf(*index)}});
  }
}

}  // namespace

std::vector<std::pair<const Variable*, const Variable*>> pairsOf(const Model& model) {
  std::vector<std::pair<const Variable*, const Variable*>> pairs;
  for (std::size_t index = 1; index < model.variables.size(); ++index) {
    const Variable& first = model.variables[index - 1];
    const Variable& second = model.variables[index];
    if (first.type == second.type && first.name.size() == second.name.size() &&
        areSiblings(first.name, second.name)) {
      pairs.emplace_back(&first, &second);
    }
  }
  return pairs;
}

std::vector<NamedCell> tailsOf(const Model& model) {
  std::vector<NamedCell> tails;
  for (const auto& [row, col] : pairsOf(model)) {
    if (row->isNumber() && mayHoldTail(model, *row)) {
      tails.push_back(
          {std::string(row->name), std::string(col->name), {rangeOf(*row), rangeOf(*col)}});
    } else if (row->type == "int[]" &&
               model.code.find(model.statementAt(row->token).header, "{") == kNone) {
      addParallel(model, *row, *col, tails);
    }
  }
  for (const Variable& variable : model.variables) {
    const bool isAlone =
        model.code[variable.token - 1] != "," && model.code[variable.token + 1] == "=";
    const bool isSequence = has(variable.type, "<") && !variable.type.starts_with("pair");
    if (isAlone && !isSequence && mayHoldTail(model, variable)) {
      addParts(model, std::string(variable.name), variable, tails);
    }
  }
  for (const Expr& call : model.exprs) {
    const Variable* holder = model.variableAt(call.range.begin);
    if (holder == nullptr || call.kind != ExprKind::Call || model.child(call, 0).range.size() != 3)
      continue;
    const std::string item = itemTakenBy(model, call, *holder);
    if (!item.empty()) addParts(model, item, *holder, tails);
  }
  return tails;
}

}  // namespace snakescope::repair
