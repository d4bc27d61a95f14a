#include "scanner.hpp"

#include "../utf8.hpp"
#include "spelling.hpp"

namespace snakescope {
namespace {

using Kind = Lexeme::Kind;

bool isQuoteCharacter(char32_t c) { return c == '"' || c == '\'' || c == '`'; }

bool isArrowCharacter(char32_t c) {
  return c == U'→' || c == U'⇒' || c == U'⟶' || c == U'➡' || c == U'➔';
}

bool isWordCharacter(char32_t c) {
  const bool isSymbolBlock = (c >= 0x2000 && c < 0x3040) || (c >= 0x1F000 && c < 0x20000);
  return isAsciiLetter(c) || (c >= 0xC0 && c != U'×' && !isSymbolBlock);
}

bool isSuperscriptOrFraction(char32_t c) {
  return c == U'¹' || c == U'²' || c == U'³' || (c >= U'¼' && c <= U'¾') ||
         (c >= U'⁰' && c <= U'⁹');
}

bool isLinkCharacter(char c) {
  const auto code = static_cast<char32_t>(c);
  return isDigit(code) || isAsciiLetter(code) || isAmong(c, "=&.-_%;,+~:/?");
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
    const bool followsDigit = !lexemes.empty() && lexemes.back().kind == Kind::Number &&
                              lexemes.back().span.end == offset_;
    const bool isSign = glyph.value == '-' && !followsDigit;
    const bool isPoint =
        glyph.value == '.' && (lexemes.empty() || lexemes.back().span.end < offset_);
    if (isDigit(glyph.value) || ((isSign || isPoint) && isDigit(glyphAt(glyph.end).value))) {
      scanNumber(lexeme);
    } else if ((glyph.value == '#' || lexemes.empty()) && scanLink(lexeme)) {
      lexeme.kind = Kind::Link;
      dropAddressBefore(lexeme.span.begin - 1, lexemes);
    } else if (isWordCharacter(glyph.value)) {
      scanWord(lexeme);
    } else if (!scanQuotedLetter(lexeme)) {
      scanSymbol(lexeme);
    }
    lexeme.span.end = offset_;
    lexemes.push_back(lexeme);
  }
}

Scanner::Glyph Scanner::glyphAt(std::uint32_t offset) const {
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
  const bool hasHash = text_[offset_] == '#';
  if (!hasHash && text_[offset_] != 'v') return false;
  const std::uint32_t begin = offset_ + (hasHash ? 1 : 0);
  const std::uint32_t end = endOfLinkCharacters(begin);
  const std::string_view fragment = Span{begin, end}.in(text_);
  if (fragment.size() < 2) return false;
  const auto has = [&](std::string_view part) {
    return fragment.find(part) != std::string_view::npos;
  };
  const bool isLink = hasHash ? fragment.starts_with("v=") || has("&v=") || has("&m=")
                              : fragment.starts_with("v=") && has("&n=");
  if (!isLink) return false;
  lexeme.span.begin = begin;
  offset_ = endOfLinkDamage(end);
  if (offset_ == end) {
    while (isAmong(text_[offset_ - 1], ".,;:?")) --offset_;  // the end of the sentence around it
  }
  return true;
}

std::uint32_t Scanner::endOfLinkCharacters(std::uint32_t offset) const {
  while (offset < text_.size() && isLinkCharacter(text_[offset])) ++offset;
  return offset;
}

// A link that was shortened with an ellipsis, or broken in two, may still read as a shorter game.
// The damage is made part of it, so that it is refused.
std::uint32_t Scanner::endOfLinkDamage(std::uint32_t offset) const {
  if (text_.substr(0, offset).ends_with("..")) return offset - 1;
  if (offset == text_.size()) return offset;
  const Spelling next = firstSpelling(text_.substr(offset));
  const std::uint32_t after = offset + next.bytes;
  if (next.value == U'…') return after;
  if (next.value != kInvisible && next.value != '\n') return offset;
  const std::uint32_t end = endOfLinkCharacters(after);
  const std::string_view sequel = Span{after, end}.in(text_);
  const std::string_view orders = sequel.substr(0, sequel.find('&'));
  const bool isOrders =
      !orders.empty() && orders.find_first_not_of("0123456789UDLR") == std::string_view::npos;
  const bool isPlainNumber = sequel.find_first_not_of("0123456789") == std::string_view::npos;
  return isOrders && !isPlainNumber ? end : offset;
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
  const bool startsWord =
      isWordCharacter(glyph.value) &&
      (!isAsciiLetter(glyph.value) || isWordCharacter(glyphAt(glyph.end).value));
  if (startsWord && lexeme.kind == Kind::Number) lexeme.kind = Kind::Counter;
}

void Scanner::scanWord(Lexeme& lexeme) {
  const Glyph first = peek();
  take(first);
  lexeme.kind = isAsciiLetter(first.value) ? Kind::Letter : Kind::Word;
  lexeme.symbol = isAsciiLetter(first.value) ? static_cast<char>(first.value) : '?';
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
