#include "split.hpp"

#include <algorithm>

namespace snakescope {

std::size_t Splitter::blockEnd(std::size_t first) const {
  std::size_t last = first;
  for (std::size_t next = skipProse(last + 1); isData(next); next = skipProse(last + 1)) {
    if (startsBlock(last, next, last == first && first > 0)) break;
    last = next;
  }
  return last + 1;
}

bool Splitter::startsBlock(std::size_t previous, std::size_t index, bool isPreviousFirst) const {
  if (isArrowAnswer(index)) return true;
  if (!looksLikeHeader(index)) return false;
  if (hasLetter(previous) || index > previous + 1) return true;

  // In double-spaced text a blank line means nothing; only a wider gap than the next one does.
  const int gap = text_.lines[index].blanksBefore;
  const int nextGap = isLoneNumber(index) ? text_.lines[skipProse(index + 1)].blanksBefore : 0;
  const bool followsAnswer = isPreviousFirst && isLoneNumber(previous) && hasLetter(previous - 1);
  return gap > nextGap || (gap > 0 && followsAnswer);
}

bool Splitter::isLoneNumber(std::size_t index) const {
  if (!isData(index)) return false;
  const auto tokens = text_.tokensOf(text_.lines[index]);
  return tokens.size() == 1 && isNumber(tokens.front());
}

bool Splitter::looksLikeHeader(std::size_t index) const {
  if (!isData(index)) return false;
  const auto tokens = text_.tokensOf(text_.lines[index]);
  if (isLoneNumber(index)) {
    const std::size_t next = skipProse(index + 1);
    return tokens.front().value != 0 && isLoneNumber(next) && !isArrowAnswer(next);
  }
  return tokens.size() >= 3 && std::all_of(tokens.begin(), tokens.begin() + 3, isNumber) &&
         (tokens.size() == 3 || hasLetter(index));
}

bool Splitter::isCaption(std::size_t index) const {
  if (!looksLikeHeader(index + 1) || hasLetter(index)) return false;
  const Line& line = text_.lines[index];
  return line.isWordy || (isLoneNumber(index) && line.isDecorated && line.isPhysical &&
                          !text_.lines[index + 1].isDecorated && text_.lines[index + 1].isPhysical);
}

bool Splitter::isArrowAnswer(std::size_t index) const {
  const auto hasArrow = [&](std::size_t at) { return isData(at) && text_.lines[at].hasArrow; };
  return hasArrow(index) && isLoneNumber(index) && !hasArrow(index - 1) && !hasArrow(index + 1);
}

bool Splitter::looksLikeCase(std::size_t first, std::size_t end) const {
  const bool hasHeader = looksLikeHeader(first);
  for (std::size_t index = first; index < end; ++index) {
    if (!isData(index) || text_.lines[index].isWordy) continue;
    if (hasHeader || (hasLetter(index) && text_.tokensOf(text_.lines[index]).size() > 1))
      return true;
  }
  return false;
}

bool Splitter::hasLetter(std::size_t index) const {
  if (!isData(index)) return false;
  const auto tokens = text_.tokensOf(text_.lines[index]);
  return std::any_of(tokens.begin(), tokens.end(),
                     [](const Token& token) { return token.kind == Token::Kind::Letter; });
}

bool Splitter::isData(std::size_t index) const {
  return index < text_.lines.size() && text_.lines[index].kind == Line::Kind::Data;
}

// A few lines of labels may stand inside a case. More than that is text between two things.
std::size_t Splitter::skipProse(std::size_t index) const {
  constexpr std::size_t kMaxProseInsideCase = 3;
  const std::size_t end = std::min(index + kMaxProseInsideCase, text_.lines.size());
  while (index < end && text_.lines[index].kind == Line::Kind::Prose) ++index;
  return index;
}

}  // namespace snakescope
