#include "editor.hpp"

#include <algorithm>

namespace snakescope::repair {

void Editor::add(int cost, std::string_view reason, Range subject, std::vector<Splice> splices) {
  Message message{std::string("fix.").append(reason), {quote(subject)}};
  const Expr* around = model.exprAt(subject.begin);
  while (around != nullptr && around->range.size() <= subject.size() && around->parent != kNone) {
    around = &model.exprs[around->parent];
  }
  message.arguments.emplace_back(quote(around == nullptr ? subject : around->range));
  sortSplices(splices);
  edits.push_back(
      {std::move(splices), std::move(message), code.tokens()[subject.begin].offset, cost});
}

void Editor::replace(int cost, std::string_view reason, Range range, std::string text) {
  replaceIn(cost, reason, range, range, std::move(text));
}

void Editor::replaceIn(int cost, std::string_view reason, Range subject, Range range,
                       std::string text) {
  if (text == code.textOf(range)) return;
  add(cost, reason, subject, {model.splice(range, std::move(text))});
  edits.back().place = edits.back().splices.front().begin;
}

void Editor::insert(int cost, Message reason, const Block& block, std::size_t gap,
                    const std::string& text) {
  std::optional<Splice> splice = layout.insertion(block, gap, text);
  if (!splice) return;
  const std::size_t before = Layout::tokenBefore(block, gap);
  const std::size_t place = before == kNone ? 0 : code.tokens()[before].end() - 1;
  edits.push_back({{std::move(*splice)}, std::move(reason), place, cost, before != kNone});
}

std::string Editor::quote(Range range) const {
  constexpr std::size_t kLongestQuote = 48;
  std::string text;
  for (std::size_t token = range.begin; token < range.end; ++token) {
    const Token& next = code.tokens()[token];
    if (token > range.begin && next.offset > code.tokens()[token - 1].end()) text += ' ';
    const bool isPlain = next.text.find_first_of("\n`") == std::string_view::npos;
    if (!isPlain || (!text.empty() && text.size() + next.text.size() > kLongestQuote)) {
      return text + "…";
    }
    text += next.text;
  }
  return text;
}

std::string Editor::operand(const Expr& expr, ExprKind context) const {
  const bool isLoose =
      expr.kind < context || (code[expr.range.begin] == "not" && context >= ExprKind::Comparison);
  return isLoose ? '(' + model.text(expr) + ')' : model.text(expr);
}

std::string Editor::joined(const std::string& a, std::string_view symbol,
                           const std::string& b) const {
  int spaced = 0;
  for (const Expr& expr : model.exprs) {
    if (expr.kind != ExprKind::Sum) continue;
    const std::size_t sign = model.child(expr, 0).range.end;
    spaced += code.tokens()[sign].offset > code.tokens()[sign - 1].end() ? 1 : -1;
  }
  const char* space = spaced >= 0 ? " " : "";
  return std::string(a).append(space).append(symbol).append(space).append(b);
}

}  // namespace snakescope::repair
