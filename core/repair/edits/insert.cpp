// Statements that are missing. Each is made from the student's own: a copy, perhaps for another
// cell or value, or the usual companion of one that is there.
#include <algorithm>
#include <set>

#include "../model/tails.hpp"
#include "placer.hpp"

namespace snakescope::repair {
namespace {

constexpr std::string_view kAppenders =
    "append appendleft add addFirst addLast offer offerFirst offerLast push push_back push_front "
    "emplace emplace_back emplace_front unshift insert put";

class Inserter {
 public:
  explicit Inserter(Editor& editor) : editor_(editor), model_(editor.model), code_(editor.code) {}

  void run() {
    for (const CellUse& cell : model_.cells) {
      markCells(cell);
      appendStart(cell);
    }
    for (const Expr& expr : model_.exprs) {
      if (expr.range == model_.statementAt(expr.range.begin).header) copy(expr);
      takeFront(expr);
      changeSearched(expr);
      appendLastTurn(expr);
    }
    for (const Variable& variable : model_.variables) advance(variable);
    followHead();
  }

 private:
  // The values that the program stores in a grid or looks for there.
  [[nodiscard]] std::set<std::string> valuesOf(const std::string& grid) const {
    std::set<std::string> values;
    for (const CellUse& cell : model_.cells) {
      const std::size_t sign = cell.whole->range.end;
      if (gridOf(cell) != grid || !isAmong(code_[sign], "= == === != !==")) continue;
      const Expr& value = model_.exprs[model_.exprs[cell.whole->parent].children.back()];
      if (value.range.size() <= 2) values.insert(model_.text(value));
    }
    for (const std::string& value : std::set(values)) {
      if (value == "true" || value == "True") values.insert(model_.word("False", "false"));
      if (value.find_first_not_of("-0123456789") == std::string::npos) values.insert("0");
    }
    return values;
  }

  [[nodiscard]] std::string gridOf(const CellUse& cell) const {
    if (cell.whole->kind != ExprKind::Index) return "";
    return model_.text({cell.whole->range.begin, cell.row.begin - 1});
  }

  void markCells(const CellUse& written) {
    const std::string grid = gridOf(written);
    const Variable* variable = model_.variableAt(written.whole->range.begin);
    if (grid.empty() || code_[written.whole->range.end] != "=" || variable == nullptr ||
        !grids_.insert(grid).second) {
      return;
    }
    const Range name{written.whole->range.begin, written.row.begin - 1};
    const auto cellAt = [&](const std::string& row, const std::string& col) {
      return grid + '[' + row + "][" + col + ']';
    };
    for (const std::string& value : valuesOf(grid)) {
      const auto mark = [&](const std::string& row, const std::string& col) {
        return cellAt(row, col).append(" = ").append(value);
      };
      for (const char* start : {"0", "1"}) {
        place({mark(start, start), {name}, variable->name, When::BeforeGame, 8, "mark-start"});
      }
      for (NamedCell& tail : tailsOf(model_)) {
        if (!isAmong(value, "0 false False")) break;
        tail.borrowed.push_back(name);
        place({mark(tail.row, tail.col), tail.borrowed, variable->name, When::InGame, 24,
               "mark-cell"});
      }
      for (const CellUse& cell : model_.cells) {
        if (model_.numberOf(cell.row) || model_.numberOf(cell.col) ||
            model_.text(cell.row) == model_.text(cell.col) || !model_.mayRepeat(cell.row.begin) ||
            (code_.find(cell.row, "+ -") != kNone && gridOf(cell).empty())) {
          continue;
        }
        place({mark(model_.text(cell.row), model_.text(cell.col)),
               {name, cell.row, cell.col},
               variable->name,
               When::InGame,
               gridOf(cell).empty() ? 30 : 26,
               "mark-cell"});
      }
    }
  }

  [[nodiscard]] const Expr* appendAround(const Expr& expr) const {
    const Expr* root = &expr;
    while (root->parent != kNone) root = &model_.exprs[root->parent];
    const bool isStatement = root->range == model_.statementAt(root->range.begin).header;
    return isStatement && isAmong(model_.calleeOf(*root), kAppenders) ? root : nullptr;
  }

  [[nodiscard]] std::string with(const Expr& expr, std::vector<Splice> splices) const {
    const std::size_t begin = code_.tokens()[expr.range.begin].offset;
    for (Splice& splice : splices) {
      splice.begin -= begin;
      splice.end -= begin;
    }
    return spliced(code_.textOf(expr.range), splices);
  }

  // `body.append((nx, ny))` for the starting cell, or for the head where it is only the tail's.
  void appendStart(const CellUse& cell) {
    const Expr* call = appendAround(*cell.whole);
    if (call == nullptr) return;
    const Range holder = model_.child(*call, 0).range;
    const auto append = [&](const std::string& row, const std::string& col) {
      return with(*call, {model_.splice(cell.row, row), model_.splice(cell.col, col)});
    };
    // A second starting cell would only make up for a tail that leaves too early.
    const bool hasStart =
        std::any_of(model_.cells.begin(), model_.cells.end(), [&](const auto& it) {
          const Statement& statement = model_.statementAt(it.row.begin);
          return code_.loopAround(code_.statementOf(it.row.begin)) == kNone &&
                 model_.effectsOf(statement.header).mentions(code_[holder.begin]) &&
                 (model_.numberOf(it.row) || !model_.mayRepeat(it.row.begin));
        });
    for (const char* start : {"0", "1"}) {
      if (hasStart) break;
      place(
          {append(start, start), {holder}, code_[holder.begin], When::BeforeGame, 14, "add-start"});
    }
    for (const CellUse& other : model_.cells) {
      if (other.whole->kind != ExprKind::Index || other.row.size() > 1 || other.col.size() > 1 ||
          model_.numberOf(other.row) || model_.numberOf(other.col)) {
        continue;
      }
      place({append(model_.text(other.row), model_.text(other.col)),
             {holder, other.row, other.col},
             code_[holder.begin],
             When::InGame,
             32,
             "change"});
    }
  }

  void copy(const Expr& expr) {
    const Statement& statement = model_.statementAt(expr.range.begin);
    const Effects effects = model_.effectsOf(expr.range);
    if (model_.declares(statement) || effects.writes.empty() || !statement.children.empty()) return;
    const bool prints = std::any_of(effects.writes.begin(), effects.writes.end(),
                                    [](std::string_view name) { return isAmong(name, kPrinters); });
    if (prints) {
      place({model_.text(expr), {expr.range}, "", When::AtEnd, 18, "print"});
    } else if (model_.mayRepeat(expr.range.begin) && !effects.readsInput()) {
      place({model_.text(expr), {expr.range}, effects.writes.back(), When::InGame, 28, "change"});
    }
  }

  // A queue whose front is looked at is meant to lose it.
  void takeFront(const Expr& expr) {
    const std::string_view callee = model_.calleeOf(expr);
    const bool isFirst =
        expr.kind == ExprKind::Index && model_.numberOf(model_.child(expr, 1).range) == 0;
    const Variable* queue = model_.variableAt(expr.range.begin);
    if (queue == nullptr || expr.children.empty()) return;
    const Range holder{expr.range.begin, expr.range.begin + 1};
    const std::size_t holderSize = model_.child(expr, 0).range.size();
    std::vector<const char*> methods;
    if ((isFirst && holderSize == 1) || (isAmong(callee, kAppenders) && holderSize == 3)) {
      if (model_.is(Language::Python)) methods = {"popleft()", "pop(0)", "pop()"};
      if (model_.is(Language::JavaScript)) methods = {"shift()", "pop()"};
    }
    const bool isQueue = queue->type.starts_with("queue");
    if (callee == "front") methods = {isQueue ? "pop()" : "pop_front()"};
    if (callee == "back" && !isQueue) methods = {"pop_back()"};
    if (isAmong(callee, "peek peekFirst getFirst")) methods = {"poll()"};
    if (isAmong(callee, "peekLast getLast")) methods = {"pollLast()"};
    if (callee == "get" && queue->type.find("List") != std::string::npos) methods = {"remove(0)"};
    if (queue->type.starts_with("vector") && callee == "front") return;
    for (const char* method : methods) {
      place({model_.text(holder) + '.' + method,
             {holder},
             queue->name,
             When::InGame,
             isAmong(callee, kAppenders) ? 34 : 22,
             "take"});
    }
  }

  // `if cell in apples:` is meant to remove it, and `if cell in body:` to add it afterwards.
  void changeSearched(const Expr& expr) {
    Range holder;
    Range item;
    std::string method = "remove";
    if (expr.kind == ExprKind::Comparison && code_.find(expr.range, "in") != kNone) {
      item = model_.child(expr, 0).range;
      holder = model_.exprs[expr.children.back()].range;
    } else if (isAmong(model_.calleeOf(expr), "contains has count") && expr.children.size() == 2) {
      item = model_.child(expr, 1).range;
      holder = {expr.range.begin, model_.child(expr, 0).range.end - 2};
      if (!model_.is(Language::Java)) method = model_.is(Language::Cpp) ? "erase" : "delete";
    }
    if (holder.size() != 1) return;
    const auto call = [&](const std::string& name, int cost, std::string_view reason) {
      const std::string text = model_.text(holder) + '.' + name + '(' + model_.text(item) + ')';
      place({text, {holder, item}, code_[holder.begin], When::InGame, cost, reason});
    };
    call(method, 14, "take-found");
    if (!model_.is(Language::Cpp)) call("add", 27, "change");
    if (model_.is(Language::Python)) call("append", 27, "change");
  }

  // A program that plays turn by turn stops at the last. One more, too late to fire, lets it go on.
  void appendLastTurn(const Expr& expr) {
    if (appendAround(expr) != &expr || expr.children.size() < 2) return;
    const std::size_t loop = code_.loopAround(code_.statementOf(expr.range.begin));
    if (loop == kNone || model_.effectsOf(code_.statements()[loop].body).jumps) return;
    const Expr* item = &model_.child(expr, 1);
    if (item->kind == ExprKind::Unary) item = &model_.child(*item, 0);
    if (expr.children.size() == 3) item = &expr;
    const std::size_t parts = item->children.size();
    const bool isPair = parts == (item->kind == ExprKind::Call ? 3U : 2U) &&
                        item->kind >= ExprKind::Group && item->kind != ExprKind::Index;
    const Range holder = model_.child(expr, 0).range;
    const bool isScript = model_.is(Language::Python) || model_.is(Language::JavaScript);
    for (const char* letter : {"'D'", "\"D\""}) {
      const std::string other = std::string{letter[0], 'L'};
      if (code_.text().find(letter) == std::string::npos &&
          code_.text().find(other) == std::string::npos)
        continue;
      std::vector<Splice> splices{
          model_.splice(model_.child(expr, 1).range, std::string("[20000, ") + letter + ']')};
      if (isPair) {
        splices = {model_.splice(model_.child(*item, parts - 2).range, "20000"),
                   model_.splice(model_.child(*item, parts - 1).range, letter)};
      } else if (!isScript) {
        return;
      }
      for (const Block& block : editor_.blocks) {
        for (std::size_t gap = 1; gap <= block.units.size(); ++gap) {
          if (block.units[gap - 1].first != &code_.statements()[loop]) continue;
          editor_.insert(letter[0] == '"' ? 17 : 16,
                         {"fix.last-turn", {model_.text({holder.begin, holder.begin + 1})}}, block,
                         gap, editor_.layout.statement(with(expr, splices)));
        }
      }
    }
  }

  void advance(const Variable& variable) {
    if (!variable.isNumber() || variable.isConstant || variable.name == "_") return;
    const Range own{variable.token, variable.token + 1};
    const std::string name(variable.name);
    // The loop's own counter and a parameter are not the student's to advance.
    const bool isCounter = model_.statementAt(variable.token).kind != StatementKind::Simple;
    bool isIndex = false;
    bool isChanged = false;
    bool isCounted = false;
    for (std::size_t token = variable.scope.begin; token < variable.scope.end; ++token) {
      if (code_[token] != name || token == variable.token) continue;
      isIndex =
          isIndex || isAmong(code_[token - 1], "[ ( <<") || isAmong(code_[token + 1], "== ===");
      isCounted = isCounted || isAmong(code_[token + 1], "++ +=") || code_[token - 1] == "++";
      isChanged = isChanged || isAmong(code_[token - 1], "++ -- >> &") ||
                  (isAmong(code_[token + 1], "++ -- += -= = ,") && model_.mayRepeat(token));
    }
    const std::vector<Range> used{{variable.token, variable.token + 1}};
    if (isIndex && !isChanged && !isCounter) {
      place({name + model_.word(" += 1", "++"), used, variable.name, When::InGame, 18, "advance"});
    }
    for (const Variable& other : model_.variables) {
      if (!other.isNumber() || other.name.size() <= name.size() ||
          !other.name.ends_with(name.back()) || !areSiblings(name, other.name)) {
        continue;
      }
      place({name + " = " + std::string(other.name),
             {own, {other.token, other.token + 1}},
             variable.name,
             When::InGame,
             isChanged ? 44 : 24,
             "change"});
    }
    if (isChanged && !isCounter && !hasPrint()) {
      const std::string print = model_.is(Language::Python)       ? "print(" + name + ')'
                                : model_.is(Language::JavaScript) ? "console.log(" + name + ')'
                                : model_.is(Language::Java) ? "System.out.println(" + name + ')'
                                : code_.text().find("cin") != std::string::npos
                                    ? "cout << " + name
                                    : "printf(\"%d\\n\", " + name + ')';
      place({print, used, "", When::AtEnd, isCounted ? 16 : 30, "print"});
    }
  }

  [[nodiscard]] bool hasPrint() const {
    return std::any_of(model_.exprs.begin(), model_.exprs.end(), [&](const Expr& expr) {
      return isAmong(code_[expr.range.begin], kPrinters) && !model_.mayRepeat(expr.range.begin);
    });
  }

  // `x, y = nx, ny`
  void followHead() {
    for (const auto& [row, col] : pairsOf(model_)) {
      for (const auto& [nextRow, nextCol] : pairsOf(model_)) {
        if (!row->isNumber() || !nextRow->isNumber() || nextRow->token <= row->token ||
            !model_.mayRepeat(nextRow->token) || !areSiblings(row->name, nextRow->name)) {
          continue;
        }
        const auto both = [&](std::string_view a, const char* joint, std::string_view b) {
          return std::string(a).append(joint).append(b);
        };
        place({model_.is(Language::Python) ? both(both(row->name, ", ", col->name), " = ",
                                                  both(nextRow->name, ", ", nextCol->name))
                                           : both(both(row->name, " = ", nextRow->name), "; ",
                                                  both(col->name, " = ", nextCol->name)),
               {{row->token, row->token + 1}, {nextCol->token, nextCol->token + 1}},
               row->name,
               When::InGame,
               28,
               "change"});
      }
    }
  }

  void place(const NewStatement& statement) { placer_.place(statement); }

  Editor& editor_;
  const Model& model_;
  const Syntax& code_;
  std::set<std::string> grids_;
  Placer placer_{editor_};
};

}  // namespace

void insertStatements(Editor& editor) { Inserter(editor).run(); }

}  // namespace snakescope::repair
