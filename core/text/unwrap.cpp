#include "unwrap.hpp"

#include <algorithm>
#include <utility>

#include "label.hpp"
#include "scanner.hpp"
#include "source.hpp"

namespace snakescope {
namespace {

using Kind = Lexeme::Kind;
using Lexemes = std::span<const Lexeme>;

bool isSymbol(const Lexeme& lexeme, std::string_view any) {
  return lexeme.kind == Kind::Symbol && any.find(lexeme.symbol) != std::string_view::npos;
}

bool isMark(const Lexeme& lexeme) {
  return lexeme.kind == Kind::Symbol || lexeme.kind == Kind::Arrow || lexeme.kind == Kind::Quote;
}

bool isNumeric(const Lexeme& lexeme) {
  return lexeme.kind == Kind::Number || lexeme.kind == Kind::Malformed;
}

bool isDirection(const Lexeme& lexeme) {
  return lexeme.kind == Kind::Letter && kMoveLetters.find(lexeme.symbol) != std::string_view::npos;
}

bool isCommentMark(const Lexeme& lexeme) {
  return isSymbol(lexeme, "#") || (isSymbol(lexeme, "/") && lexeme.value > 1);
}

bool isDivider(const Lexeme& lexeme) {
  return (lexeme.kind == Kind::Quote || isSymbol(lexeme, "-=_*~")) && lexeme.value >= 3;
}

// What sets lines apart within one line of text: ["7", "3"], 7 / 3, | 7 | 12 |.
bool isSeparator(const Lexeme& lexeme) {
  return lexeme.kind == Kind::Quote || (isSymbol(lexeme, "/|") && lexeme.value == 1);
}

template <typename Predicate>
std::size_t findIn(Lexemes lexemes, Predicate matches) {
  return static_cast<std::size_t>(std::find_if(lexemes.begin(), lexemes.end(), matches) -
                                  lexemes.begin());
}

Span spanOf(Lexemes lexemes) { return {lexemes.front().span.begin, lexemes.back().span.end}; }

bool startsData(Lexemes piece) {
  if (isNumeric(piece.front())) return true;
  if (!isDirection(piece.front())) return false;
  const std::size_t next = piece.size() > 2 && isSymbol(piece[1], ",") ? 2 : 1;
  return piece.size() == 1 || isNumeric(piece[next]);
}

// Where a whole case on one line begins, whatever words stand before it.
std::size_t findOneLineCase(Lexemes piece) {
  for (std::size_t index = 0; index + 4 < piece.size(); ++index) {
    if (isNumeric(piece[index]) && isNumeric(piece[index + 1]) && isNumeric(piece[index + 2])) {
      const Lexemes rest = piece.subspan(index);
      return findIn(rest, isDirection) < rest.size() ? index : piece.size();
    }
  }
  return piece.size();
}

class Unwrapper {
 public:
  Unwrapper(std::string_view text, Notebook& notes) : text_(text), notes_(notes) {}

  Unwrapped run() {
    Scanner scanner(text_, notes_);
    std::vector<Lexeme> lexemes;
    while (!scanner.atEnd()) {
      const bool isPhysical = scanner.atPhysicalLine();
      scanner.scanLine(lexemes);
      next_.isPhysical = isPhysical;
      next_.isCommented = next_.isDecorated = next_.hasArrow = false;
      const std::size_t linesBefore = result_.lines.size();
      for (Lexemes rest = lexemes; !rest.empty();) rest = takePiece(rest);
      // The break after "<br>" or "\n" only lays out the wrapping.
      const bool isBlank =
          result_.lines.size() == linesBefore && isPhysical == scanner.atPhysicalLine();
      if (isBlank && next_.blanksBefore < UINT8_MAX) ++next_.blanksBefore;
    }
    return std::move(result_);
  }

 private:
  // Each of the take functions returns the lexemes that it left.
  Lexemes takePiece(Lexemes rest) {
    const Lexemes margin = rest.first(findIn(rest, [](const Lexeme& l) { return !isMark(l); }));
    rest = rest.subspan(margin.size());
    for (const Lexeme& mark : margin) {
      next_.isCommented = next_.isCommented || isCommentMark(mark);
      next_.hasArrow = next_.hasArrow || mark.kind == Kind::Arrow;
      next_.isDecorated = true;
    }
    if (findIn(margin, isDivider) < margin.size()) {
      const bool isFence = margin.back().symbol == '`' && rest.size() <= 2 &&
                           (rest.empty() || rest.front().kind == Kind::Word);
      if (isFence || rest.empty()) {
        notes_.addOnce(Severity::Note, spanOf(margin), "read.marks");
        add(Line::Kind::Boundary, spanOf(margin));
        return {};
      }
    }
    if (rest.empty()) return rest;
    if (!startsData(rest)) return takeWords(rest);
    if (!margin.empty()) notes_.addOnce(Severity::Note, spanOf(margin), "read.marks");
    const bool isListNumber =
        rest.size() > 2 && isSymbol(rest[1], ".)") && margin.empty() && startsData(rest.subspan(2));
    if (!isListNumber) return takeData(rest);
    notes_.addOnce(Severity::Note, spanOf(rest.first(2)), "read.list-numbers");
    return takeData(rest.subspan(2));
  }

  Lexemes takeData(Lexemes rest) {
    const auto firstToken = static_cast<std::uint32_t>(result_.tokens.size());
    for (; !rest.empty() && !startsRemark(rest) && !endsData(rest); rest = rest.subspan(1)) {
      const Lexeme& lexeme = rest.front();
      const bool isBetweenData = rest.size() > 1 && !isMark(rest[1]);
      if (isMark(lexeme) && (isSymbol(lexeme, ",;:()[]{}") || !isBetweenData)) {
        notes_.addOnce(Severity::Note, lexeme.span, "read.marks");
        next_.isDecorated = true;
        continue;
      }
      Token token{.startsLine = result_.tokens.size() == firstToken, .span = lexeme.span};
      if (lexeme.kind == Kind::Number) token.kind = Token::Kind::Number;
      if (lexeme.kind == Kind::Letter) token.kind = Token::Kind::Letter;
      token.value = lexeme.kind == Kind::Letter ? lexeme.symbol : lexeme.value;
      result_.tokens.push_back(token);
    }
    const Span span{result_.tokens[firstToken].span.begin, result_.tokens.back().span.end};
    if (!rest.empty() && startsRemark(rest)) {
      takeRemark(rest);
      rest = {};
    } else if (!rest.empty()) {
      notes_.addOnce(Severity::Note, rest.front().span, "read.marks");
    }
    add(Line::Kind::Data, span).firstToken = firstToken;
    return rest;
  }

  static bool endsData(Lexemes rest) { return isSeparator(rest.front()); }

  static bool startsRemark(Lexemes rest) {
    const auto isWord = [](const Lexeme& l) {
      return l.kind == Kind::Word || l.kind == Kind::Counter || l.kind == Kind::Link;
    };
    const Lexeme& first = rest.front();
    if (isWord(first) || isCommentMark(first) || first.kind == Kind::Arrow) return true;
    if (first.kind != Kind::Symbol || rest.size() == 1) return false;
    return isWord(rest[1]) || isSymbol(first, "<") || (isSymbol(first, "-") && first.value > 1) ||
           (isSymbol(first, "/") && isSymbol(rest[1], "*"));
  }

  void takeRemark(Lexemes remark) {
    const std::optional<Label> label = labelOf(remark, text_);
    const bool hasArrow =
        findIn(remark, [](const Lexeme& l) { return l.kind == Kind::Arrow; }) < remark.size();
    if (label && label->numberCount == 1 && !label->namesCount &&
        (label->introducesAnswer() || hasArrow)) {
      setValue(*label);
      return;
    }
    next_.isWordy = !isMark(remark.front());
    if (!next_.isWordy) notes_.addOnce(Severity::Note, spanOf(remark), "read.remarks");
  }

  Lexemes takeWords(Lexemes rest) {
    const Lexemes piece = rest.first(findIn(rest, [](const Lexeme& l) {
      return l.kind == Kind::Quote || l.kind == Kind::Link || isSymbol(l, "|");
    }));
    if (piece.size() < rest.size() && rest[piece.size()].kind == Kind::Link) {
      add(Line::Kind::Link, rest[piece.size()].span);
      return rest.subspan(piece.size() + 1);
    }
    if (const std::size_t data = findLabelledData(piece); data < piece.size()) {
      return rest.subspan(data);
    }
    const std::optional<Label> label = labelOf(piece, text_);
    Line::Kind kind = Line::Kind::Prose;
    if (label && label->introducesAnswer()) {
      kind = label->statesAnswer() ? Line::Kind::Answer : Line::Kind::AnswerHeading;
      next_.isRightAnswer = label->namesAnswer;
      if (label->statesAnswer() || (label->numberCount == 1 && !label->namesExample))
        setValue(*label);
    } else if (label && (label->namesInput || label->namesExample)) {
      kind = Line::Kind::Boundary;
    }
    next_.hasWords = true;
    next_.hasDigits = findIn(piece, [](const Lexeme& l) {
                        return isNumeric(l) || l.kind == Kind::Counter;
                      }) < piece.size();
    add(kind, spanOf(piece));
    return rest.subspan(piece.size());
  }

  // "입력: 7", "N = 7", "echo 7 3 1 3 ...": files the words as a line, and says where data begins.
  std::size_t findLabelledData(Lexemes piece) {
    std::size_t data = findIn(piece, isAssignment) + 1;
    std::optional<Label> label;
    if (data < piece.size() && isNumeric(piece[data])) label = labelOf(piece.first(data), text_);
    const bool isKnown =
        label && !label->introducesAnswer() && (label->namesInput || label->namesCount);
    if (!isKnown) data = findOneLineCase(piece);
    if (data >= piece.size()) return piece.size();
    if (isKnown && !label->namesInput) {
      notes_.addOnce(Severity::Note, spanOf(piece.first(data)), "read.labels");
    } else {
      next_.hasWords = true;
      add(Line::Kind::Boundary, spanOf(piece.first(data)));
    }
    return data;
  }

  void setValue(const Label& label) {
    next_.hasValue = true;
    next_.value = label.lastNumber;
    next_.isRightAnswer = label.namesAnswer;
  }

  Line& add(Line::Kind kind, Span span) {
    next_.kind = kind;
    next_.span = span;
    next_.firstToken = next_.endToken = static_cast<std::uint32_t>(result_.tokens.size());
    return result_.lines.emplace_back(std::exchange(next_, {}));
  }

  std::string_view text_;
  Notebook& notes_;
  Unwrapped result_;
  Line next_;  // what is known so far of the coming line
};

}  // namespace

Unwrapped unwrap(std::string_view text, Notebook& notes) { return Unwrapper(text, notes).run(); }

}  // namespace snakescope
