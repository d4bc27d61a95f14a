#include "patterns.hpp"

#include <algorithm>

namespace snakescope::source {
namespace {

bool fits(const Token& token, std::string_view part) {
  if (part == "*" || (part == "_" && token.kind == TokenKind::Word)) return true;
  while (!part.empty()) {
    if (takeUntil(part, "|") == token.text) return true;
  }
  return false;
}

}  // namespace

std::string_view takeUntil(std::string_view& text, std::string_view separator) {
  const std::string_view taken = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(taken.size() + separator.size(), text.size()));
  return taken;
}

bool matchesAt(const std::vector<Token>& tokens, std::size_t at, std::string_view pattern) {
  if (at > 0 && at <= tokens.size() && fits(tokens[at - 1], ".|->") && !pattern.starts_with('^')) {
    return false;
  }
  while (!pattern.empty()) {
    const std::string_view part = takeUntil(pattern, " ");
    if (part == "^" ? at < tokens.size() && !tokens[at].startsLine
                    : at >= tokens.size() || !fits(tokens[at++], part)) {
      return false;
    }
  }
  return true;
}

std::size_t findPattern(const std::vector<Token>& tokens, std::string_view patterns,
                        std::size_t begin, std::size_t end) {
  std::size_t first = kNone;
  while (!patterns.empty()) {
    const std::string_view pattern = takeUntil(patterns, " ; ");
    for (std::size_t at = begin; at < std::min({end, first, tokens.size()}); ++at) {
      if (matchesAt(tokens, at, pattern)) first = at;
    }
  }
  return first;
}

}  // namespace snakescope::source
