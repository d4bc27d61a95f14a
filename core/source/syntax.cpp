#include "syntax.hpp"

#include <algorithm>

#include "syntax_parser.hpp"

namespace snakescope::source {

Syntax::Syntax(std::string text, Language language)
    : text_(std::make_shared<const std::string>(std::move(text))),
      language_(language),
      tokens_(tokenize(*text_, language)),
      owners_(tokens_.code.size()) {
  statements_ = parseStatements(*this);
  for (std::size_t index = 0; index < statements_.size(); ++index) {
    const Range all = statements_[index].all;
    for (std::size_t token = all.begin; token < all.end; ++token) owners_[token] = index;
  }
}

std::string_view Syntax::operator[](std::size_t token) const {
  return token < tokens().size() ? tokens()[token].text : "";
}

std::string_view Syntax::textOf(Range range) const {
  if (range.empty()) return "";
  const std::size_t begin = tokens()[range.begin].offset;
  return std::string_view(text()).substr(begin, tokens()[range.end - 1].end() - begin);
}

std::size_t Syntax::after(std::size_t token) const {
  const std::size_t partner = token < tokens().size() ? tokens()[token].partner : kNone;
  return (partner == kNone ? token : std::max(token, partner)) + 1;
}

std::size_t Syntax::find(Range range, std::string_view words) const {
  for (std::size_t token = range.begin; token < range.end; token = after(token)) {
    if (isAmong((*this)[token], words)) return token;
  }
  return kNone;
}

std::vector<Range> Syntax::split(Range range, std::string_view separators) const {
  std::vector<Range> parts;
  for (std::size_t at = find(range, separators); at != kNone; at = find(range, separators)) {
    parts.push_back({range.begin, at});
    range.begin = at + 1;
  }
  parts.push_back(range);
  return parts;
}

int Syntax::lineOf(const Statement& statement) const {
  return statement.all.empty() ? 1 : tokens()[statement.all.begin].line;
}

std::size_t Syntax::functionAround(std::size_t statement) const {
  std::size_t outer = statements_[statement].parent;
  while (outer != kNone && statements_[outer].kind != StatementKind::Function) {
    outer = statements_[outer].parent;
  }
  return outer;
}

std::size_t Syntax::loopAround(std::size_t statement) const {
  for (std::size_t outer = statements_[statement].parent; outer != kNone;
       outer = statements_[outer].parent) {
    if (statements_[outer].isLoop()) return outer;
    if (statements_[outer].kind == StatementKind::Function) break;
  }
  return kNone;
}

}  // namespace snakescope::source
