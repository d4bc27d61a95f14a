#include "unwrap.hpp"

#include <algorithm>
#include <utility>

#include "label.hpp"
#include "phrase.hpp"
#include "scanner.hpp"

namespace snakescope {
namespace {

using Kind = Lexeme::Kind;
using Lead = Line::Lead;
using Separator = Token::Separator;
using Trail = Line::Trail;

// Whether the lexeme after a turn's letter is a number that no further turn accounts for.
bool startsOtherNumbers(Lexemes rest) {
  if (rest.front().kind != Kind::Number) return false;
  const std::size_t next = findIn(rest.subspan(1), [](const Lexeme& l) { return !isMark(l); }) + 1;
  return next == rest.size() || rest[next].kind != Kind::Letter;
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
  Unwrapper(Notebook& notes, std::span<const std::uint32_t> keptData)
      : text_(notes.text()), notes_(notes), keptData_(keptData) {}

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
      if (isPhysical && std::exchange(column_, 0) == 0) answerColumn_.reset();
      const std::size_t linesBefore = result_.lines.size();
      for (Lexemes rest = lexemes; !rest.empty();) rest = takePiece(rest);
      // In "8<br>" and a line break, the two breaks are one.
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
    if (!margin.empty()) {
      next_.isCommented |= isStruckOut(rest) || hasAny(margin, isCommentMark);
      next_.lead = leadOf(margin, next_.isPhysical);
      for (const Lexeme& mark : margin) column_ += isSymbol(mark, "|") ? mark.value : 0;
      rest = rest.subspan(margin.size());
      if (takeDivider(margin, rest)) return {};
    }
    if (!rest.empty() && !startsData(rest)) return takeWords(rest);
    if (!margin.empty()) noteOnce(margin, "read.marks");
    if (rest.empty()) return rest;
    if (takeAnswerCell(rest)) return rest.subspan(1);
    const bool isListNumber =
        rest.size() > 2 && isSymbol(rest[1], ".)") && margin.empty() && startsData(rest.subspan(2));
    if (!isListNumber) return takeData(rest);
    noteOnce(rest.first(2), "read.list-numbers");
    return takeData(rest.subspan(2));
  }

  // "----", "```" and "```python".
  bool takeDivider(Lexemes margin, Lexemes rest) {
    const bool namesLanguage = !rest.empty() && margin.back().symbol == '`' && rest.size() <= 2 &&
                               rest.front().kind == Kind::Word;
    if (!hasAny(margin, isDivider) || !(rest.empty() || namesLanguage)) return false;
    noteOnce(margin, "read.marks");
    add(Line::Kind::Divider, spanOf(margin));
    return true;
  }

  // A number in a table's output column is the answer to the data in the cell on its left.
  bool takeAnswerCell(Lexemes rest) {
    if (column_ != answerColumn_ || next_.lead != Lead::Cell || next_.isPhysical) return false;
    const bool isAlone = rest[0].kind == Kind::Number && (rest.size() == 1 || isSeparator(rest[1]));
    if (!isAlone || result_.lines.back().kind != Line::Kind::Data) return false;
    result_.lines.back().answer = rest[0].value;
    return true;
  }

  Lexemes takeData(Lexemes piece) {
    const auto firstToken = static_cast<std::uint32_t>(result_.tokens.size());
    Lexemes rest = takeTokens(piece);
    result_.tokens[firstToken].startsLine = true;
    const Span span{result_.tokens[firstToken].span.begin, result_.tokens.back().span.end};
    // After a case on one line the text goes on, maybe to another case.
    const bool mayGoOn =
        result_.tokens.size() - firstToken > 4 && !rest.empty() && !isMark(rest[0]);
    if (!rest.empty() && !mayGoOn && startsRemark(rest)) {
      const Lexemes remark = rest.first(findIn(rest, isLink));
      rest = rest.subspan(remark.size());
      // In "2 more cases: 10" the first number is a part of the sentence.
      const std::size_t length = piece.size() - rest.size();
      if (const std::size_t prefix =
              isCommentMark(remark[0]) ? 0 : takePrefix(piece.first(length))) {
        result_.tokens.resize(firstToken);
        return piece.subspan(prefix);
      }
      takeRemark(remark);
    }
    add(Line::Kind::Data, span).firstToken = firstToken;
    return rest;
  }

  Lexemes takeTokens(Lexemes rest) {
    std::size_t count = 0;
    bool hasTurns = false;
    bool hasLetter = false;
    Separator separator = Separator::Space;
    for (; !rest.empty(); rest = rest.subspan(1)) {
      const Lexeme& lexeme = rest.front();
      if (startsRemark(rest) || isSeparator(lexeme) || isLink(lexeme)) break;
      if (hasTurns && startsOtherNumbers(rest)) break;
      const bool isBetweenData = rest.size() > 1 && !isMark(rest[1]);
      if (isMark(lexeme) && (isSymbol(lexeme, kCodeMarks) || !isBetweenData)) {
        separator = std::max(separator, takeMark(rest));
        continue;
      }
      if (isDirection(lexeme) && !std::exchange(hasLetter, true)) {
        hasTurns = count == 1 || (count > 0 && count % 2 == 0);  // before moves the count is odd
      }
      result_.tokens.push_back(tokenOf(lexeme));
      result_.tokens.back().separator = std::exchange(separator, Separator::Space);
      ++count;
    }
    return rest;
  }

  Separator takeMark(Lexemes rest) {
    const Lexeme& mark = rest.front();
    noteOnce(rest.first(1), "read.marks");
    next_.trail = std::max(next_.trail, isSymbol(mark, kCodeMarks) ? Trail::Code : Trail::Marks);
    if (isSymbol(mark, "()[]{}")) return Separator::Bracket;
    const bool isTight = rest.size() > 1 && rest[1].span.begin == mark.span.end;  // "1,3 2,2"
    return isTight ? Separator::Space : Separator::Comma;
  }

  void takeRemark(Lexemes remark) {
    drop(remark);
    const std::optional<Label> label = labelOf(remark, text_);
    if (label && label->numberCount == 1 && !label->namesCount && !label->namesSize &&
        (label->introducesAnswer() || hasAny(remark, isArrow))) {
      setAnswer(*label);
    } else if (isMark(remark.front()) && !isSymbol(remark.front(), ".):")) {
      noteOnce(remark, "read.remarks");
    } else {
      next_.trail = Trail::Words;
    }
  }

  Lexemes takeWords(Lexemes rest) {
    if (isLink(rest.front())) {
      add(Line::Kind::Link, rest.front().span);
      return rest.subspan(1);
    }
    if (const std::size_t length = takeLabelOfData(rest)) return rest.subspan(length);
    const Lexemes words = leadingWords(rest);
    const std::optional<Label> label = labelOf(words, text_);
    Line::Kind kind = Line::Kind::Prose;
    if (label && label->introducesAnswer()) {
      kind = takeAnswerLabel(*label);
    } else if (const std::size_t prefix = takePrefix(words)) {
      return rest.subspan(prefix);
    } else if ((label && (label->namesInput || label->namesExample)) ||
               (words.size() < rest.size() && !isMark(rest[words.size()]) &&
                !isLink(rest[words.size()]))) {
      kind = Line::Kind::Heading;
    } else if (hasAny(words, hasDigits)) {
      next_.wording = Line::Wording::Digits;
    } else if (label) {
      next_.wording = Line::Wording::Label;
    }
    drop(words);
    add(kind, spanOf(words));
    return rest.subspan(words.size());
  }

  Line::Kind takeAnswerLabel(const Label& label) {
    next_.isRightAnswer = label.namesAnswer;
    if (label.statesAnswer() || (label.numberCount == 1 && !label.namesExample)) setAnswer(label);
    if (label.statesAnswer()) return Line::Kind::Answer;
    if (next_.lead == Lead::Cell && (!answerColumn_ || label.namesAnswer)) answerColumn_ = column_;
    return Line::Kind::AnswerHeading;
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
      add(Line::Kind::Heading, spanOf(rest.first(length)));
      next_.lead = Lead::Heading;
    } else if (label->namesCount || label->namesSize) {
      noteOnce(rest.first(length), "read.labels");
      next_.lead = label->namesCount ? Lead::Name : Lead::SizeName;
    } else {
      return 0;
    }
    return length;
  }

  // "Try this: 10". Returns the length of the words if the data behind them is to be kept, else 0.
  std::size_t takePrefix(Lexemes words) {
    const Lexemes data = trailingData(words);
    if (data.empty()) return 0;
    const Lexemes prefix = words.first(words.size() - data.size());
    const bool isPrompt = endsAsPrompt(prefix);
    const bool hasOwnData = startsData(prefix);
    if (hasOwnData && !isPrompt) return 0;
    result_.dataBehindWords.push_back(data.front().span.begin);
    if (!std::binary_search(keptData_.begin(), keptData_.end(), data.front().span.begin)) return 0;
    noteOnce(prefix, "read.prefixes");
    drop(prefix);
    next_.lead = isPrompt && !hasOwnData ? Lead::Prompt : Lead::Words;
    next_.trail = Trail::None;
    return prefix.size();
  }

  void drop(Lexemes words) {
    const bool followsLink =
        !result_.lines.empty() && result_.lines.back().kind == Line::Kind::Link;
    if (holdsOrder(words, followsLink)) result_.skippedOrders.push_back(spanOf(words));
  }

  void noteOnce(Lexemes place, std::string_view code) {
    notes_.addOnce(Severity::Note, spanOf(place), code);
  }

  void setAnswer(const Label& label) {
    next_.answer = label.lastNumber;
    next_.isRightAnswer = label.namesAnswer;
  }

  Line& add(Line::Kind kind, Span span) {
    next_.kind = kind;
    next_.span = span;
    next_.firstToken = next_.endToken = static_cast<std::uint32_t>(result_.tokens.size());
    return result_.lines.emplace_back(std::exchange(next_, {}));
  }

  static constexpr std::string_view kCodeMarks = ",;:()[]{}";

  std::string_view text_;
  Notebook& notes_;
  std::span<const std::uint32_t> keptData_;
  Unwrapped result_;
  Line next_;       // what is known so far of the coming line
  int column_ = 0;  // in a Markdown table: how many "|" this row has had
  std::optional<int> answerColumn_;
};

}  // namespace

Unwrapped unwrap(Notebook& notes, std::span<const std::uint32_t> keptData) {
  return Unwrapper(notes, keptData).run();
}

}  // namespace snakescope
