// What reads as meant, and in that language means something else.
#include <algorithm>

#include "editor.hpp"

namespace snakescope::repair {
namespace {

bool isText(const Model& model, const Expr& expr) {
  const Variable* variable = expr.range.size() == 1 ? model.variableAt(expr.range.begin) : nullptr;
  return model.code[expr.range.begin].starts_with('"') ||
         (variable != nullptr && variable->type == "String");
}

// What was read is text until it is converted, and never equals a number.
void convertText(Editor& editor, const Expr& expr) {
  const Model& model = editor.model;
  if (expr.parent == kNone || expr.kind < ExprKind::Index || model.numberOf(expr.range)) return;
  const Expr& parent = model.exprs[expr.parent];
  const Variable* variable = model.variableAt(expr.range.begin);
  const bool isRead = isAmong(model.calleeOf(expr), "input readline shift");
  const bool isValue = isRead || (variable != nullptr && expr.kind != ExprKind::Call &&
                                  (variable->isNumber() || expr.kind == ExprKind::Index));
  const bool isTarget = parent.range.begin == expr.range.begin &&
                        parent.kind != ExprKind::Comparison && parent.kind != ExprKind::Sum;
  if (!isValue || isTarget || (variable != nullptr && variable->token == expr.range.begin) ||
      isAmong(model.calleeOf(parent), "int Number parseInt len")) {
    return;
  }
  const bool isLikely =
      isRead || (expr.kind == ExprKind::Index && parent.kind == ExprKind::Comparison);
  editor.replace(isLikely ? 14 : 27, "text", expr.range,
                 model.word("int(", "Number(") + model.text(expr) + ')');
}

void avoidPythonTraps(Editor& editor, const Expr& expr) {
  const Model& model = editor.model;
  const Syntax& code = editor.code;
  const Range range = expr.range;
  convertText(editor, expr);
  if (expr.kind == ExprKind::Product && code[range.begin] == "[" && code[range.begin + 1] == "[") {
    const Range row{range.begin + 1, model.child(expr, 0).range.end - 1};
    const Expr& count = model.child(expr, 1);
    const std::string rows =
        model.text(count.kind == ExprKind::Group ? model.child(count, 0) : count);
    editor.replace(1, "shared-rows", range,
                   '[' + model.text(row) + " for _ in range(" + rows + ")]");
  }
  if (expr.kind == ExprKind::Group && expr.children.size() == 2 && code[range.begin] != "{") {
    const bool isList = code[range.begin] == "[";
    editor.replace(
        22, "list-or-tuple", range,
        (isList ? '(' : '[') + model.text({range.begin + 1, range.end - 1}) + (isList ? ')' : ']'));
  }
  if (isAmong(model.calleeOf(expr), "list tuple") && code[range.begin + 2] == "map") {
    editor.replaceIn(22, "list-or-tuple", range, {range.begin, range.begin + 1},
                     code[range.begin] == "list" ? "tuple" : "list");
  }
  // deque((0, 0)) holds two numbers, not one cell.
  if (model.calleeOf(expr) == "deque" && expr.children.size() == 2 &&
      model.child(expr, 1).children.size() == 2) {
    editor.replaceIn(6, "two-items", range, model.child(expr, 1).range,
                     '[' + model.text(model.child(expr, 1)) + ']');
  }
  // The same list, stored at each second and changed in the next.
  if (isAmong(model.calleeOf(expr), "append appendleft") && expr.children.size() == 2) {
    const Expr& item = model.child(expr, 1);
    const Variable* list = item.range.size() == 1 ? model.variableAt(item.range.begin) : nullptr;
    if (list != nullptr && !list->isNumber())
      editor.replace(20, "same-list", item.range, model.text(item) + "[:]");
  }
  if (expr.kind == ExprKind::Member && isAmong(code[range.end - 1], "pop popleft split") &&
      code[range.end] != "(") {
    editor.replace(2, "not-called", range, model.text(expr) + "()");
  }
  if (range.size() == 1 && code.tokens()[range.begin].kind == TokenKind::Number &&
      code[range.begin].find('e') != std::string_view::npos) {
    editor.replace(10, "float", range, "int(" + model.text(expr) + ')');
  }
  if (code[range.begin + 1] == "is" && expr.kind == ExprKind::Comparison && range.size() == 3) {
    editor.replaceIn(12, "identity", range, {range.begin + 1, range.begin + 2}, "==");
  }
}

void avoidPythonFunctionTraps(Editor& editor, const Block& block) {
  const Model& model = editor.model;
  const Statement& function = *block.owner;
  if (function.kind != StatementKind::Function) return;
  const Effects effects = model.effectsOf(function.body);
  for (const Variable& global : model.variables) {
    const bool isAssigned = std::find(effects.writes.begin(), effects.writes.end(), global.name) !=
                            effects.writes.end();
    const Variable* seen = model.lookUp(global.name, function.body.begin);
    if (global.scope.size() < editor.code.tokens().size() || !isAssigned || !global.isNumber() ||
        function.header.holds(seen->token)) {
      continue;
    }
    const std::string name(global.name);
    editor.insert(12, {"fix.not-global", {name}}, block, 0, "global " + name);
    // `d = 0`, put there to get rid of an UnboundLocalError.
    if (const Range first = model.statementAt(seen->token).header;
        seen != &global && first.size() == 3 && model.numberOf({first.begin + 2, first.end})) {
      editor.replaceIn(14, "not-global", {seen->token, seen->token + 1}, first, "global " + name);
    }
  }
  const std::string_view name = editor.code[function.header.begin + 1];
  if (!effects.mentions(name)) return;
  const Block& file = editor.blocks.front();
  for (std::size_t gap = 0; gap < file.units.size(); ++gap) {
    if (file.units[gap].first != &function) continue;
    editor.insert(10, {"fix.recursion", {std::string(name)}}, file, gap,
                  "import sys\nsys.setrecursionlimit(10 ** 5)");
  }
}

void avoidJavaScriptTraps(Editor& editor, const Expr& expr) {
  const Model& model = editor.model;
  convertText(editor, expr);
  if (model.calleeOf(expr) == "split" && editor.code[expr.range.end] != ".") {
    editor.replace(12, "text", expr.range, model.text(expr) + ".map(Number)");
  }
  if (expr.children.size() != 2 || expr.kind != ExprKind::Call) return;
  const Expr& argument = model.child(expr, 1);
  const Range call{model.child(expr, 0).range.end - 1, expr.range.end};
  if (const std::string separator = model.text(argument);
      model.calleeOf(expr) == "split" && separator.find("\\n") != std::string::npos) {
    editor.replace(12, "not-trimmed", call, "trim()." + model.text(call));
    if (separator.substr(1).starts_with("\\r")) {
      editor.replace(2, "windows-lines", argument.range, R"(/\r?\n/)");
    }
  }
  if (model.calleeOf(expr) == "fill" && argument.kind != ExprKind::Leaf &&
      !model.numberOf(argument.range)) {
    editor.replaceIn(1, "shared-rows", expr.range, call,
                     "fill().map(() => " + model.text(argument) + ')');
  }
  if (model.calleeOf(expr) == "includes" && argument.kind == ExprKind::Group &&
      argument.children.size() == 2) {
    editor.replaceIn(2, "identity", expr.range, call,
                     "some((cell) => cell[0] === " + model.text(model.child(argument, 0)) +
                         " && cell[1] === " + model.text(model.child(argument, 1)) + ')');
  }
  const Variable* list =
      argument.range.size() == 1 ? model.variableAt(argument.range.begin) : nullptr;
  if (isAmong(model.calleeOf(expr), "push unshift") && list != nullptr && !list->isNumber()) {
    editor.replace(20, "same-list", argument.range, "[..." + model.text(argument) + ']');
  }
}

void avoidJavaTraps(Editor& editor, const Expr& expr) {
  const Model& model = editor.model;
  if (expr.kind == ExprKind::Comparison && expr.children.size() == 2) {
    const Expr& left = model.child(expr, 0);
    const Expr& right = model.child(expr, 1);
    const std::string_view sign = editor.code[left.range.end];
    const bool isObjects = isText(model, left) || isText(model, right);
    if (isAmong(sign, "== !=") &&
        (isObjects || (left.kind == ExprKind::Call && right.kind == ExprKind::Call))) {
      editor.replace(
          isObjects ? 1 : 24, "identity", expr.range,
          (sign == "!=" ? "!" : "") + model.text(left) + ".equals(" + model.text(right) + ')');
    }
  }
  // A String never equals a char.
  if (model.calleeOf(expr) == "equals" && expr.children.size() == 2) {
    std::string letter = model.text(model.child(expr, 1));
    if (letter.size() != 3 || !isAmong(letter.substr(0, 1), "' \"")) return;
    letter.front() = letter.back() = letter.front() == '"' ? '\'' : '"';
    editor.replaceIn(letter.front() == '"' ? 4 : 24, "letter-type", expr.range,
                     model.child(expr, 1).range, letter);
  }
  if (isAmong(model.calleeOf(expr), "write print println") && expr.children.size() == 2) {
    const Variable* writer = model.variableAt(expr.range.begin);
    const Statement& statement = model.statementAt(expr.range.begin);
    if (writer == nullptr || expr.range != statement.header) return;
    const Expr& value = model.child(expr, 1);
    editor.replaceIn(8, "writes-code", expr.range, value.range,
                     "String.valueOf(" + model.text(value) + ')');
    for (const Block& block : editor.blocks) {
      for (std::size_t index = 0; index < block.units.size(); ++index) {
        if (block.units[index].first != &statement) continue;
        const std::string name(writer->name);
        editor.insert(6, {"fix.not-flushed", {name}}, block, index + 1, name + ".flush();");
      }
    }
  }
}

// A collection looks for an object by `equals`, which by default tells only the very same one.
void addEquals(Editor& editor, const Statement& type) {
  const Model& model = editor.model;
  const std::size_t keyword = editor.code.find(type.header, "class");
  if (keyword == kNone || !type.hasBraces || editor.code.find(type.body, "main") != kNone) return;
  const std::string name(editor.code[keyword + 1]);
  std::string same;
  std::string hash;
  Block members{&type};
  for (const std::size_t index : type.children) {
    members.units.push_back({&editor.code.statements()[index], &editor.code.statements()[index]});
  }
  for (const Variable& field : model.variables) {
    if (!field.isField || field.scope != type.all || field.type != "int") continue;
    const std::string own(field.name);
    same.append(" && ((").append(name).append(") o).").append(own).append(" == ").append(own);
    if (!hash.empty()) hash.insert(0, "31 * (").append(") + ");
    hash += own;
  }
  if (same.empty()) return;
  std::string text;
  if (editor.code.find(type.body, "equals") == kNone) {
    text = editor.layout.branch("public boolean equals(Object o)",
                                "return o instanceof " + name + same + ';');
    editor.insert(8, {"fix.no-equals", {name, std::string("equals")}}, members,
                  members.units.size(), text);
    text += '\n';
  }
  if (editor.code.find(type.body, "hashCode") != kNone) return;
  editor.insert(9, {"fix.no-equals", {name, std::string(text.empty() ? "hashCode" : "equals")}},
                members, members.units.size(),
                text + editor.layout.branch("public int hashCode()", "return " + hash + ';'));
}

void avoidCTraps(Editor& editor, const Expr& expr) {
  const Model& model = editor.model;
  if (!isAmong(model.calleeOf(expr), "scanf scanf_s") || expr.children.size() < 2) return;
  const Range format = model.child(expr, 1).range;
  std::string spaced = model.text(format);
  if (const std::size_t at = spaced.find("%c"); at != std::string::npos && spaced[at - 1] != ' ') {
    editor.replace(1, "reads-space", format, spaced.insert(at, " "));
  }
  for (std::size_t index = 2; index < expr.children.size(); ++index) {
    const Expr& target = model.child(expr, index);
    if (target.kind == ExprKind::Unary) continue;
    editor.replace(spaced.find("%s") == std::string::npos ? 1 : 20, "no-address", target.range,
                   '&' + model.text(target));
  }
}

// `solve()`, whose answer is returned to nobody.
void printResult(Editor& editor, const Expr& call) {
  const Model& model = editor.model;
  const bool isScript = model.is(Language::Python) || model.is(Language::JavaScript);
  if (!isScript || call.kind != ExprKind::Call || model.mayRepeat(call.range.begin) ||
      call.range != model.statementAt(call.range.begin).header ||
      model.child(call, 0).range.size() != 1 || isAmong(model.calleeOf(call), kPrinters)) {
    return;
  }
  editor.replace(16, "not-printed", call.range,
                 model.word("print(", "console.log(") + model.text(call) + ')');
}

}  // namespace

void avoidTraps(Editor& editor) {
  const Model& model = editor.model;
  for (const Expr& expr : model.exprs) {
    printResult(editor, expr);
    switch (editor.code.language()) {
      case Language::Python: avoidPythonTraps(editor, expr); break;
      case Language::JavaScript: avoidJavaScriptTraps(editor, expr); break;
      case Language::Java: avoidJavaTraps(editor, expr); break;
      default: avoidCTraps(editor, expr);
    }
  }
  for (const Block& block : editor.blocks) {
    if (model.is(Language::Python)) avoidPythonFunctionTraps(editor, block);
  }
  for (const Statement& statement : editor.code.statements()) {
    if (model.is(Language::Java) && statement.kind == StatementKind::Class)
      addEquals(editor, statement);
    // `if (hit);` tests and does nothing.
    const bool isEmptied =
        statement.kind == StatementKind::If && editor.code.textOf(statement.body) == ";";
    if (isEmptied && !statement.hasBraces) {
      editor.replaceIn(1, "empty-if", statement.all, {statement.body.begin - 1, statement.body.end},
                       ")");
    }
  }
}

}  // namespace snakescope::repair
