// A paste after unwrapping: a list of lines, each with its kind, and the tokens of the Data lines.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "../message.hpp"

namespace snakescope {

struct Token {
  enum class Kind : std::uint8_t { Number, Letter, Other };

  // What stands between a token and the one before it on its line, weakest first.
  enum class Separator : std::uint8_t { Space, Comma, Bracket };

  Kind kind = Kind::Other;
  Separator separator = Separator::Space;
  bool startsLine = false;
  int value = 0;  // the number, or the letter
  Span span;
};

inline bool isNumber(const Token& token) { return token.kind == Token::Kind::Number; }
inline bool isLetter(const Token& token) { return token.kind == Token::Kind::Letter; }

// A line as a reader sees it. One line of the text may hold several: `8\n2`, `8<br>2`, `8 / 2`.
struct Line {
  enum class Kind : std::uint8_t {
    Data,           // numbers and direction letters
    Link,           // a share link
    Answer,         // "답: 12"
    AnswerHeading,  // "예제 출력 1": the answer may follow
    Heading,        // "예제 입력 1": no case runs across it
    Divider,        // "```" or "----": no case runs across it
    Prose,          // anything else; a little of it may stand inside a case
  };

  // What stood in front of the data.
  enum class Lead : std::uint8_t {
    None,
    Opening,   // "8      /* 8      [8
    Bullet,    // - 8     > 8       # 8
    Code,      // (8      {8
    Cell,      // | 8
    Arrow,     // -> 8
    Name,      // K = 8
    SizeName,  // N = 8
    Heading,   // Input: 8
    Prompt,    // [name] 8          Try this: 8
    Words,     // try 8
  };

  // What stood among and after the data, other than a comment. The last that applies is kept.
  enum class Trail : std::uint8_t {
    None,
    Marks,  // 8.
    Code,   // 8,      8)
    Words,  // 8 apples
  };

  // What a Prose line is made of.
  enum class Wording : std::uint8_t {
    Words,
    Label,   // only the words of label.hpp: "사과 개수", "Copy code"
    Digits,  // it has a number, and so may be a mistyped line of a case
  };

  Kind kind = Kind::Prose;
  Lead lead = Lead::None;
  Trail trail = Trail::None;
  Wording wording = Wording::Words;

  std::uint8_t blanksBefore = 0;
  bool isPhysical = false;   // it begins a line of the text itself
  bool isCommented = false;  // behind "#", "//" or the like

  bool isRightAnswer = false;  // labelled as correct, and not merely as output
  std::optional<int> answer;   // stated on this line

  std::uint32_t firstToken = 0;
  std::uint32_t endToken = 0;
  Span span;

  [[nodiscard]] bool isNamed() const { return lead == Lead::Name || lead == Lead::SizeName; }
  [[nodiscard]] bool isWordy() const { return trail == Trail::Words; }
  [[nodiscard]] bool isCodeLike() const {
    return lead == Lead::Code || lead == Lead::Cell || isNamed() || trail == Trail::Code;
  }
  // Data that is more likely to belong to a case than to a sentence or a program.
  [[nodiscard]] bool isPlain() const { return kind == Kind::Data && !isWordy() && !isCodeLike(); }
  // Whether punctuation stands around the data.
  [[nodiscard]] bool isDecorated() const {
    return (lead > Lead::None && lead <= Lead::Arrow) || trail == Trail::Marks ||
           trail == Trail::Code;
  }
  // Prose that may stand inside a case without putting it in doubt.
  [[nodiscard]] bool isAside() const {
    return kind == Kind::Prose && (isCommented || wording == Wording::Label);
  }
};

struct Unwrapped {
  std::vector<Line> lines;  // without the blank ones
  std::vector<Token> tokens;
  std::vector<Span> skippedOrders;             // dropped words that hold "3 D", "R 2" or "7L9D"
  std::vector<std::uint32_t> dataBehindWords;  // where the numbers that end a line of words begin
  bool showsAnything = false;

  [[nodiscard]] std::span<const Token> tokensOf(const Line& line) const {
    return std::span(tokens).subspan(line.firstToken, line.endToken - line.firstToken);
  }
};

}  // namespace snakescope
