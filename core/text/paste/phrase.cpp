#include "phrase.hpp"

namespace snakescope {
namespace {

using Kind = Lexeme::Kind;

bool isNumber(const Lexeme& lexeme) { return lexeme.kind == Kind::Number; }
bool isDatum(const Lexeme& lexeme) { return isNumber(lexeme) || isDirection(lexeme); }
bool touch(const Lexeme& left, const Lexeme& right) { return left.span.end == right.span.begin; }

// In "예제 입력 1 7 3 ... 8 L" the 1 belongs to the heading. Parity tells: a 3190 case has an even
// count of numbers in front of its first letter.
bool startsWithHeadingNumber(const Lexeme& before, std::size_t numbers, Lexemes orders) {
  const std::size_t end = findIn(orders, [](const Lexeme& l) { return !isDatum(l); });
  const bool endsOnLetter = isDirection(orders[end - 1]);
  return numbers % 2 == 1 && endsOnLetter && before.kind == Kind::Word;
}

}  // namespace

Line::Lead leadOf(Lexemes margin, bool isPhysical) {
  Line::Lead lead = Line::Lead::None;
  bool opens = false;
  for (const Lexeme& mark : margin) {
    const bool isSlash = isSymbol(mark, "/") && mark.value == 1;
    if (isSymbol(mark, "({") || (isSlash && !isPhysical)) lead = std::max(lead, Line::Lead::Code);
    if (isSymbol(mark, "|")) lead = std::max(lead, Line::Lead::Cell);
    if (isArrow(mark)) lead = Line::Lead::Arrow;
    opens |= isQuote(mark) || isSlash || isSymbol(mark, "[<");
  }
  if (lead != Line::Lead::None) return lead;
  return opens ? Line::Lead::Opening : Line::Lead::Bullet;
}

bool isStruckOut(Lexemes line) {
  if (isSymbol(line.front(), "-~")) return line.front().value == 2;
  return line.size() > 2 && isSymbol(line.front(), "/<") && isSymbol(line[1], "*!") &&
         (isSymbol(line.back(), "/") || isArrow(line.back()));
}

bool startsData(Lexemes rest) {
  if (isNumeric(rest.front())) return true;
  if (!isDirection(rest.front())) return false;
  const std::size_t next = rest.size() > 2 && isSymbol(rest[1], ",") ? 2 : 1;
  return rest.size() == 1 || isNumeric(rest[next]) || isSymbol(rest[1], "]");
}

bool startsRemark(Lexemes rest) {
  const auto isWord = [](const Lexeme& l) {
    return l.kind == Kind::Word || l.kind == Kind::Counter;
  };
  const Lexeme& first = rest.front();
  if (isWord(first) || isCommentMark(first) || isArrow(first)) return true;
  if (first.kind != Kind::Symbol || rest.size() == 1) return false;
  return isWord(rest[1]) || isSymbol(first, "<") || (isSymbol(first, "-") && first.value > 1) ||
         (isSymbol(first, "/") && isSymbol(rest[1], "*"));
}

Lexemes leadingWords(Lexemes rest) {
  constexpr std::size_t kShortestHeader = 3;
  std::size_t numbers = 0;  // in the run that reaches `index`: "8 2 1", "8 / 2 / 1" or "8, 2, 1"
  std::size_t firstNumber = 0;
  for (std::size_t index = 1; index < rest.size(); ++index) {
    const Lexeme& lexeme = rest[index];
    if (isQuote(lexeme) || isLink(lexeme) || isSymbol(lexeme, "|")) return rest.first(index);
    // A letter after a comma is a variable: "go(0, 0, 1, d)".
    if (isDirection(lexeme) && numbers >= kShortestHeader && !isSymbol(rest[index - 1], ",")) {
      if (!startsWithHeadingNumber(rest[firstNumber - 1], numbers, rest.subspan(index))) {
        return rest.first(firstNumber);
      }
      return rest.first(firstNumber + 1);
    }
    if (isNumeric(lexeme)) {
      if (numbers++ == 0) firstNumber = index;
    } else if (!isSymbol(lexeme, "/,") || lexeme.value > 1) {
      numbers = 0;
    }
  }
  return rest;
}

Lexemes trailingData(Lexemes words) {
  std::size_t first = words.size();
  while (first > 1 && isDatum(words[first - 1])) --first;
  if (first == words.size()) return {};
  // The 1 of "TC1" and the 11 of "3:11" are parts of what they touch; the 10 of "this:10" is not.
  const bool isTime = first > 1 && isNumber(words[first - 2]) && isSymbol(words[first - 1], ":");
  if (isTime || !endsAsPrompt(words.first(first))) {
    while (first < words.size() && touch(words[first - 1], words[first])) ++first;
  }
  const Lexemes data = words.subspan(first);
  return hasAny(data, isNumber) && startsData(data) ? data : Lexemes();
}

bool endsAsPrompt(Lexemes words) {
  return isAssignment(words.back()) || isSymbol(words.back(), "])>$%?!");
}

bool holdsOrder(Lexemes words, bool followsLink) {
  const auto has = [&](std::size_t index, LexemeTest matches) {
    return index < words.size() && matches(words[index]);
  };
  const auto isComma = [](const Lexeme& l) { return isSymbol(l, ","); };
  const auto isOpening = [](const Lexeme& l) { return isSymbol(l, "([{"); };
  for (std::size_t index = 0; index + 1 < words.size(); ++index) {
    const bool isTuple = has(index - 1, isOpening) && has(index + 1, isComma);  // "(3, 'D')"
    const std::size_t next = index + (isTuple ? 2 : 1);
    if (!has(index, isDatum) || !has(next, isDatum) || words[index].kind == words[next].kind) {
      continue;
    }
    // "2D" and "L1" are words and "(0, d)" is code, unless more data stands beside them.
    const bool isCapital = std::max(words[index].symbol, words[next].symbol) < 'a';
    const bool isSpaced = !touch(words[index], words[next]) && (isCapital || !isTuple);
    const bool hasCompany = followsLink || has(index - 1, isDatum) || has(next + 1, isDatum);
    if (isSpaced || (isCapital && hasCompany)) return true;
  }
  return false;
}

}  // namespace snakescope
