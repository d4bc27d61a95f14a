#include "scanner.hpp"

#include "../utf8.hpp"
#include "pasted_link.hpp"
#include "spelling.hpp"

namespace snakescope {
namespace {

using Kind = Lexeme::Kind;

bool isQuoteCharacter(char32_t c) { return c == '"' || c == '\'' || c == '`'; }

bool isArrowCharacter(char32_t c) {
  return c == U'→' || c == U'⇒' || c == U'⟶' || c == U'➡' || c == U'➔';
}

bool isSuperscriptOrFraction(char32_t c) {
  return c == U'¹' || c == U'²' || c == U'³' || (c >= U'¼' && c <= U'¾') ||
         (c >= U'⁰' && c <= U'⁹');
}

// The address in front of a fragment says nothing about the game, and may look like numbers.
void dropAddressBefore(std::uint32_t offset, std::vector<Lexeme>& lexemes) {
  while (!lexemes.empty() && lexemes.back().span.end == offset && !isQuote(lexemes.back()) &&
         !isLink(lexemes.back())) {
    offset = lexemes.back().span.begin;
    lexemes.pop_back();
  }
}

}  // namespace

std::optional<Span> wordAfter(std::string_view text, Span span) {
  const auto endOfRun = [&](std::uint32_t offset, bool (*belongs)(char32_t)) {
    while (offset < text.size()) {
      const Spelling spelling = firstSpelling(text.substr(offset));
      if (spelling.value != kInvisible && !belongs(spelling.value)) break;
      offset += spelling.bytes;
    }
    return offset;
  };
  const std::uint32_t begin = endOfRun(span.end, [](char32_t c) { return c == ' '; });
  const std::uint32_t end = endOfRun(begin, isWordCharacter);
  return begin < end ? std::optional(Span{begin, end}) : std::nullopt;
}

Scanner::Scanner(std::string_view text, Notebook& notes) : text_(text), notes_(notes) {
  constexpr std::string_view kByteOrderMark = "\uFEFF";
  if (text.starts_with(kByteOrderMark)) offset_ = kByteOrderMark.size();
}

void Scanner::scanLine(std::vector<Lexeme>& lexemes) {
  lexemes.clear();
  while (!atEnd()) {
    const Glyph glyph = peek();
    if (glyph.value == ' ' || glyph.value == '\n' || glyph.value == 0) {
      take(glyph);
      if (glyph.value != '\n') continue;
      atPhysicalLine_ = text_[offset_ - 1] == '\n' || text_[offset_ - 1] == '\r';
      return;
    }
    Lexeme lexeme{.span = {offset_, offset_}};
    const bool followsNumber = !lexemes.empty() && lexemes.back().kind == Kind::Number;
    const bool followsDigit = followsNumber && lexemes.back().span.end == offset_;
    const bool isSign = glyph.value == '-' && !followsDigit;
    const bool isPoint =
        glyph.value == '.' && (lexemes.empty() || lexemes.back().span.end < offset_);
    if (isDigit(glyph.value) || ((isSign || isPoint) && isDigit(glyphAt(glyph.end).value))) {
      scanNumber(lexeme);
    } else if ((glyph.value == '#' || lexemes.empty()) && scanLink(lexeme)) {
      lexeme.kind = Kind::Link;
      dropAddressBefore(lexeme.span.begin - 1, lexemes);
    } else if (isWordCharacter(glyph.value)) {
      scanWord(lexeme, followsNumber);
    } else if (!scanQuotedLetter(lexeme)) {
      scanSymbol(lexeme);
    }
    lexeme.span.end = offset_;
    lexemes.push_back(lexeme);
  }
}

Scanner::Glyph Scanner::glyphAt(std::uint32_t offset) const {
  // Nearly all of a large input is these, and they spell only themselves.
  const char32_t plain = offset < text_.size() ? static_cast<unsigned char>(text_[offset]) : 0;
  if (isDigit(plain) || plain == ' ' || plain == '\n') return {plain, offset + 1, {}};
  Glyph glyph{.end = offset};
  while (glyph.end < text_.size()) {
    const Spelling spelling = firstSpelling(text_.substr(glyph.end));
    glyph.end += spelling.bytes;
    if (!spelling.note.empty()) glyph.note = spelling.note;
    if (spelling.value != kInvisible) {
      glyph.value = spelling.value;
      break;
    }
  }
  return glyph;
}

void Scanner::take(const Glyph& glyph) {
  if (!glyph.note.empty()) notes_.addOnce(Severity::Note, {offset_, glyph.end}, glyph.note);
  offset_ = glyph.end;
}

bool Scanner::scanLink(Lexeme& lexeme) {
  const std::optional<Span> link = linkAt(text_, offset_);
  if (!link) return false;
  lexeme.span.begin = link->begin;
  offset_ = link->end;
  return true;
}

bool Scanner::scanQuotedLetter(Lexeme& lexeme) {
  const Glyph open = peek();
  if (!isQuoteCharacter(open.value)) return false;
  const Glyph letter = glyphAt(open.end);
  const Glyph close = glyphAt(letter.end);
  if (!isAsciiLetter(letter.value) || close.value != open.value) return false;
  lexeme.kind = Kind::Letter;
  lexeme.symbol = static_cast<char>(letter.value);
  offset_ = close.end;
  return true;
}

void Scanner::scanNumber(Lexeme& lexeme) {
  lexeme.kind = Kind::Number;
  Glyph glyph = peek();
  const bool isNegative = glyph.value == '-';
  if (isNegative) take(glyph);
  for (glyph = peek();; glyph = peek()) {
    if (isDigit(glyph.value)) {
      lexeme.value = appendDigit(lexeme.value, glyph.value);
    } else if (glyph.value == '.' || glyph.value == ',') {
      // "1,3" is two numbers, but "10,000" is not.
      const Glyph first = glyphAt(glyph.end);
      const bool isThousands = first.value == '0' && isDigit(glyphAt(first.end).value);
      if (glyph.value == '.' ? !isDigit(first.value) : !isThousands) break;
      lexeme.kind = Kind::Malformed;
    } else if (isSuperscriptOrFraction(glyph.value)) {
      lexeme.kind = Kind::Malformed;
    } else {
      break;
    }
    take(glyph);
  }
  if (isNegative) lexeme.value = -lexeme.value;
  if (lexeme.kind == Kind::Number && startsSuffix(glyph)) lexeme.kind = Kind::Counter;
}

// What makes the number in front of it part of a word: "12초", "3rd", "25%", "1.in", but not "3D".
bool Scanner::startsSuffix(const Glyph& glyph) const {
  if (glyph.value == '%') return true;
  if (glyph.value != '.' && !isWordCharacter(glyph.value)) return false;
  const Glyph first = glyph.value == '.' ? glyphAt(glyph.end) : glyph;
  return isAsciiLetter(first.value) ? isAsciiLetter(glyphAt(first.end).value)
                                    : isWordCharacter(first.value);
}

void Scanner::scanWord(Lexeme& lexeme, bool followsNumber) {
  const Glyph first = peek();
  take(first);
  lexeme.kind = isAsciiLetter(first.value) ? Kind::Letter : Kind::Word;
  lexeme.symbol = isAsciiLetter(first.value) ? static_cast<char>(first.value) : '?';
  // Korean writes its particles without a space: "9 D에서".
  if (followsNumber && isAmong(lexeme.symbol, "LD") && !isAsciiLetter(peek().value)) return;
  for (Glyph glyph = peek(); isWordCharacter(glyph.value); glyph = peek()) {
    lexeme.kind = Kind::Word;
    take(glyph);
  }
}

void Scanner::scanSymbol(Lexeme& lexeme) {
  const char32_t first = peek().value;
  Glyph glyph = peek();
  for (; glyph.value == first; glyph = peek()) {
    if (first == '#' && lexeme.value > 0 && text_.substr(offset_).starts_with("#v=")) break;
    ++lexeme.value;
    take(glyph);
  }
  lexeme.kind = isQuoteCharacter(first) ? Kind::Quote : Kind::Symbol;
  lexeme.symbol = first < 0x80 ? static_cast<char>(first) : '?';
  const bool hasArrowhead = (first == '-' || first == '=') && glyph.value == '>';
  if (hasArrowhead) take(glyph);
  if (hasArrowhead || isArrowCharacter(first) || (first == '>' && lexeme.value > 1))
    lexeme.kind = Kind::Arrow;
}

}  // namespace snakescope
