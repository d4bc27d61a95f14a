#include "scanner.hpp"

#include "spelling.hpp"
#include "utf8.hpp"

namespace snakescope {
namespace {

using Kind = Lexeme::Kind;

bool isQuote(char32_t c) { return c == '"' || c == '\'' || c == '`'; }

bool isArrow(char32_t c) { return c == U'→' || c == U'⇒' || c == U'⟶' || c == U'➡' || c == U'➔'; }

bool isWordCharacter(char32_t c) {
  const bool isSymbolBlock = (c >= 0x2000 && c < 0x3040) || (c >= 0x1F000 && c < 0x20000);
  return isAsciiLetter(c) || (c >= 0xC0 && c != U'×' && !isSymbolBlock);
}

bool isLinkCharacter(char c) {
  const auto code = static_cast<char32_t>(c);
  return isDigit(code) || isAsciiLetter(code) ||
         std::string_view("=&.-_%;,+~:/?").find(c) != std::string_view::npos;
}

}  // namespace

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
    const bool isSign = glyph.value == '-' && !followsDigit && isDigit(glyphAt(glyph.end).value);
    if (isDigit(glyph.value) || isSign) {
      scanNumber(lexeme);
    } else if ((glyph.value == '#' || lexemes.empty()) && scanLink(lexeme)) {
      lexeme.kind = Kind::Link;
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
  Span span{offset_ + (hasHash ? 1 : 0), offset_ + 1};
  while (span.end < text_.size() && isLinkCharacter(text_[span.end])) ++span.end;
  while (span.end > span.begin &&
         std::string_view(".,;:?").find(text_[span.end - 1]) != std::string_view::npos) {
    --span.end;  // the end of the sentence around it
  }
  const std::string_view fragment = span.in(text_);
  const auto has = [&](std::string_view part) {
    return fragment.find(part) != std::string_view::npos;
  };
  const bool isLink = hasHash ? fragment.starts_with("v=") || has("&v=") || has("&m=")
                              : fragment.starts_with("v=") && has("&n=");
  if (!isLink) return false;
  lexeme.span.begin = span.begin;
  offset_ = span.end;
  return true;
}

bool Scanner::scanQuotedLetter(Lexeme& lexeme) {
  const Glyph open = peek();
  if (!isQuote(open.value)) return false;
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
  lexeme.kind = isQuote(first) ? Kind::Quote : Kind::Symbol;
  lexeme.symbol = first < 0x80 ? static_cast<char>(first) : '?';
  const bool hasArrowhead = (first == '-' || first == '=') && glyph.value == '>';
  if (hasArrowhead) take(glyph);
  if (hasArrowhead || isArrow(first) || (first == '>' && lexeme.value > 1))
    lexeme.kind = Kind::Arrow;
}

}  // namespace snakescope
