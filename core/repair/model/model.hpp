// What the makers of edits know about one text of a solution.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "../edit.hpp"
#include "variables.hpp"

namespace snakescope::repair {

// Two expressions that stand side by side as a cell's coordinates do: `a[x][y]`, `(x, y)`, `f(x,
// y)`.
struct CellUse {
  const Expr* whole = nullptr;
  Range row;
  Range col;
};

// What running some statements may read and change, by name.
struct Effects {
  std::vector<std::string_view> reads;
  std::vector<std::string_view> writes;
  bool jumps = false;

  [[nodiscard]] bool mentions(std::string_view name) const;
  [[nodiscard]] bool readsInput() const;
  // Whether the order of the two can matter.
  [[nodiscard]] bool clashes(const Effects& other) const;
};

class Model {
 public:
  explicit Model(Syntax syntax);
  Model(const Model&) = delete;
  Model& operator=(const Model&) = delete;

  const Syntax code;
  const std::vector<Expr> exprs;
  const std::vector<Variable> variables;
  const std::vector<CellUse> cells;

  [[nodiscard]] bool is(Language language) const { return code.language() == language; }
  // One word or the other, by language.
  [[nodiscard]] std::string word(const char* inPython, const char* elsewhere) const {
    return is(Language::Python) ? inPython : elsewhere;
  }

  [[nodiscard]] std::string text(Range range) const { return std::string(code.textOf(range)); }
  [[nodiscard]] std::string text(const Expr& expr) const { return text(expr.range); }
  [[nodiscard]] const Expr& child(const Expr& expr, std::size_t index) const {
    return exprs[expr.children[index]];
  }
  // The parent, if there is one and it is of this kind.
  [[nodiscard]] const Expr* parent(const Expr& expr, ExprKind kind) const;
  // The innermost expression that holds a token, or null.
  [[nodiscard]] const Expr* exprAt(std::size_t token) const;
  [[nodiscard]] const Statement& statementAt(std::size_t token) const {
    return code.statements()[code.statementOf(token)];
  }
  // The name of the function or method that a Call calls; "" for any other expression.
  [[nodiscard]] std::string_view calleeOf(const Expr& expr) const;
  // The value of `3` or `-1`.
  [[nodiscard]] std::optional<int> numberOf(Range range) const;

  // The variable that `name` means at a token, or null.
  [[nodiscard]] const Variable* lookUp(std::string_view name, std::size_t token) const;
  [[nodiscard]] const Variable* variableAt(std::size_t token) const;
  // Whether each variable that `range` takes from outside itself can be used at a token.
  [[nodiscard]] bool isVisibleAt(Range range, std::size_t token) const;
  [[nodiscard]] bool declares(const Statement& statement) const;
  // Whether a token lies in a loop, or in a function, which a loop may call.
  [[nodiscard]] bool mayRepeat(std::size_t token) const;
  [[nodiscard]] Effects effectsOf(Range range) const;

  [[nodiscard]] Splice splice(Range range, std::string text) const;

 private:
  void addEffects(Range range, Effects& effects, int depth) const;
};

// Whether two names look like a pair: `dx` and `dy`, `x` and `nx`, `row` and `col`.
bool areSiblings(std::string_view a, std::string_view b);

inline constexpr std::string_view kPrinters = "print println printf cout log write puts";

}  // namespace snakescope::repair
