// Values that are off by one, wrap wrongly, or stand in each other's place.
#include <algorithm>

#include "editor.hpp"

namespace snakescope::repair {
namespace {

// Where an expression ends in `+ 1` or `- 2`, that term with its sign.
std::optional<int> lastTermOf(const Model& model, const Expr& expr) {
  return expr.kind == ExprKind::Sum ? model.numberOf({expr.range.end - 2, expr.range.end})
                                    : std::nullopt;
}

// `x - 1` shifted by 1 is `x`, not `x - 1 + 1`.
std::string shifted(const Editor& editor, const Expr& expr, int amount) {
  const Model& model = editor.model;
  if (const auto number = model.numberOf(expr.range)) return std::to_string(*number + amount);
  std::string rest = editor.operand(expr, ExprKind::Sum);
  if (const auto term = lastTermOf(model, expr)) {
    rest = model.text({expr.range.begin, expr.range.end - 2});
    amount += *term;
  }
  if (amount == 0) return rest;
  return editor.joined(rest, amount > 0 ? "+" : "-", std::to_string(std::abs(amount)));
}

Splice shift(const Editor& editor, const Expr& expr, int amount) {
  Splice splice = editor.model.splice(expr.range, shifted(editor, expr, amount));
  const Expr* group = editor.model.parent(expr, ExprKind::Group);
  if (editor.model.parent(expr, ExprKind::Product) != nullptr) {
    splice.text = '(' + splice.text + ')';
  } else if (group != nullptr && group->children.size() == 1 && expr.range.size() == 3 &&
             editor.code[group->range.begin] == "(" && lastTermOf(editor.model, expr) == -amount) {
    return editor.model.splice(group->range, splice.text);
  }
  return splice;
}

bool mayBeNumber(const Model& model, const Expr& expr) {
  const std::size_t last = expr.range.end - 1;
  switch (expr.kind) {
    case ExprKind::Sum:
    case ExprKind::Product: return model.code.find(expr.range, "[") != expr.range.begin;
    case ExprKind::Call:
      return isAmong(model.calleeOf(expr), "len size length int Number parseInt nextInt") ||
             (model.parent(expr, ExprKind::Call) != nullptr &&
              isAmong(model.calleeOf(model.exprs[expr.parent]), kPrinters));
    case ExprKind::Index: {
      const Variable* root = model.variableAt(expr.range.begin);
      return root == nullptr || root->type.empty() || root->type.starts_with("[") ||
             root->type.find("int") != std::string::npos;
    }
    case ExprKind::Member: return model.code[expr.range.end] != "(" && model.code[last - 1] != "::";
    case ExprKind::Unary: return model.code[expr.range.begin] == "+";
    default: {
      const Variable* variable = expr.range.size() == 1 ? model.variableAt(last) : nullptr;
      return variable != nullptr && variable->isNumber() && variable->token != last;
    }
  }
}

// What it costs to add `+ 1` or `- 1`, by where the value is used; nothing if it makes no sense.
std::optional<int> costOfShifting(const Model& model, const Expr& expr) {
  if (expr.parent == kNone) return std::nullopt;
  const Expr& parent = model.exprs[expr.parent];
  const bool isFirst = parent.range.begin == expr.range.begin;
  const std::string_view before = model.code[expr.range.begin - 1];
  const bool isPrinted = isAmong(model.calleeOf(parent), kPrinters) || before == "<<";
  if (isPrinted || before == "return") return isFirst ? std::nullopt : std::optional(32);
  switch (parent.kind) {
    case ExprKind::Comparison: {
      // `board[x][y] + 1 == 2` and `x + 1 < n` have plainer forms.
      const Expr& other = model.child(parent, isFirst ? 1 : 0);
      if (model.numberOf(other.range) || model.code.find(parent.range, "in is of") != kNone ||
          model.code.tokens()[other.range.begin].kind == TokenKind::String) {
        return std::nullopt;
      }
      return isFirst ? 38 : 28;
    }
    case ExprKind::Index: return isFirst ? std::nullopt : std::optional(28);
    case ExprKind::Call:
      if (isFirst) return std::nullopt;
      return isAmong(model.calleeOf(parent), "range Array") ? 24 : 34;
    case ExprKind::Product: return model.code[parent.range.begin] == "[" ? 24 : 46;
    case ExprKind::Assignment: return isFirst ? std::nullopt : std::optional(36);
    case ExprKind::Clause: return before == ":" ? std::optional(26) : std::nullopt;
    case ExprKind::Group: return 34;
    default: return std::nullopt;
  }
}

void shiftOne(Editor& editor, const Expr& expr) {
  const Model& model = editor.model;
  if (const auto term = lastTermOf(model, expr)) {
    if (std::abs(*term) == 1)
      editor.add(13, "off-by-one", expr.range, {shift(editor, expr, -*term)});
    return;
  }
  const std::optional<int> cost = costOfShifting(model, expr);
  if (!cost || !mayBeNumber(model, expr)) return;
  for (const int amount : {1, -1}) {
    editor.add(*cost, "off-by-one", expr.range, {shift(editor, expr, amount)});
  }
}

// A loop that gives up after N * N seconds, or at the last turn's.
void raiseBound(Editor& editor, const Expr& expr) {
  const Model& model = editor.model;
  const Statement& loop = model.statementAt(expr.range.begin);
  const std::size_t first = expr.range.begin;
  if (model.code[first - 1] == "=" && model.code[first + 1] == "*" &&
      model.code[first] == model.code[first + 2] && model.parent(expr, ExprKind::Assignment)) {
    return editor.replace(12, "too-small", expr.range, "100000");
  }
  if (!loop.isLoop() || expr.parent == kNone || model.numberOf(expr.range)) return;
  const Expr& parent = model.exprs[expr.parent];
  const bool isBound =
      isAmong(model.code[expr.range.begin - 1], "< <=") || model.calleeOf(parent) == "range";
  if (isBound && parent.children.size() > 1 && &model.exprs[parent.children.back()] == &expr &&
      model.effectsOf(loop.body).jumps) {
    editor.replace(expr.kind == ExprKind::Leaf ? 36 : 22, "too-small", expr.range, "100000");
  }
}

void wrapHeading(Editor& editor, const Expr& expr) {
  const Model& model = editor.model;
  const Syntax& code = editor.code;
  // (d - 1) % 4
  if (code[expr.range.end] == ")" && code[expr.range.end + 1] == "%" &&
      expr.kind == ExprKind::Sum && !model.is(Language::Python)) {
    const std::string modulus(code[expr.range.end + 2]);
    const Range whole{expr.range.begin - 1, expr.range.end + 3};
    const bool isPlain = lastTermOf(model, expr) == -1 && modulus == "4";
    editor.replaceIn(
        isPlain ? 3 : 14, "negative-modulo", whole, expr.range,
        isPlain ? shifted(editor, expr, 4) : editor.joined(model.text(expr), "+", modulus));
  }
  // d + 1 % 4
  if (expr.kind == ExprKind::Sum && code[expr.range.end - 2] == "%") {
    const Range sum{expr.range.begin, expr.range.end - 2};
    editor.replaceIn(4, "precedence", expr.range, sum, '(' + model.text(sum) + ')');
  }
  // d += 1, d++, d = d + 1
  const Variable* variable = model.variableAt(expr.range.begin);
  const Statement& statement = model.statementAt(expr.range.begin);
  if (variable == nullptr || !variable->isNumber() || expr.range != statement.header) return;
  const std::string name(variable->name);
  const std::string_view sign = code[expr.range.begin + 1];
  std::optional<int> step = model.numberOf({expr.range.begin + 2, expr.range.end});
  if (isAmong(sign, "++ --")) step = 1;
  if (sign == "=" && code[expr.range.begin + 2] == name && expr.range.size() == 5) {
    step = model.numberOf({expr.range.begin + 3, expr.range.end});
  } else if (!isAmong(sign, "++ -- += -=")) {
    return;
  }
  if (!step) return;
  const int turn = ((sign[0] == '-' ? -*step : *step) % 4 + 4) % 4;
  const std::string sum = '(' + editor.joined(name, "+", std::to_string(turn)) + ')';
  editor.replace(20, "no-wrap", expr.range, name + " = " + editor.joined(sum, "%", "4"));
}

void wrapIndex(Editor& editor, const Expr& expr) {
  const Expr* index = editor.model.parent(expr, ExprKind::Index);
  if (index != nullptr && index->range.begin != expr.range.begin &&
      editor.code[index->range.end] != "=" && editor.model.mayRepeat(expr.range.begin) &&
      mayBeNumber(editor.model, expr) && editor.model.child(*index, 0).kind == ExprKind::Leaf) {
    editor.replace(42, "no-wrap", expr.range,
                   editor.joined(editor.operand(expr, ExprKind::Unary), "%", "4"));
  }
}

void swap(Editor& editor, int cost, Range subject, Range a, Range b) {
  const Model& model = editor.model;
  if (model.text(a) == model.text(b)) return;
  editor.add(cost, "order", subject,
             {model.splice(a, model.text(b)), model.splice(b, model.text(a))});
}

const Expr& exprOf(const Model& model, Range range) {
  return *std::find_if(model.exprs.begin(), model.exprs.end(),
                       [&](const Expr& expr) { return expr.range == range; });
}

void changeCell(Editor& editor, const CellUse& cell) {
  const Model& model = editor.model;
  swap(editor, 17, cell.whole->range, cell.row, cell.col);
  const Variable* declared = model.variableAt(cell.row.begin);
  const bool isTarget =
      editor.code[cell.whole->range.end] == "=" && cell.whole->kind != ExprKind::Index;
  if (isTarget || (declared != nullptr && declared->token == cell.row.begin)) return;
  const Expr& row = exprOf(model, cell.row);
  const Expr& col = exprOf(model, cell.col);
  const auto isNumeric = [&](const Expr& it) {
    return model.numberOf(it.range) || mayBeNumber(model, it);
  };
  if (!isNumeric(row) || !isNumeric(col)) return;
  const bool isSize =
      editor.code[cell.whole->range.begin - 1] == "new" && cell.whole->kind == ExprKind::Index;
  for (const int amount : {1, -1}) {
    const bool isShorter = lastTermOf(model, row) == -amount || model.numberOf(row.range);
    editor.add(isShorter                          ? 12
               : model.mayRepeat(row.range.begin) ? 17
                                                  : 15,
               isSize && amount > 0 ? "too-small" : "cell-off-by-one", cell.whole->range,
               {shift(editor, row, amount), shift(editor, col, amount)});
  }
  for (const CellUse& other : model.cells) {
    if (model.text(other.row) == model.text(cell.row) || model.numberOf(other.row) ||
        model.numberOf(other.col) || model.text(other.row) == model.text(other.col) ||
        !model.isVisibleAt(other.row, cell.row.begin) ||
        !model.isVisibleAt(other.col, cell.row.begin)) {
      continue;
    }
    const bool isSibling = areSiblings(model.text(other.row), model.text(cell.row));
    editor.add(isSibling ? 26 : 42, "other-cell", cell.whole->range,
               {model.splice(cell.row, model.text(other.row)),
                model.splice(cell.col, model.text(other.col))});
  }
}

bool isDirectionTable(const Model& model, const Expr& expr) {
  const bool isListed = expr.kind == ExprKind::Group || model.code[expr.range.end - 1] == "}";
  const std::size_t items = expr.children.size() - (expr.kind == ExprKind::Call ? 1 : 0);
  return isListed && (expr.kind == ExprKind::Group || expr.kind == ExprKind::Call) &&
         (items == 4 || items == 5);
}

// Two entries of a table change places: in it alone, or also in its twin, as in `dx` and `dy`.
void reorderTable(Editor& editor, const Expr& table, const Expr* twin) {
  const Model& model = editor.model;
  const auto entry = [&](const Expr& of, std::size_t fromEnd) {
    const Expr& item = model.child(of, of.children.size() - 1 - fromEnd);
    // Of `'U': 0` only the value moves.
    const bool isKeyed = item.kind == ExprKind::Clause && item.children.size() == 2;
    return isKeyed ? model.child(item, 1).range : item.range;
  };
  const auto exchange = [&](std::vector<Splice>& splices, Range a, Range b) {
    splices.push_back(model.splice(a, model.text(b)));
    splices.push_back(model.splice(b, model.text(a)));
  };
  std::vector<Splice> tables;
  for (std::size_t i = 0; i < 4; ++i) {
    if (twin != nullptr) exchange(tables, entry(table, i), entry(*twin, i));
    for (std::size_t j = i + 1; j < 4; ++j) {
      std::vector<Splice> splices;
      exchange(splices, entry(table, i), entry(table, j));
      if (splices[0].text != splices[1].text) editor.add(15, "table", table.range, splices);
      if (twin == nullptr) continue;
      exchange(splices, entry(*twin, i), entry(*twin, j));
      editor.add(19, "table", table.range, splices);
    }
  }
  if (twin != nullptr) editor.add(21, "table", table.range, tables);
}

}  // namespace

void shiftValues(Editor& editor) {
  const Model& model = editor.model;
  const Expr* lastTable = nullptr;
  for (const Expr& expr : model.exprs) {
    shiftOne(editor, expr);
    raiseBound(editor, expr);
    // `while (--steps)`
    if (expr.range.size() == 2 && isAmong(model.code[expr.range.begin], "++ --") &&
        model.statementAt(expr.range.begin).header != expr.range) {
      swap(editor, 20, expr.range, {expr.range.begin, expr.range.begin + 1},
           {expr.range.begin + 1, expr.range.end});
      editor.edits.back().reason.code = "fix.off-by-one";
    }
    wrapHeading(editor, expr);
    wrapIndex(editor, expr);
    if (expr.kind == ExprKind::Clause && expr.children.size() == 3) {
      const Range first = model.child(expr, model.is(Language::Python) ? 0 : 1).range;
      swap(editor, 18, expr.range, first, model.child(expr, 2).range);
    }
    if (!isDirectionTable(model, expr)) continue;
    reorderTable(editor, expr, nullptr);
    if (lastTable != nullptr && lastTable->range.end < expr.range.begin &&
        lastTable->range.end + 12 > expr.range.begin) {
      reorderTable(editor, *lastTable, &expr);
    }
    lastTable = &expr;
  }
  for (const CellUse& cell : model.cells) changeCell(editor, cell);
}

}  // namespace snakescope::repair
