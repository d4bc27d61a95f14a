#include "expressions.hpp"

#include <array>

namespace snakescope::repair {
namespace {

constexpr int kDeepestExpression = 40;

// By ExprKind, loosest first.
constexpr std::array<std::string_view, 9> kOperators{
    ",",
    "= += -= *= /= //= %= |= &= ^= :=",
    "? : if else for lambda =>",
    "|| or ??",
    "&& and",
    "== != === !== < <= > >= in is not of instanceof",
    "| ^ & << >>",
    "+ -",
    "* / % // **",
};

class ExpressionParser {
 public:
  explicit ExpressionParser(const Syntax& syntax) : code_(syntax) {}

  std::vector<Expr> run() {
    for (const Statement& statement : code_.statements()) {
      const Range header = statement.header;
      if (statement.kind == StatementKind::Simple) {
        if (!isAmong(code_[header.begin], "import from global nonlocal using package typedef")) {
          parse(header, kNone, 0);
        }
      } else if (statement.kind == StatementKind::For && code_.language() == Language::Python) {
        const std::size_t in = code_.find(header, "in");
        if (in != kNone) parse({in + 1, header.end - 1}, kNone, 0);
      } else if (statement.kind == StatementKind::For) {
        for (const Range part : code_.split({header.begin + 2, header.end - 1}, ";")) {
          parse(part, kNone, 0);
        }
      } else if (code_[header.begin + 1] == "define") {
        parse({header.begin + 3, header.end}, kNone, 0);
      } else {
        parse(statement.test, kNone, 0);
      }
    }
    return std::move(exprs_);
  }

 private:
  [[nodiscard]] bool endsValue(std::size_t token) const {
    const TokenKind kind = code_.tokens()[token].kind;
    if (kind == TokenKind::Symbol) return isAmong(code_[token], ") ] } ++ --");
    return !isKeyword(code_[token]);
  }

  // The operands between the operators of one level; just `range` if there are none.
  [[nodiscard]] std::vector<Range> operandsOf(Range range, ExprKind kind) const {
    std::vector<Range> operands{range};
    for (std::size_t token = range.begin; token < range.end; token = code_.after(token)) {
      const bool isBinary = token > range.begin && endsValue(token - 1);
      if (!isBinary && kind > ExprKind::Clause) continue;
      if (!isAmong(code_[token], kOperators[static_cast<std::size_t>(kind)])) continue;
      operands.back().end = token;
      if (kind == ExprKind::Comparison && isAmong(code_[token + 1], "in not")) ++token;
      operands.push_back({token + 1, range.end});
    }
    return operands;
  }

  [[nodiscard]] std::pair<ExprKind, std::vector<Range>> partsOf(Range range, bool isWhole) const {
    // In Python `a, b = c, d` is one assignment; elsewhere it is three expressions.
    if (isWhole && code_.language() == Language::Python) {
      const std::vector<Range> sides = operandsOf(range, ExprKind::Assignment);
      if (sides.size() > 1) return {ExprKind::Assignment, sides};
    }
    const Range rest{range.begin + 1, range.end};
    if (code_[range.begin] == "return") return {ExprKind::Unary, {rest}};
    for (std::size_t level = 0; level < kOperators.size(); ++level) {
      const auto kind = static_cast<ExprKind>(level);
      if (kind == ExprKind::Comparison && code_[range.begin] == "not") break;
      const std::vector<Range> operands = operandsOf(range, kind);
      if (operands.size() > 1) return {kind, operands};
    }
    const std::size_t last = range.end - 1;
    if (isAmong(code_[range.begin], "- + ! ~ * & ++ -- ... not new await del")) {
      return {ExprKind::Unary, {rest}};
    }
    if (isAmong(code_[last], "++ --")) return {ExprKind::Unary, {{range.begin, last}}};
    if (range.size() > 2 && isAmong(code_[last - 1], ". -> ?. ::")) {
      return {ExprKind::Member, {{range.begin, last - 1}}};
    }
    const std::size_t opener = code_.tokens()[last].partner;
    if (!range.holds(opener) || code_.statementOf(opener) != code_.statementOf(range.begin) ||
        code_.statements()[code_.statementOf(opener)].kind == StatementKind::Function) {
      return {ExprKind::Leaf, {}};
    }
    std::vector<Range> parts = operandsOf({opener + 1, last}, ExprKind::List);
    if (opener == range.begin) return {ExprKind::Group, parts};
    parts.insert(parts.begin(), {range.begin, opener});
    return {code_[opener] == "[" ? ExprKind::Index : ExprKind::Call, parts};
  }

  void parse(Range range, std::size_t parent, int depth) {
    if (range.empty()) return;
    const std::size_t index = exprs_.size();
    if (parent != kNone) exprs_[parent].children.push_back(index);
    exprs_.push_back({ExprKind::Leaf, range, parent});
    if (range.size() == 1 || depth == kDeepestExpression) return;
    const auto [kind, parts] = partsOf(range, parent == kNone);
    for (const Range part : parts) parse(part, index, depth + 1);
    // Whoever reads a node may rely on its having the children that its kind promises.
    const bool mayLack = kind == ExprKind::Group || kind == ExprKind::Call ||
                         kind == ExprKind::List || kind == ExprKind::Clause;
    if (mayLack || exprs_[index].children.size() == parts.size()) exprs_[index].kind = kind;
  }

  const Syntax& code_;
  std::vector<Expr> exprs_;
};

}  // namespace

std::vector<Expr> parseExpressions(const Syntax& syntax) { return ExpressionParser(syntax).run(); }

bool isKeyword(std::string_view word) {
  return isAmong(word,
                 "and or not in is of if else for lambda return new delete del await throw goto "
                 "break continue case instanceof typeof yield assert raise");
}

}  // namespace snakescope::repair
