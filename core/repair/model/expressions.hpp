// The expressions of a solution as trees, by the precedence that the five languages share.
//
// A run of operators of one level is one node: `a < 0 || b < 0 || hit(a, b)` is an Or with three
// children. Whatever fits no rule, such as `int x` or a cast, is a leaf.
#pragma once

#include <cstdint>
#include <vector>

#include "../../source/syntax.hpp"

namespace snakescope::repair {

using source::isAmong;
using source::kNone;
using source::Language;
using source::Range;
using source::Statement;
using source::StatementKind;
using source::Syntax;
using source::Token;
using source::TokenKind;

enum class ExprKind : std::uint8_t {
  List,
  Assignment,
  Clause,  // `a ? b : c`, `a if b else c`, a comprehension, a slice, a lambda
  Or,
  And,
  Comparison,
  Bits,  // also `cin >> a`
  Sum,
  Product,
  Unary,  // also `return a`, `new A()` and `a++`
  Group,  // any brackets that follow no value; its children are the items
  Index,  // what is indexed, and the index
  Call,   // what is called, and the arguments
  Member,
  Leaf,
};

struct Expr {
  ExprKind kind = ExprKind::Leaf;
  Range range;
  std::size_t parent = kNone;
  std::vector<std::size_t> children;
};

// Parents come before their children.
std::vector<Expr> parseExpressions(const Syntax& syntax);

// For a word that is no name of the student's, as far as expressions go.
bool isKeyword(std::string_view word);

}  // namespace snakescope::repair
