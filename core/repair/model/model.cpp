#include "model.hpp"

#include <algorithm>
#include <array>

namespace snakescope::repair {
namespace {

constexpr int kDeepestCall = 2;
constexpr std::string_view kReadingMethods =
    "size length empty isEmpty front back top peek peekFirst peekLast getFirst getLast get at has "
    "contains containsKey count find includes some index indexOf equals charAt begin end keys";
constexpr std::string_view kReaders = "input readline readLine cin scanf next nextInt nextToken";

bool sharesName(const std::vector<std::string_view>& a, const std::vector<std::string_view>& b) {
  return std::find_first_of(a.begin(), a.end(), b.begin(), b.end()) != a.end();
}

// Coordinates are written alike, as `x + dx[d]` and `y + dy[d]` are, or are both numbers.
bool lookAlike(const Syntax& code, Range a, Range b) {
  if (a.size() != b.size()) return false;
  for (std::size_t at = 0; at < a.size(); ++at) {
    const TokenKind kind = code.tokens()[a.begin + at].kind;
    if (kind != code.tokens()[b.begin + at].kind || kind == TokenKind::String) return false;
  }
  return true;
}

std::vector<CellUse> findCells(const Model& model) {
  std::vector<CellUse> cells;
  for (const Expr& expr : model.exprs) {
    std::vector<std::size_t> pair = expr.children;
    if (expr.kind == ExprKind::Index) {
      const Expr& row = model.child(expr, 0);
      if (row.kind != ExprKind::Index) continue;
      pair.front() = row.children.back();
    } else if (expr.kind == ExprKind::Call) {
      if (isAmong(model.calleeOf(expr), "range map print printf scanf min max")) continue;
      pair.erase(pair.begin());
    } else if (expr.kind != ExprKind::Group && expr.kind != ExprKind::List) {
      continue;
    }
    if (pair.size() != 2 && (pair.size() != 3 || expr.kind == ExprKind::Index)) continue;
    const CellUse cell{&expr, model.exprs[pair[0]].range, model.exprs[pair[1]].range};
    const auto isCoordinate = [&](Range range) {
      const Variable* variable = model.variableAt(range.begin);
      return model.code.find(range, "=") == kNone && !isAmong(model.code[range.begin], "[ { (") &&
             (range.size() > 1 || variable == nullptr || variable->isNumber());
    };
    const bool isAlike = lookAlike(model.code, cell.row, cell.col) || expr.kind == ExprKind::Index;
    if (isAlike && isCoordinate(cell.row) && isCoordinate(cell.col)) cells.push_back(cell);
  }
  return cells;
}

}  // namespace

bool Effects::mentions(std::string_view name) const {
  return std::find(reads.begin(), reads.end(), name) != reads.end();
}

bool Effects::readsInput() const {
  return std::any_of(reads.begin(), reads.end(),
                     [](std::string_view name) { return isAmong(name, kReaders); });
}

bool Effects::clashes(const Effects& other) const {
  return jumps || other.jumps || sharesName(writes, other.reads) || sharesName(reads, other.writes);
}

Model::Model(Syntax syntax)
    : code(std::move(syntax)),
      exprs(parseExpressions(code)),
      variables(findVariables(code)),
      cells(findCells(*this)) {}

const Expr* Model::parent(const Expr& expr, ExprKind kind) const {
  return expr.parent != kNone && exprs[expr.parent].kind == kind ? &exprs[expr.parent] : nullptr;
}

const Expr* Model::exprAt(std::size_t token) const {
  const auto found = std::find_if(exprs.rbegin(), exprs.rend(),
                                  [&](const Expr& expr) { return expr.range.holds(token); });
  return found == exprs.rend() ? nullptr : &*found;
}

std::string_view Model::calleeOf(const Expr& expr) const {
  return expr.kind == ExprKind::Call ? code[child(expr, 0).range.end - 1] : "";
}

std::optional<int> Model::numberOf(Range range) const {
  const bool isSigned = range.size() == 2 && isAmong(code[range.begin], "- +");
  const std::string_view digits = code[range.end - 1];
  if ((range.size() != 1 && !isSigned) || digits.size() > 8 ||
      digits.find_first_not_of("0123456789") != std::string_view::npos) {
    return std::nullopt;
  }
  int number = 0;
  for (const char digit : digits) number = 10 * number + (digit - '0');
  return code[range.begin] == "-" ? -number : number;
}

const Variable* Model::lookUp(std::string_view name, std::size_t token) const {
  const Variable* innermost = nullptr;
  for (const Variable& variable : variables) {
    if (variable.name != name || (!variable.scope.holds(token) && variable.token != token))
      continue;
    if (innermost == nullptr || variable.scope.size() < innermost->scope.size()) {
      innermost = &variable;
    }
  }
  return innermost;
}

const Variable* Model::variableAt(std::size_t token) const {
  return isAmong(code[token - 1], ". -> ?.") ? nullptr : lookUp(code[token], token);
}

bool Model::isVisibleAt(Range range, std::size_t token) const {
  for (std::size_t used = range.begin; used < range.end; ++used) {
    const Variable* variable = variableAt(used);
    if (variable == nullptr || (range.size() > 1 && range.holds(variable->token))) continue;
    const Variable* there = lookUp(variable->name, token);
    if (there == nullptr || there->type != variable->type) return false;
    // Outside loops and functions, nothing that is assigned further down has a value yet.
    if (there->token >= token && !mayRepeat(token)) return false;
  }
  return true;
}

bool Model::declares(const Statement& statement) const {
  return statement.kind == StatementKind::Simple && !declaratorsIn(code, statement.header).empty();
}

bool Model::mayRepeat(std::size_t token) const {
  if (token >= code.tokens().size()) return false;
  const std::size_t statement = code.statementOf(token);
  const std::size_t function = code.functionAround(statement);
  const bool isInBody = statementAt(token).isLoop() && token >= statementAt(token).body.begin;
  return isInBody || code.loopAround(statement) != kNone ||
         (function != kNone && code.find(code.statements()[function].header, "main") == kNone);
}

Effects Model::effectsOf(Range range) const {
  Effects effects;
  addEffects(range, effects, 0);
  return effects;
}

void Model::addEffects(Range range, Effects& effects, int depth) const {
  for (std::size_t token = range.begin; token < range.end; ++token) {
    const std::string_view word = code[token];
    if (code.tokens()[token].kind != TokenKind::Word) continue;
    effects.reads.push_back(word);
    const Variable* variable = variableAt(token);
    const bool isRead = code[token - 1] == ">>" || code[token - 1] == "&";
    if ((variable != nullptr && variable->token == token) || isRead || isAmong(word, kReaders) ||
        isAmong(word, kPrinters)) {
      effects.writes.push_back(word);
    }
    if (word == "exit" || (depth == 0 && isAmong(word, "break continue return goto"))) {
      effects.jumps = true;
    }
    for (const Statement& function : code.statements()) {
      if (depth == kDeepestCall || code[token + 1] != "(") break;
      if (function.kind != StatementKind::Function || function.header.empty()) continue;
      if (code[code.find(function.header, "(") - 1] == word) {
        addEffects(function.body, effects, depth + 1);
      }
    }
  }
  for (const Expr& expr : exprs) {
    if (!range.holds(expr.range.begin)) continue;
    const bool isStep = expr.kind == ExprKind::Unary && code.find(expr.range, "++ -- del") != kNone;
    const bool isChangingCall = expr.kind == ExprKind::Call &&
                                child(expr, 0).kind == ExprKind::Member &&
                                !isAmong(calleeOf(expr), kReadingMethods);
    if (expr.kind != ExprKind::Assignment && !isStep && !isChangingCall) continue;
    Range target = child(expr, 0).range;
    if (child(expr, 0).kind == ExprKind::Group) target = {target.begin + 1, target.end - 1};
    for (std::size_t token = target.begin; token < target.end; token = code.after(token)) {
      if (variableAt(token) != nullptr || isAmong(code[token], "self this")) {
        effects.writes.push_back(code[token]);
      }
    }
  }
}

Splice Model::splice(Range range, std::string text) const {
  return {code.tokens()[range.begin].offset, code.tokens()[range.end - 1].end(), std::move(text)};
}

bool areSiblings(std::string_view a, std::string_view b) {
  if (a.size() > b.size()) std::swap(a, b);
  const auto [inA, inB] = std::mismatch(a.begin(), a.end(), b.begin());
  const auto head = static_cast<std::size_t>(inA - a.begin());
  std::size_t tail = 0;
  while (head + tail < a.size() && a[a.size() - 1 - tail] == b[b.size() - 1 - tail]) ++tail;
  if (a == b) return false;
  if (a.size() > 1 && head + tail + 1 >= b.size()) return true;
  // The same coordinate of another cell: `x` and `next_x`, `headRow` and `tailRow`.
  if (tail > 0 &&
      (tail == a.size() || tail >= 3 || isAmong(a.substr(a.size() - 1), "x y r c X Y"))) {
    return true;
  }
  constexpr std::array kPairs{"x y",     "X Y",     "r c",       "R C",
                              "i j",     "a b",     "n m N M",   "ow ol",
                              "row col", "Row Col", "head tail", "first second"};
  const std::string_view restOfA = a.substr(head, a.size() - head - tail);
  const std::string_view restOfB = b.substr(head, b.size() - head - tail);
  return std::any_of(kPairs.begin(), kPairs.end(), [&](const char* pair) {
    return isAmong(restOfA, pair) && isAmong(restOfB, pair);
  });
}

}  // namespace snakescope::repair
