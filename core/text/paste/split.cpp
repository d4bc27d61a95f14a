#include "split.hpp"

#include <algorithm>

#include "lexeme.hpp"

namespace snakescope {
namespace {

constexpr int kPlainLineBreak = 1;  // as `gapBefore` measures it

bool isDirection(const Token& token) {
  return isLetter(token) && isAmong(static_cast<char>(token.value), kMoveLetters);
}

std::size_t leadingNumbers(std::span<const Token> tokens) {
  return static_cast<std::size_t>(std::find_if_not(tokens.begin(), tokens.end(), isNumber) -
                                  tokens.begin());
}

}  // namespace

std::size_t Splitter::blockEnd(std::size_t first) const {
  std::size_t last = first;
  while (isData(lineAfter(last)) && !startsBlock(first, last, lineAfter(last))) {
    last = lineAfter(last);
  }
  return last + 1;
}

// Whether the Data line at `index` begins something new, after a block from `first` to `previous`.
bool Splitter::startsBlock(std::size_t first, std::size_t previous, std::size_t index) const {
  if (hasArrow(index) && isUnlabelledAnswer(index)) return true;
  if (!looksLikeHeader(index)) return false;
  const bool followsProse = index > previous + 1;
  if (hasLetter(previous) || followsProse) return true;

  // In double-spaced text a blank line means nothing; only a wider gap than the next one does.
  const std::size_t next = lineAfter(index);
  const bool goesOn = isLoneNumber(index) || (isData(next) && !looksLikeHeader(next));
  const bool isSetOff = gapBefore(index) > (goesOn ? gapBefore(next) : kPlainLineBreak);
  if (isSetOff && text_.lines[index].blanksBefore > 0) return true;

  // With no blank line before it, a new case must be whole, and the lines above must not be the top
  // of the same case with one slip in it.
  const std::optional<std::size_t> end = wholeCaseEnd(index);
  if (!end) return false;
  if (isSetOff || isCaption(previous)) return true;
  if (!isNumbers(previous, tokensAt(previous).size())) return true;
  if (!isLoneNumber(index)) return isLoneNumber(previous) && previous == first;
  if (isNumbers(previous, 2)) return interruptsApples(first, index);
  if (!isLoneNumber(previous)) return true;
  if (previous != first) return isNumbers(previous - 1, 2) && interruptsApples(first, index);
  return isAnswerBetweenCases(previous, *end);
}

// Whether the lone number at `index`, between an order and a whole case, answers the case above.
bool Splitter::isAnswerBetweenCases(std::size_t index, std::size_t nextCaseEnd) const {
  if (!hasLetter(index - 1) || gapBefore(index) > gapBefore(index + 1)) return false;
  // "9 / 3 / 2 / two apples" may be a case with three apples, the first of which lost its column.
  const bool mayCountApples =
      tokensAt(index + 1)[0].value - 1 == tokensAt(lineAfter(index + 1))[0].value;
  const bool isAnsweredToo = isLoneNumber(nextCaseEnd) && !wholeCaseEnd(nextCaseEnd);
  return !mayCountApples || isAnsweredToo || text_.lines[index + 1].blanksBefore > 0;
}

// Two lone numbers among apples begin a new case, unless they are one apple broken over two lines.
bool Splitter::interruptsApples(std::size_t first, std::size_t index) const {
  const std::uint32_t firstToken = text_.lines[first].firstToken;
  const int tokensBefore = static_cast<int>(text_.lines[index].firstToken - firstToken);
  const int applesAfter = tokensAt(lineAfter(index))[0].value;
  return applesAfter > 0 && text_.tokens[firstToken + 1].value != tokensBefore / 2 + applesAfter;
}

bool Splitter::looksLikeCase(std::size_t first, std::size_t end) const {
  const auto isPlain = [&](std::size_t index) { return text_.lines[index].isPlain(); };
  const bool hasHeader = looksLikeHeader(first);
  const bool isBare = !isLoneNumber(first) && !text_.lines[first].isDecorated();
  if (hasHeader && isPlain(first) && (isBare || (first + 1 < end && isPlain(first + 1)))) {
    return true;
  }
  const std::optional<std::size_t> caseEnd = wholeCaseEnd(first);
  if (caseEnd && (isPlain(first) || *caseEnd == first + 3)) return true;
  const std::size_t evidenceEnd = std::min(end, caseEnd.value_or(end));
  for (std::size_t index = first; index < evidenceEnd; ++index) {
    if (hasOrder(index) && (hasHeader || isPlain(index))) return true;
  }
  return false;
}

std::size_t Splitter::numberingEnd(std::size_t first) const {
  if (isCaption(first) || isCaseCount(first)) return first + 1;
  constexpr std::size_t kShortestGutter = 4;
  std::size_t end = first;
  while (isLoneNumber(end) && tokensAt(end)[0].value == static_cast<int>(end - first + 1) &&
         !wholeCaseEnd(end)) {
    ++end;
  }
  return end - first >= kShortestGutter ? end : first;
}

std::vector<std::size_t> Splitter::caseNumbers() const {
  constexpr std::size_t kMaxLinesAboveCase = 2;
  std::vector<std::size_t> numbers;
  for (std::size_t index = 0; index < text_.lines.size(); ++index) {
    const std::optional<std::size_t> end = wholeCaseEnd(index);
    if (numbers.empty() && (end || hasOrder(index))) break;  // the first case has no number
    if (end) {
      index = *end - 1;
    } else if (isLoneNumber(index) && tokensAt(index)[0].value == std::ssize(numbers) + 1) {
      std::size_t top = index + 1;
      while (!isData(top) && top <= index + kMaxLinesAboveCase) ++top;
      // A broken case keeps the count going. A number above another is the answer before it.
      const bool mayBeBroken = !numbers.empty() && looksLikeHeader(top) && !wholeCaseEnd(top + 1);
      if (wholeCaseEnd(top) || mayBeBroken) numbers.push_back(index);
    }
  }
  if (numbers.size() < 2) numbers.clear();
  return numbers;
}

// "3190", "2)" or "2nd try", directly above the top of a case.
bool Splitter::isCaption(std::size_t index) const {
  if (!isData(index) || !looksLikeHeader(index + 1) || hasLetter(index)) return false;
  const Line& line = text_.lines[index];
  const Line& header = text_.lines[index + 1];
  if (line.isWordy() && !header.isWordy()) return true;
  if (!isLoneNumber(index) || !header.isPhysical) return false;
  constexpr int kProblemNumber = 3190;
  return tokensAt(index)[0].value == kProblemNumber ||
         (line.isDecorated() && !header.isDecorated() && !hasArrow(index) && line.isPhysical) ||
         (line.lead == Line::Lead::Heading && wholeCaseEnd(index + 1));
}

// A lone number with exactly that many whole cases below it.
bool Splitter::isCaseCount(std::size_t index) const {
  if (!isLoneNumber(index) || hasLetter(index - 1)) return false;
  int cases = 0;
  for (auto end = wholeCaseEnd(index + 1); end; end = wholeCaseEnd(*end)) ++cases;
  return cases > 0 && cases == tokensAt(index)[0].value;
}

bool Splitter::looksLikeHeader(std::size_t index) const {
  const auto tokens = tokensAt(index);
  if (tokens.empty() || tokens[0].value == 0) return false;
  if (!isLoneNumber(index)) {
    return leadingNumbers(tokens) >= 3 && (tokens.size() == 3 || hasLetter(index));
  }
  const std::size_t next = lineAfter(index);
  return isLoneNumber(next) && !isUnlabelledAnswer(next);
}

bool Splitter::opensCase(std::size_t index) const {
  if (!looksLikeHeader(index) || gapBefore(index + 1) > gapBefore(index + 2)) return false;
  return isNumbers(index + 2, 2) || wholeCaseEnd(index);
}

bool Splitter::isUnlabelledAnswer(std::size_t index) const {
  if (!isLoneNumber(index)) return false;
  if (hasArrow(index) && !hasArrow(index - 1) && !hasArrow(index + 1)) return true;
  return hasOrder(index - 1) && isData(index + 1) && gapBefore(index) < gapBefore(index + 1);
}

std::optional<std::size_t> Splitter::wholeCaseEnd(std::size_t first) const {
  if (!looksLikeHeader(first)) return std::nullopt;
  const auto header = tokensAt(first);
  if (header.size() > 3) {  // on one line: N, K, the apples, L and a second stand before a letter
    const bool fits = leadingNumbers(header) == 2 * static_cast<std::size_t>(header[1].value) + 4;
    return fits ? std::optional(first + 1) : std::nullopt;
  }
  std::size_t last = first;
  const auto takeCount = [&] {
    last = lineAfter(last);
    return isLoneNumber(last) ? tokensAt(last)[0].value : -1;
  };
  const auto takeLines = [&](int count, auto fits) {
    for (; count > 0 && fits(lineAfter(last)); --count) last = lineAfter(last);
    return count == 0;
  };
  const bool byTurns = header.size() == 1;
  const bool fits = takeLines(byTurns ? takeCount() : header[1].value,
                              [&](std::size_t index) { return isNumbers(index, 2); }) &&
                    takeLines(byTurns ? takeCount() : header[2].value,
                              [&](std::size_t index) { return isOrderLine(index); });
  return fits ? std::optional(last + 1) : std::nullopt;
}

bool Splitter::startsAsSentence(std::size_t first) const {
  return text_.lines[first].isWordy() && isData(lineAfter(first)) &&
         !text_.lines[lineAfter(first)].isWordy();
}

bool Splitter::hasArrow(std::size_t index) const {
  return isData(index) && text_.lines[index].lead == Line::Lead::Arrow;
}

bool Splitter::isOrderLine(std::size_t index) const {
  return tokensAt(index).size() == 2 && hasOrder(index);
}

bool Splitter::hasLetter(std::size_t index) const {
  const auto tokens = tokensAt(index);
  return std::any_of(tokens.begin(), tokens.end(), isLetter);
}

bool Splitter::hasOrder(std::size_t index) const {
  const auto tokens = tokensAt(index);
  return std::adjacent_find(tokens.begin(), tokens.end(), [](const Token& a, const Token& b) {
           return (isNumber(a) && isDirection(b)) || (isDirection(a) && isNumber(b));
         }) != tokens.end();
}

bool Splitter::isData(std::size_t index) const {
  return index < text_.lines.size() && text_.lines[index].kind == Line::Kind::Data;
}

bool Splitter::isNumbers(std::size_t index, std::size_t count) const {
  const auto tokens = tokensAt(index);
  return tokens.size() == count && leadingNumbers(tokens) == count;
}

std::span<const Token> Splitter::tokensAt(std::size_t index) const {
  return isData(index) ? text_.tokensOf(text_.lines[index]) : std::span<const Token>();
}

// How far a line is set off from the one above: 0 after a spelled break such as "\n", 1 after a
// real one or in a new table cell, and 2 more for each blank line.
int Splitter::gapBefore(std::size_t index) const {
  if (index >= text_.lines.size()) return kPlainLineBreak;
  const Line& line = text_.lines[index];
  return 2 * line.blanksBefore +
         (line.isPhysical || line.lead == Line::Lead::Cell ? kPlainLineBreak : 0);
}

// The next line, past the few lines of prose that may stand inside a case.
std::size_t Splitter::lineAfter(std::size_t index) const {
  constexpr std::size_t kMaxProseInsideCase = 3;
  const std::size_t end = std::min(++index + kMaxProseInsideCase, text_.lines.size());
  while (index < end && text_.lines[index].kind == Line::Kind::Prose) ++index;
  return index;
}

}  // namespace snakescope
