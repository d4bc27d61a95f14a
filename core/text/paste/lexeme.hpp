// The smallest pieces of a line, and what can be asked of one.
#pragma once

#include <algorithm>
#include <span>
#include <string_view>

#include "../message.hpp"
#include "../source.hpp"

namespace snakescope {

struct Lexeme {
  enum class Kind : std::uint8_t {
    Number,
    Counter,    // a number with a word stuck to it: "12초", "3rd", "25%", "1.in"
    Malformed,  // "1.5", "10,000"
    Letter,     // one ASCII letter on its own
    Word,
    Symbol,  // one character, or a run of the same
    Arrow,
    Quote,
    Link,  // spans what follows the "#"
  };

  Kind kind = Kind::Word;
  char symbol = 0;  // of a Letter, Symbol or Quote; '?' beyond ASCII
  int value = 0;    // of a Number or Counter; the length of a Symbol's or Quote's run
  Span span;
};

using Lexemes = std::span<const Lexeme>;

constexpr bool isAmong(char c, std::string_view any) {
  for (const char other : any) {  // for a handful of characters, quicker than memchr
    if (other == c) return true;
  }
  return false;
}

inline bool isSymbol(const Lexeme& lexeme, std::string_view any) {
  return lexeme.kind == Lexeme::Kind::Symbol && isAmong(lexeme.symbol, any);
}

inline bool isArrow(const Lexeme& lexeme) { return lexeme.kind == Lexeme::Kind::Arrow; }
inline bool isQuote(const Lexeme& lexeme) { return lexeme.kind == Lexeme::Kind::Quote; }
inline bool isLink(const Lexeme& lexeme) { return lexeme.kind == Lexeme::Kind::Link; }

inline bool isMark(const Lexeme& lexeme) {
  return lexeme.kind == Lexeme::Kind::Symbol || isArrow(lexeme) || isQuote(lexeme);
}

inline bool isNumeric(const Lexeme& lexeme) {
  return lexeme.kind == Lexeme::Kind::Number || lexeme.kind == Lexeme::Kind::Malformed;
}

inline bool hasDigits(const Lexeme& lexeme) {
  return isNumeric(lexeme) || lexeme.kind == Lexeme::Kind::Counter;
}

inline bool isDirection(const Lexeme& lexeme) {
  return lexeme.kind == Lexeme::Kind::Letter && isAmong(lexeme.symbol, kMoveLetters);
}

inline bool isAssignment(const Lexeme& lexeme) { return isArrow(lexeme) || isSymbol(lexeme, ":="); }

inline bool isCommentMark(const Lexeme& lexeme) {
  return isSymbol(lexeme, "#") || (isSymbol(lexeme, "/") && lexeme.value > 1);
}

inline bool isDivider(const Lexeme& lexeme) {
  return (isQuote(lexeme) || isSymbol(lexeme, "-=_*~")) && lexeme.value >= 3;
}

// What sets lines apart within one line of text: ["7", "3"], 7 / 3, | 7 | 12 |.
inline bool isSeparator(const Lexeme& lexeme) {
  return isQuote(lexeme) || (isSymbol(lexeme, "/|") && lexeme.value == 1);
}

using LexemeTest = bool (*)(const Lexeme&);

// The index of the first match, or the size.
inline std::size_t findIn(Lexemes lexemes, LexemeTest matches) {
  std::size_t index = 0;
  while (index < lexemes.size() && !matches(lexemes[index])) ++index;
  return index;
}

inline bool hasAny(Lexemes lexemes, LexemeTest matches) {
  return findIn(lexemes, matches) < lexemes.size();
}

inline Span spanOf(Lexemes lexemes) {
  return {lexemes.front().span.begin, lexemes.back().span.end};
}

}  // namespace snakescope
