// Tests that lack a part, have one too many, or read something that may not be there.
#include <algorithm>
#include <array>

#include "../model/tails.hpp"
#include "editor.hpp"

namespace snakescope::repair {
namespace {

std::string andOf(const Model& model) { return model.word(" and ", " && "); }
std::string orOf(const Model& model) { return model.word(" or ", " || "); }

// The names that count a loop's rounds, as `L` in `i < L`.
std::vector<const Variable*> countsAt(const Model& model, std::size_t token) {
  std::vector<const Variable*> counts;
  for (const Statement& loop : model.code.statements()) {
    const Range bound = model.is(Language::Python) ? loop.header : loop.test;
    for (std::size_t at = bound.begin + 1; loop.kind == StatementKind::For && at < bound.end;
         ++at) {
      const Variable* count = model.lookUp(model.code[at], token);
      if (count != nullptr && count->isNumber() && isAmong(model.code[at - 1], "< <= (")) {
        counts.push_back(count);
      }
    }
  }
  return counts;
}

// The conditions under which `access`, such as `turns[i]` or `turns.front()`, is safe.
std::vector<std::string> guardsFor(const Model& model, const Expr& access) {
  const bool isEnd = isAmong(model.calleeOf(access),
                             "front back top peek peekFirst getFirst poll pollFirst popleft pop "
                             "pop_front shift");
  const bool isKeyed = (access.kind == ExprKind::Index || model.calleeOf(access) == "get") &&
                       access.children.size() == 2;
  if (!isEnd && !isKeyed) return {};
  Range holder = model.child(access, 0).range;
  if (access.kind == ExprKind::Call) holder.end -= std::min<std::size_t>(2, holder.size());
  const Variable* variable = holder.empty() ? nullptr : model.variableAt(holder.begin);
  if (variable == nullptr || model.code[holder.end - 1] == "]") return {};
  const std::string name = model.text(holder);
  const bool isArray = variable->type.ends_with("[]");
  const std::string size = model.is(Language::Python) ? "len(" + name + ')'
                           : !isArray                 ? name + ".size()"
                                                      : name + ".length";
  const bool hasSize = !isArray || !source::isCOrCpp(model.code.language());
  if (isEnd || model.numberOf(model.child(access, 1).range)) {
    if (model.is(Language::Python)) return {name};
    if (!hasSize) return {};
    return {isArray ? size + " > 0"
                    : '!' + name + (model.is(Language::Cpp) ? ".empty()" : ".isEmpty()")};
  }
  const std::string key = model.text(model.child(access, 1));
  if (variable->type.find("Map") != std::string::npos) return {name + ".containsKey(" + key + ')'};
  std::vector<std::string> guards;
  if (hasSize) guards.push_back(key + " < " + size);
  if (model.is(Language::Python)) guards.push_back(key + " in " + name);
  if (model.is(Language::Java) && variable->type == "String[]") {
    guards.push_back(model.text(access) + " != null");
  }
  for (const Variable* count : countsAt(model, access.range.begin)) {
    if (!hasSize || model.is(Language::Java))
      guards.push_back(key + " < " + std::string(count->name));
  }
  return guards;
}

// `i < 1 && turns[i]` has a guard, but with the wrong bound.
void replaceGuards(Editor& editor, const Expr& guarded, const std::string& guard) {
  const Expr* chain = editor.model.parent(guarded, ExprKind::And);
  for (std::size_t index = 0; chain != nullptr && index < chain->children.size(); ++index) {
    const Expr& part = editor.model.child(*chain, index);
    if (part.kind == ExprKind::Comparison && part.range.begin < guarded.range.begin &&
        guard.starts_with(editor.model.text(editor.model.child(part, 0)) + " < ")) {
      editor.replace(21, "wrong-bound", part.range, guard);
    }
  }
}

void guardAccesses(Editor& editor, const Expr& root, const Statement& statement) {
  const Model& model = editor.model;
  for (const Expr& access : model.exprs) {
    if (!root.range.holds(access.range.begin)) continue;
    for (const std::string& guard : guardsFor(model, access)) {
      if (root.range == statement.test) {
        // Before the part that reads it, which may follow other guards.
        const Expr* part = &access;
        while (part != &root && model.parent(*part, ExprKind::And) == nullptr) {
          part = &model.exprs[part->parent];
        }
        editor.replaceIn(16, "unguarded", access.range, part->range,
                         guard + andOf(model) + editor.operand(*part, ExprKind::And));
        replaceGuards(editor, *part, guard);
      } else if (root.range == statement.header && !model.declares(statement) &&
                 editor.code.tokens()[root.range.begin].startsLine) {
        const std::string header =
            model.is(Language::Python) ? "if " + guard : "if (" + guard + ')';
        const std::string wrapped =
            editor.layout.branch(header, editor.layout.lifted(statement.all));
        editor.add(access.kind == ExprKind::Call ? 32 : 40, "unguarded", access.range,
                   {editor.layout.replacement(statement.all, wrapped)});
      }
    }
  }
}

// For the rule set in which the tail's cell is safe.
void spareTail(Editor& editor, const Expr& test) {
  const Model& model = editor.model;
  if (const std::size_t in = editor.code.find(test.range, "in"); in != kNone) {
    const Expr& body = model.exprs[test.children.back()];
    for (const char* slice : {")[1:]", ")[:-1]"}) {
      if (body.range.size() > 1) break;
      editor.replaceIn(26, "whole-body", test.range, body.range,
                       "list(" + model.text(body) + slice);
    }
    // And for the rule set in which it is not.
    if (body.kind == ExprKind::Index && model.child(body, 1).kind == ExprKind::Clause) {
      editor.replaceIn(18, "part-of-body", test.range, body.range,
                       model.text(model.child(body, 0)));
    }
  }
  const auto head = std::find_if(model.cells.begin(), model.cells.end(), [&](const CellUse& cell) {
    return test.range.holds(cell.row.begin);
  });
  if (head == model.cells.end()) return;
  const std::string own = model.text(test);
  // The test is either for a collision or for a free cell.
  const auto spare = [&](const std::string& isTail) {
    const auto within = [&](ExprKind chain, const std::string& text) {
      return model.parent(test, chain) == nullptr ? text : '(' + text + ')';
    };
    editor.replace(
        30, "tail-cell", test.range,
        within(ExprKind::Or, own + andOf(model) + model.word("not (", "!(") + isTail + ')'));
    editor.replace(32, "tail-cell", test.range,
                   within(ExprKind::And, own + orOf(model) + '(' + isTail + ')'));
  };
  for (const NamedCell& tail : tailsOf(model)) {
    const auto isVisible = [&](Range range) { return model.isVisibleAt(range, test.range.begin); };
    if (!std::all_of(tail.borrowed.begin(), tail.borrowed.end(), isVisible)) continue;
    spare(model.text(head->row) + " == " + tail.row + andOf(model) + model.text(head->col) +
          " == " + tail.col);
  }
}

void changeChain(Editor& editor, const Expr& chain) {
  const Model& model = editor.model;
  const bool isOr = chain.kind == ExprKind::Or;
  const std::string joint = isOr ? orOf(model) : andOf(model);
  const Expr& last = model.exprs[chain.children.back()];
  for (std::size_t index = 0; index < chain.children.size(); ++index) {
    const Expr& part = model.child(chain, index);
    const Range withJoint = &part == &last ? Range{part.range.begin - 1, part.range.end}
                                           : Range{part.range.begin, part.range.end + 1};
    Splice removal = model.splice(withJoint, "");
    if (&part == &last) {
      removal.begin = editor.code.tokens()[withJoint.begin - 1].end();
    } else {
      removal.end = editor.code.tokens()[withJoint.end].offset;
    }
    editor.add(36, "needless-test", part.range, {removal});
    // A cell is read only after it is known to be on the board.
    if (&part != &last && editor.code.find(part.range, "[ .") != kNone) {
      editor.add(14, "tested-early", part.range,
                 {removal, model.splice(last.range, model.text(last) + joint + model.text(part))});
    }
  }
}

// A wall that is tested for one coordinate and not for the other, or a body that is not tested.
void extendTest(Editor& editor, const Expr& test) {
  const Model& model = editor.model;
  const auto extend = [&](int cost, const std::string& part, bool isOr) {
    if (model.text(test).find(part) != std::string::npos) return;
    editor.replace(cost, "incomplete-test", test.range,
                   editor.operand(test, isOr ? ExprKind::Or : ExprKind::And) +
                       (isOr ? orOf(model) : andOf(model)) + part);
  };
  const bool isChain = test.kind == ExprKind::Or || test.kind == ExprKind::And;
  for (const CellUse& cell : model.cells) {
    const std::array names{model.text(cell.row), model.text(cell.col)};
    if (cell.row.size() != 1 || cell.col.size() != 1 || model.numberOf(cell.row) ||
        model.numberOf(cell.col) || model.text(test).find(names[0]) == std::string::npos ||
        !model.isVisibleAt(cell.whole->range, test.range.begin)) {
      continue;
    }
    for (std::size_t index = 0; isChain && index < test.children.size(); ++index) {
      const Expr& part = model.child(test, index);
      for (std::size_t side = 0; side < 2 && part.kind == ExprKind::Comparison; ++side) {
        const std::size_t own = editor.code.find(part.range, names[side]);
        if (own == kNone) continue;
        extend(20,
               model.text({part.range.begin, own}) + (own > part.range.begin ? " " : "") +
                   names[1 - side] + (own + 1 < part.range.end ? " " : "") +
                   model.text({own + 1, part.range.end}),
               test.kind == ExprKind::Or);
      }
    }
    const Expr* write = model.parent(*cell.whole, ExprKind::Assignment);
    if (write == nullptr || cell.whole->kind != ExprKind::Index || write->children.size() != 2 ||
        write->range.begin != cell.whole->range.begin || !model.mayRepeat(write->range.begin)) {
      continue;
    }
    const std::string value = model.text(model.child(*write, 1));
    extend(28, model.text(*cell.whole) + " == " + value, true);
    extend(30, model.text(*cell.whole) + " != " + value, false);
  }
}

void negate(Editor& editor, const Expr& expr, const Statement& statement) {
  const Model& model = editor.model;
  if (expr.kind == ExprKind::Unary && isAmong(editor.code[expr.range.begin], "not !")) {
    editor.replace(24, "reversed", expr.range, model.text(model.child(expr, 0)));
    // `not a and b` for `not (a and b)`
    const Expr* chain = model.parent(expr, ExprKind::And);
    if (chain == nullptr) chain = model.parent(expr, ExprKind::Or);
    if (chain == nullptr || chain->range.begin != expr.range.begin) return;
    const Range rest{expr.range.begin + 1, chain->range.end};
    editor.replaceIn(12, "negates-part", chain->range, rest, '(' + model.text(rest) + ')');
  } else if (expr.kind == ExprKind::Comparison) {
    const std::size_t in = editor.code.find(expr.range, "in");
    if (in == kNone || editor.code[expr.range.begin - 1] == "for") return;
    const bool isNegated = editor.code[in - 1] == "not";
    editor.replaceIn(22, "reversed", expr.range, {isNegated ? in - 1 : in, in + 1},
                     isNegated ? "in" : "not in");
  } else if (expr.kind > ExprKind::Group && statement.test.holds(expr.range.begin) &&
             (expr.range == statement.test || model.exprs[expr.parent].kind == ExprKind::Or ||
              model.exprs[expr.parent].kind == ExprKind::And)) {
    editor.replace(26, "reversed", expr.range, model.word("not ", "!") + model.text(expr));
  }
}

}  // namespace

void changeConditions(Editor& editor) {
  const Model& model = editor.model;
  for (const Expr& expr : model.exprs) {
    const Statement& statement = model.statementAt(expr.range.begin);
    if (!model.mayRepeat(expr.range.begin) && !statement.isLoop()) continue;
    const bool isChain = expr.kind == ExprKind::Or || expr.kind == ExprKind::And;
    const bool isTest = statement.test.holds(expr.range.begin);
    if (expr.parent == kNone) guardAccesses(editor, expr, statement);
    if (isChain) changeChain(editor, expr);
    if (isChain || (isTest && expr.parent == kNone)) extendTest(editor, expr);
    const bool isPart = expr.parent == kNone || model.parent(expr, ExprKind::Or) != nullptr ||
                        model.parent(expr, ExprKind::And) != nullptr;
    if (isTest && !isChain && (isPart || expr.kind == ExprKind::Comparison))
      spareTail(editor, expr);
    negate(editor, expr, statement);
  }
}

}  // namespace snakescope::repair
