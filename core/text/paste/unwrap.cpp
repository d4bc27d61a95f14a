#include "unwrap.hpp"

#include <algorithm>
#include <utility>

#include "label.hpp"
#include "scanner.hpp"

namespace snakescope {
namespace {

using Kind = Lexeme::Kind;
using Parting = Token::Parting;

bool startsData(Lexemes piece) {
  if (isNumeric(piece.front())) return true;
  if (!isDirection(piece.front())) return false;
  const std::size_t next = piece.size() > 2 && isSymbol(piece[1], ",") ? 2 : 1;
  return piece.size() == 1 || isNumeric(piece[next]) || isSymbol(piece[1], "]");
}

// "-- 3 D", "~~3 D~~", "/* 3 D */", "<!-- 3 D -->".
bool isStruckOut(Lexemes line) {
  if (isSymbol(line.front(), "-~")) return line.front().value == 2;
  return line.size() > 2 && isSymbol(line.front(), "/<") && isSymbol(line[1], "*!") &&
         (isSymbol(line.back(), "/") || isArrow(line.back()));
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

// Whether the lexeme after a turn's letter is a number that no further turn accounts for.
bool startsOtherNumbers(Lexemes rest) {
  if (rest.front().kind != Kind::Number) return false;
  const std::size_t next = findIn(rest.subspan(1), [](const Lexeme& l) { return !isMark(l); }) + 1;
  return next == rest.size() || rest[next].kind != Kind::Letter;
}

// Words run up to a quote, a link, a table cell, or the numbers of a case on one line.
Lexemes wordsAt(Lexemes rest) {
  constexpr std::size_t kShortestHeader = 3;
  std::size_t numbers = 0;
  for (std::size_t index = 0; index < rest.size(); ++index) {
    const Lexeme& lexeme = rest[index];
    if (isQuote(lexeme) || isLink(lexeme) || isSymbol(lexeme, "|")) return rest.first(index);
    if (isDirection(lexeme) && numbers >= kShortestHeader) {
      // In "예제 입력 1 7 3 ... 8 L" the first number is the heading's: 3190 has an even count
      // here.
      const Lexemes orders = rest.subspan(index);
      const std::size_t end =
          findIn(orders, [](auto& l) { return !isNumeric(l) && !isDirection(l); });
      const bool isNumbered = numbers % 2 == 1 && isDirection(orders[end - 1]) &&
                              rest[index - numbers - 1].kind == Kind::Word;
      return rest.first(index - numbers + (isNumbered ? 1 : 0));
    }
    numbers = isNumeric(lexeme) ? numbers + 1 : 0;
  }
  return rest;
}

Token tokenOf(const Lexeme& lexeme) {
  Token token{.value = lexeme.value, .span = lexeme.span};
  if (lexeme.kind == Kind::Number) token.kind = Token::Kind::Number;
  if (lexeme.kind == Kind::Letter) {
    token.kind = Token::Kind::Letter;
    token.value = static_cast<unsigned char>(lexeme.symbol);
  }
  return token;
}

class Unwrapper {
 public:
  Unwrapper(std::string_view text, Notebook& notes) : text_(text), notes_(notes) {}

  Unwrapped run() {
    // Room for plain judge format: two tokens on a line of at least four bytes.
    const auto breaks = static_cast<std::size_t>(std::count(text_.begin(), text_.end(), '\n'));
    result_.lines.reserve(std::min(breaks, text_.size() / 4) + 2);
    result_.tokens.reserve(2 * result_.lines.capacity());

    Scanner scanner(text_, notes_);
    std::vector<Lexeme> lexemes;
    while (!scanner.atEnd()) {
      const bool isPhysical = scanner.atPhysicalLine();
      scanner.scanLine(lexemes);
      result_.showsAnything |= !lexemes.empty();
      next_ = {.blanksBefore = next_.blanksBefore, .isPhysical = isPhysical};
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
    next_.isCommented |= isStruckOut(rest);
    rest = rest.subspan(margin.size());
    for (const Lexeme& mark : margin) {
      next_.isCommented |= isCommentMark(mark);
      next_.hasArrow |= isArrow(mark);
      next_.isTableCell |= isSymbol(mark, "|");
      next_.isCodeLike |=
          isSymbol(mark, "|({") || (isSymbol(mark, "/") && mark.value == 1 && !next_.isPhysical);
      next_.isDecorated = true;
    }
    if (hasAny(margin, isDivider)) {
      const bool isFence = margin.back().symbol == '`' && rest.size() <= 2 &&
                           (rest.empty() || rest.front().kind == Kind::Word);
      if (isFence || rest.empty()) {
        notes_.addOnce(Severity::Note, spanOf(margin), "read.marks");
        add(Line::Kind::Boundary, spanOf(margin));
        return {};
      }
    }
    if (!rest.empty() && !startsData(rest)) return takeWords(rest);
    if (!margin.empty()) notes_.addOnce(Severity::Note, spanOf(margin), "read.marks");
    if (rest.empty()) return rest;
    const bool isListNumber =
        rest.size() > 2 && isSymbol(rest[1], ".)") && margin.empty() && startsData(rest.subspan(2));
    if (!isListNumber) return takeData(rest);
    notes_.addOnce(Severity::Note, spanOf(rest.first(2)), "read.list-numbers");
    return takeData(rest.subspan(2));
  }

  Lexemes takeData(Lexemes rest) {
    const auto firstToken = static_cast<std::uint32_t>(result_.tokens.size());
    rest = takeTokens(rest);
    result_.tokens[firstToken].startsLine = true;
    const Span span{result_.tokens[firstToken].span.begin, result_.tokens.back().span.end};
    // After a case on one line the text goes on, maybe to another case.
    const bool mayGoOn =
        result_.tokens.size() - firstToken > 4 && !rest.empty() && !isMark(rest[0]);
    if (!rest.empty() && !mayGoOn && startsRemark(rest)) rest = takeRemark(rest);
    add(Line::Kind::Data, span).firstToken = firstToken;
    return rest;
  }

  Lexemes takeTokens(Lexemes rest) {
    std::size_t count = 0;
    bool hasTurns = false;
    bool hasLetter = false;
    Parting parting = Parting::Space;
    for (; !rest.empty(); rest = rest.subspan(1)) {
      const Lexeme& lexeme = rest.front();
      if (startsRemark(rest) || isSeparator(lexeme) || isLink(lexeme)) break;
      if (hasTurns && startsOtherNumbers(rest)) break;
      const bool isBetweenData = rest.size() > 1 && !isMark(rest[1]);
      if (isMark(lexeme) && (isSymbol(lexeme, ",;:()[]{}") || !isBetweenData)) {
        parting = std::max(parting, takeMark(rest));
        continue;
      }
      if (lexeme.kind == Kind::Letter && !std::exchange(hasLetter, true)) {
        hasTurns = count == 1 || (count > 0 && count % 2 == 0);  // before moves the count is odd
      }
      result_.tokens.push_back(tokenOf(lexeme));
      result_.tokens.back().parting = std::exchange(parting, Parting::Space);
      ++count;
    }
    return rest;
  }

  Parting takeMark(Lexemes rest) {
    const Lexeme& mark = rest.front();
    notes_.addOnce(Severity::Note, mark.span, "read.marks");
    next_.isDecorated = true;
    next_.isCodeLike |= isSymbol(mark, ",;:()[]{}");
    if (isSymbol(mark, "()[]{}")) return Parting::Bracket;
    const bool isTight = rest.size() > 1 && rest[1].span.begin == mark.span.end;  // "1,3 2,2"
    return isTight ? Parting::Space : Parting::Comma;
  }

  Lexemes takeRemark(Lexemes rest) {
    const Lexemes remark = rest.first(findIn(rest, isLink));
    const std::optional<Label> label = labelOf(remark, text_);
    if (label && label->numberCount == 1 && !label->namesCount && !label->namesSize &&
        (label->introducesAnswer() || hasAny(remark, isArrow))) {
      setValue(*label);
    } else if (isMark(remark.front()) && !isSymbol(remark.front(), ".):")) {
      notes_.addOnce(Severity::Note, spanOf(remark), "read.remarks");
    } else {
      next_.isWordy = true;
    }
    return rest.subspan(remark.size());
  }

  Lexemes takeWords(Lexemes rest) {
    if (isLink(rest.front())) {
      add(Line::Kind::Link, rest.front().span);
      return rest.subspan(1);
    }
    if (const std::size_t length = takeLabelOfData(rest)) return rest.subspan(length);
    const Lexemes words = wordsAt(rest);
    const std::optional<Label> label = labelOf(words, text_);
    const bool precedesCase = words.size() < rest.size() && isNumeric(rest[words.size()]);
    Line::Kind kind = Line::Kind::Prose;
    if (label && label->introducesAnswer()) {
      kind = label->statesAnswer() ? Line::Kind::Answer : Line::Kind::AnswerHeading;
      next_.isRightAnswer = label->namesAnswer;
      if (label->statesAnswer() || (label->numberCount == 1 && !label->namesExample)) {
        setValue(*label);
      }
    } else if (precedesCase || (label && (label->namesInput || label->namesExample))) {
      kind = Line::Kind::Boundary;
    }
    next_.hasWords = true;
    next_.hasDigits =
        hasAny(words, [](const Lexeme& l) { return isNumeric(l) || l.kind == Kind::Counter; });
    add(kind, spanOf(words));
    return rest.subspan(words.size());
  }

  // "입력: 7", "반례) 7", "N = 7". Returns the length of the label, or 0 if there is none.
  std::size_t takeLabelOfData(Lexemes rest) {
    const auto endsLabel = [](const Lexeme& l) { return isAssignment(l) || isSymbol(l, ")]"); };
    const std::size_t length =
        findIn(rest.first(std::min(rest.size(), kLongestLabel)), endsLabel) + 1;
    if (length >= rest.size() || !isNumeric(rest[length])) return 0;
    const std::optional<Label> label = labelOf(rest.first(length), text_);
    if (!label || label->introducesAnswer()) return 0;
    if (label->namesInput || label->namesExample) {
      next_.hasWords = true;
      add(Line::Kind::Boundary, spanOf(rest.first(length)));
      next_.followsHeading = true;
    } else if (label->namesCount || label->namesSize) {
      notes_.addOnce(Severity::Note, spanOf(rest.first(length)), "read.labels");
      next_.isNamed = next_.isCodeLike = true;
      next_.isNamedSize = label->namesSize && !label->namesCount;
    } else {
      return 0;
    }
    return length;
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
