// Step 1 of reading a paste: strip each line of its wrapping and say what kind of line it is.
#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "../notebook.hpp"

namespace snakescope {

struct Token {
  enum class Kind : std::uint8_t { Number, Letter, Other };

  // What stands between a token and the one before it on its line, weakest first.
  enum class Parting : std::uint8_t { Space, Comma, Bracket };

  Kind kind = Kind::Other;
  Parting parting = Parting::Space;
  bool startsLine = false;
  int value = 0;  // the number, or the letter
  Span span;
};

inline bool isNumber(const Token& token) { return token.kind == Token::Kind::Number; }

struct Line {
  enum class Kind : std::uint8_t {
    Data,           // numbers and direction letters
    Answer,         // "답: 12"
    AnswerHeading,  // "예제 출력 1": the answer may be on the next line
    Boundary,       // a heading, a fence or a divider: no case runs across it
    Prose,
    Link,
  };

  Kind kind = Kind::Prose;
  std::uint8_t blanksBefore = 0;
  bool isPhysical : 1 = false;      // it begins a line of the text itself
  bool isCommented : 1 = false;     // behind "#", "//" or the like
  bool isDecorated : 1 = false;     // symbols stand around its data
  bool isCodeLike : 1 = false;      // a name, brackets or commas suggest a piece of a program
  bool isTableCell : 1 = false;     // behind "|"
  bool isNamed : 1 = false;         // "K = 3"
  bool isNamedSize : 1 = false;     // "N = 7"
  bool followsHeading : 1 = false;  // "Input: 7"
  bool isWordy : 1 = false;         // words follow its data, with no comment mark between
  bool hasArrow : 1 = false;        // "-> 12"
  bool hasDigits : 1 = false;       // prose that may be a mistyped line of the case
  bool hasWords : 1 = false;        // a boundary that says something
  bool hasValue : 1 = false;        // `value` is an answer, or may be one
  bool isRightAnswer : 1 = false;   // labelled as correct, and not merely as output
  int value = 0;
  std::uint32_t firstToken = 0;
  std::uint32_t endToken = 0;
  Span span;
};

// Blank lines are left out. Only Data lines have tokens.
struct Unwrapped {
  std::vector<Line> lines;
  std::vector<Token> tokens;
  bool showsAnything = false;

  [[nodiscard]] std::span<const Token> tokensOf(const Line& line) const {
    return std::span(tokens).subspan(line.firstToken, line.endToken - line.firstToken);
  }
};

Unwrapped unwrap(std::string_view text, Notebook& notes);

}  // namespace snakescope
