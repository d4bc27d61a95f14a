#include "reader.hpp"

#include <algorithm>
#include <utility>

#include "../../game/rules.hpp"
#include "../validate.hpp"
#include "scanner.hpp"

namespace snakescope {
namespace {

using Number = CaseSource::Number;

std::span<const Token> firstLineOf(std::span<const Token> tokens) {
  std::size_t count = std::min<std::size_t>(1, tokens.size());
  while (count < tokens.size() && !tokens[count].startsLine) ++count;
  return tokens.first(count);
}

// Whether the case stands on one line, or has one token a line. In any other layout the line breaks
// must be those of the format, which is how a wrong count is noticed.
bool ignoresLineBreaks(std::span<const Token> tokens, bool byTurns) {
  if (firstLineOf(tokens).size() > (byTurns ? 2U : 3U)) return true;
  // One token a line. The bound keeps a long run of cases without orders linear to read.
  constexpr std::size_t kMaxTokensToFirstLetter = 256;
  for (const Token& token : tokens.first(std::min(tokens.size(), kMaxTokensToFirstLetter))) {
    if (!token.startsLine) return false;
    if (token.kind == Token::Kind::Letter) return true;
  }
  return false;
}

class CaseReader {
 public:
  CaseReader(std::span<const Token> tokens, RuleSet rules, Notebook& notes)
      : tokens_(tokens),
        notes_(notes),
        byTurns_(rulesOf(rules).steersByTurns),
        isFlowed_(ignoresLineBreaks(tokens, byTurns_)) {
    source_.rules = rules;
  }

  Reading read() {
    if (!readHeader() || !readApples() || (byTurns_ && !readOrderCount()) || !readOrders()) {
      return {std::nullopt, position_, tokens_.size()};
    }
    const std::size_t tokensInCase = position_;
    skipSurplusOrders();
    if (!expectLineEnd()) return {std::nullopt, position_, tokens_.size()};
    noteLayout(tokensInCase);
    return {std::move(source_), tokensInCase, position_};
  }

 private:
  bool readHeader() {
    if (!readNumber("term.size", source_.size) || !checkSize(source_.size, notes_) ||
        !readNumber("term.apple-count", source_.appleCount) ||
        !checkAppleCount(source_.appleCount, notes_)) {
      return false;
    }
    return byTurns_ ? expectCountAlone("term.apple-count") : readOrderCount();
  }

  bool readOrderCount() {
    return readNumber("term.order-count", source_.orderCount) &&
           expectCountAlone("term.order-count") && checkOrderCount(source_.orderCount, notes_);
  }

  bool readApples() {
    const int announced = source_.appleCount.value;
    if (!isFlowed_ && !checkAppleLines(announced)) return false;
    source_.apples.reserve(roomFor(announced));
    for (int index = 0; index < announced; ++index) {
      if (atEnd()) return countMismatch("read.apples-cut-off", source_.appleCount, index);
      Number row;
      Number col;
      if (!readNumber("term.apple-row", row) || !expectSameLine("term.apple-col") ||
          !readNumber("term.apple-col", col)) {
        return false;
      }
      const Span span{row.span.begin, col.span.end};
      // In "[7, [1, 2], [3, 2], ...]" the counts are missing, and 2 and 3 are no apple.
      const Token& rowToken = tokens_[position_ - 2];
      if (!rowToken.startsLine && tokens_[position_ - 1].separator > rowToken.separator) {
        return unexpected("term.apple-line", span);
      }
      source_.apples.push_back({{row.value, col.value}, span});
    }
    return true;
  }

  // The count is to blame if the lines shaped like apples are more or fewer than it says, and what
  // follows them is right. Otherwise reading goes on, and stops at the line that is wrong.
  bool checkAppleLines(int announced) {
    std::size_t end = position_;
    std::span<const Token> line = firstLineOf(tokens_.subspan(end));
    while (!line.empty() && line.size() % 2 == 0 &&
           std::all_of(line.begin(), line.end(), isNumber)) {
      end += line.size();
      line = firstLineOf(tokens_.subspan(end));
    }
    const int found = static_cast<int>((end - position_) / 2);
    if (found != announced && (startsOrders(end) || (found > announced && line.empty()))) {
      position_ = end;
      return countMismatch("read.apple-count-differs", source_.appleCount, found);
    }
    if (found < announced && line.size() > 2) {
      position_ = end;
      return unexpected("term.apple-line", {line.front().span.begin, line.back().span.end});
    }
    return true;
  }

  // A move, or L on a line of its own and then a turn or nothing.
  [[nodiscard]] bool startsOrders(std::size_t position) const {
    const std::span<const Token> rest = tokens_.subspan(position);
    if (rest.empty()) return false;
    if (!byTurns_) return isLetter(rest[0]);
    const std::span<const Token> turn = firstLineOf(rest.subspan(1));
    return isNumber(rest[0]) && firstLineOf(rest).size() == 1 &&
           (turn.empty() || (turn.size() > 1 && isLetter(turn[1])));
  }

  bool readOrders() {
    source_.orders.reserve(roomFor(source_.orderCount.value));
    for (int index = 0; index < source_.orderCount.value; ++index) {
      if (atEnd()) return countMismatch("read.orders-cut-off", source_.orderCount, index);
      const Span first = tokens_[position_].span;
      Number time;
      char letter = 0;
      const bool isRead =
          byTurns_ ? readNumber("term.turn-second", time) && expectSameLine("term.turn-letter") &&
                         readLetter("term.turn-letter", letter)
                   : readLetter("term.move-letter", letter) && expectSameLine("term.move-steps") &&
                         readNumber("term.move-steps", time);
      if (!isRead) return false;
      source_.orders.push_back({time.value, letter, {first.begin, lastSpan().end}});
    }
    return true;
  }

  void skipSurplusOrders() {
    const std::size_t first = position_;
    while (position_ + 1 < tokens_.size() && isNumber(tokens_[position_ + (byTurns_ ? 0 : 1)]) &&
           isLetter(tokens_[position_ + (byTurns_ ? 1 : 0)]) &&
           (isFlowed_ || !tokens_[position_ + 1].startsLine)) {
      position_ += 2;
    }
    if (position_ == first) return;
    const Span surplus{tokens_[first].span.begin, lastSpan().end};
    notes_.add(Severity::Warning, surplus, "read.surplus-orders",
               {notes_.lineOf(source_.orderCount.span), source_.orderCount.value});
  }

  void noteLayout(std::size_t tokensInCase) {
    const auto lines =
        std::count_if(tokens_.begin(), tokens_.begin() + static_cast<std::ptrdiff_t>(tokensInCase),
                      [](const Token& token) { return token.startsLine; });
    if (lines == (byTurns_ ? 3 : 1) + source_.appleCount.value + source_.orderCount.value) return;
    // "6 3" on top may also be an apple of a case that has lost its first lines.
    const bool isDoubtful = byTurns_ && firstLineOf(tokens_).size() == 2;
    notes_.add(isDoubtful ? Severity::Warning : Severity::Note, tokens_.front().span,
               "read.line-breaks", {source_.size.value, source_.appleCount.value});
  }

  bool readNumber(const char* term, Number& number) {
    if (atEnd() || !isNumber(tokens_[position_])) return expected(term);
    number = {tokens_[position_].value, tokens_[position_].span};
    ++position_;
    return true;
  }

  bool readLetter(const char* term, char& letter) {
    if (atEnd() || !isLetter(tokens_[position_])) return expected(term);
    letter = static_cast<char>(tokens_[position_++].value);
    return true;
  }

  [[nodiscard]] bool isLetter(const Token& token) const {
    const std::string_view letters = byTurns_ ? kTurnLetters : kMoveLetters;
    return token.kind == Token::Kind::Letter &&
           letters.find(static_cast<char>(token.value)) != std::string_view::npos;
  }

  bool expectSameLine(const char* term) {
    if (isFlowed_ || !atLineStart()) return true;
    // "3 left", or "3 ㅇ" from a keyboard set to Hangul, was unwrapped as 3 and a remark.
    if (const std::optional<Span> word = wordAfter(notes_.text(), lastSpan())) {
      return unexpected(term, *word);
    }
    return notes_.fail(lastSpan(), "read.line-ends", {Term{term}});
  }

  bool expectCountAlone(const char* term) {
    if (isFlowed_ || atLineStart()) return true;
    const std::span<const Token> line = firstLineOf(tokens_.subspan(position_ - 1));
    return unexpected(term, {line.front().span.begin, line.back().span.end});
  }

  bool expectLineEnd() { return atLineStart() || expected("term.line-end"); }

  bool expected(const char* term) {
    return atEnd() ? notes_.fail(lastSpan(), "read.case-ends", {Term{term}})
                   : unexpected(term, tokens_[position_].span);
  }

  bool unexpected(const char* term, Span found) {
    return notes_.fail(found, "read.unexpected", {Term{term}, notes_.quote(found)});
  }

  bool countMismatch(std::string_view code, Number count, int found) {
    return notes_.fail(count.span, code, {count.value, found});
  }

  [[nodiscard]] std::size_t roomFor(int pairs) const {
    return std::min(static_cast<std::size_t>(pairs), (tokens_.size() - position_) / 2);
  }
  [[nodiscard]] bool atEnd() const { return position_ == tokens_.size(); }
  [[nodiscard]] bool atLineStart() const { return atEnd() || tokens_[position_].startsLine; }
  [[nodiscard]] Span lastSpan() const { return tokens_[position_ - 1].span; }

  std::span<const Token> tokens_;
  Notebook& notes_;
  bool byTurns_;
  bool isFlowed_;
  std::size_t position_ = 0;
  CaseSource source_;
};

}  // namespace

RuleSet ruleSetByShape(std::span<const Token> tokens) {
  const std::span<const Token> line = firstLineOf(tokens);
  const bool isThreeNumbers = line.size() == 3 && std::all_of(line.begin(), line.end(), isNumber);
  return isThreeNumbers ? RuleSet::CodeTree : RuleSet::Classic;
}

Reading readCase(std::span<const Token> tokens, RuleSet rules, Notebook& notes) {
  return CaseReader(tokens, rules, notes).read();
}

}  // namespace snakescope
