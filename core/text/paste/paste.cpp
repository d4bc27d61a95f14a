// Reading a paste, step by step:
//
//   spelling, scanner   bytes -> lexemes, seeing through escapes, HTML and odd characters
//   unwrap, prefixes    lexemes -> lines of data, headings, answers, links and prose
//   split               lines -> blocks, each of which is one case
//   block, reader       block -> case, or an error; slip finds the line to blame
//   stated_answers      which answer in the text belongs to which case
//   skipped             a note or a warning for everything else
//
// This file walks the lines once, and files each as a case, an answer or something skipped.
#include "../paste.hpp"

#include <utility>

#include "block.hpp"
#include "link_case.hpp"
#include "prefixes.hpp"
#include "skipped.hpp"
#include "split.hpp"
#include "stated_answers.hpp"

namespace snakescope {
namespace {

// How many skipped lines may stand between an answer and its case, or its heading.
constexpr int kLinesToBareAnswer = 0;
constexpr int kLinesToLabelledAnswer = 2;

class PasteReader {
 public:
  PasteReader(std::string_view text, std::optional<RuleSet> rules)
      : rules_(rules),
        locator_(text),
        notes_(locator_, kNotesPerCodeInPaste),
        unwrapped_(unwrapWithPrefixes(notes_)),
        lines_(unwrapped_.lines),
        splitter_(unwrapped_),
        skipped_(notes_) {
    for (const std::size_t index : splitter_.caseNumbers()) {
      unwrapped_.lines[index].kind = Line::Kind::Heading;
    }
    for (std::size_t index = 0; index < lines_.size() && !hasGame_; ++index) {
      hasGame_ = splitter_.hasOrder(index) || lines_[index].kind == Line::Kind::Link;
    }
  }

  Paste read() {
    for (std::size_t index = 0; index < lines_.size() && cases_.size() <= limits::kCases;) {
      index = take(index);
    }
    if (cases_.empty()) return readWithoutCases();
    if (cases_.size() > limits::kCases) {
      notes_.fail(cases_.back().span, "read.too-many-cases", {limits::kCases});
      return {{}, notes_.finish()};
    }
    skipped_.close();
    skipped_.warnOfOrders(unwrapped_.skippedOrders);
    assignAnswers(answers_, cases_, notes_);
    return {std::move(cases_), notes_.finish()};
  }

 private:
  // Each of the take functions returns the index of the first line that it left.
  std::size_t take(std::size_t index) {
    switch (lines_[index].kind) {
      case Line::Kind::Data: return takeData(index);
      case Line::Kind::Link: return takeLink(index);
      case Line::Kind::Answer: return takeAnswerOn(index);
      case Line::Kind::AnswerHeading: return takeAnswerHeading(index);
      default: return skip(index);
    }
  }

  std::size_t takeData(std::size_t index) {
    if (splitter_.isUnlabelledAnswer(index)) return takeAnswer(index, numberOn(index), false);
    if (const std::size_t end = splitter_.numberingEnd(index); end > index) {
      while (index < end) index = skip(index);
      return index;
    }
    if (index >= blockEnd_) blockEnd_ = splitter_.blockEnd(index);
    const bool isCase = splitter_.looksLikeCase(index, blockEnd_);
    if (isCase && !isCoincidence(index)) return takeCase(index, blockEnd_);
    if (!isCase && !firstStrayBlock_ && mayBeCutOffCase(index)) firstStrayBlock_ = index;
    return takeStrayNumbers(index);
  }

  // With no apple and no order, any number and two zeros are a case: a visitor counter, or a line
  // of debug output. They are not one if prose runs through them, or leads to them beside a real
  // game.
  [[nodiscard]] bool isCoincidence(std::size_t first) const {
    const std::optional<std::size_t> end = emptyCaseEnd(first);
    if (!end) return false;
    for (std::size_t index = first + 1; index < *end; ++index) {
      if (lines_[index].kind == Line::Kind::Prose && !lines_[index].isAside()) return true;
    }
    return hasGame_ && isBelowProse_;
  }

  [[nodiscard]] std::optional<std::size_t> emptyCaseEnd(std::size_t first) const {
    const std::optional<std::size_t> end = splitter_.wholeCaseEnd(first);
    const bool isEmpty = end && lines_[*end - 1].endToken - lines_[first].firstToken == 3;
    return isEmpty && !splitter_.hasOrder(*end) ? end : std::nullopt;
  }

  [[nodiscard]] bool mayBeCutOffCase(std::size_t first) const {
    const Line& line = lines_[first];
    return !line.isWordy() && (!line.isCodeLike() || blockEnd_ - first == lines_.size());
  }

  // An order, or undecorated numbers other than a single one between two lines of prose.
  [[nodiscard]] bool mayBePartOfCase(std::size_t index) const {
    const Line& line = lines_[index];
    const bool isScattered =
        splitter_.isLoneNumber(index) && splitter_.tokensAt(index - 1).empty() && endsRun(index);
    return splitter_.hasOrder(index) || (line.isPlain() && !line.isDecorated() && !isScattered);
  }

  [[nodiscard]] bool endsRun(std::size_t index) const {
    return index + 1 == blockEnd_ || lines_[index + 1].kind != Line::Kind::Data;
  }

  std::size_t takeStrayNumbers(std::size_t index) {
    const Line& line = lines_[index];
    const bool isAlone = endsRun(index) || line.lead == Line::Lead::Cell;
    if (splitter_.isLoneNumber(index) && isAlone && !line.isWordy() && !line.isNamed()) {
      index = takeAnswer(index, numberOn(index), false, kLinesToBareAnswer);
    }
    while (index < blockEnd_) index = skip(index, mayBePartOfCase(index));
    return index;
  }

  std::size_t takeAnswerHeading(std::size_t index) {
    const Line& heading = lines_[index];
    const auto isAnswer = [&](std::size_t at) {
      return splitter_.isLoneNumber(at) && !splitter_.opensCase(at) &&
             (!heading.answer || splitter_.numberingEnd(at) == at);
    };
    std::size_t next = lineUnder(index);
    if (!isAnswer(next)) return heading.answer ? takeAnswerOn(index) : skip(index);
    while (++index < next) {
      if (lines_[index].kind == Line::Kind::Prose) skipped_.add(lines_[index], false);
    }
    std::size_t room = cases_.size();  // one heading may list the answers of several cases
    do {
      next = takeAnswer(next, numberOn(next), heading.isRightAnswer);
    } while (room-- > 1 && isAnswer(next) && lines_[next].blanksBefore == 0);
    return next;
  }

  // The line that a heading introduces, past a code block's fence, language and "Copy" button.
  // "Answer 14" may be complete as it is, so it reaches past labels only.
  [[nodiscard]] std::size_t lineUnder(std::size_t heading) const {
    int prose = lines_[heading].answer ? 0 : kLinesToLabelledAnswer;
    std::size_t index = heading + 1;
    for (; index < lines_.size(); ++index) {
      const Line& line = lines_[index];
      const bool isFiller =
          line.kind == Line::Kind::Divider || line.wording == Line::Wording::Label;
      if (!isFiller && (line.kind != Line::Kind::Prose || prose-- == 0)) break;
    }
    return index;
  }

  std::size_t takeAnswerOn(std::size_t index) {
    return takeAnswer(index, lines_[index].answer.value_or(0), lines_[index].isRightAnswer);
  }

  std::size_t takeAnswer(std::size_t index, int value, bool isRightAnswer,
                         int reach = kLinesToLabelledAnswer) {
    skipped_.close();
    answers_.push_back({.value = value,
                        .span = lines_[index].span,
                        .isRightAnswer = isRightAnswer,
                        .isLabelled = isRightAnswer || lines_[index].answer.has_value(),
                        .casesBefore = cases_.size(),
                        .isNearPrevious = !cases_.empty() && linesSinceItem_ <= reach});
    lastAnswerReach_ = reach;
    linesSinceItem_ = 0;
    return index + 1;
  }

  std::size_t takeLink(std::size_t index) {
    if (isLinkCaption(unwrapped_, index, locator_.text())) return skip(index);
    addCase(readPastedLink(lines_[index].span, notes_));
    return index + 1;
  }

  std::size_t takeCase(std::size_t first, std::size_t blockEnd) {
    if (isBelowProse_ && emptyCaseEnd(first)) {
      notes_.add(Severity::Warning, lines_[first].span, "read.empty-case");
    }
    auto [entry, end] = readBlock(unwrapped_, first, blockEnd, rules_, notes_);
    addCase(std::move(entry));
    for (std::size_t index = first; index < end; ++index) {
      const Line& line = lines_[index];
      if (line.kind == Line::Kind::Prose) {
        skipped_.add(line, false);
        continue;
      }
      skipped_.close();
      const bool statesAnswer = line.answer && (index + 1 == end || line.lead == Line::Lead::Cell);
      if (statesAnswer) takeAnswerOn(index);
      if (line.isWordy() || (line.answer && !statesAnswer)) {
        notes_.addOnce(Severity::Note, line.span, "read.remarks");
      }
    }
    return end;
  }

  void addCase(Case entry) {
    skipped_.close();
    if (!answers_.empty() && answers_.back().casesBefore == cases_.size()) {
      answers_.back().isNearNext = linesSinceItem_ <= lastAnswerReach_;
    }
    linesSinceItem_ = 0;
    isBelowProse_ = false;
    cases_.push_back(std::move(entry));
  }

  Paste readWithoutCases() {
    if (firstStrayBlock_) {  // too little to look like a case, but the reader can say what it lacks
      const std::size_t end = splitter_.blockEnd(*firstStrayBlock_);
      if (end - *firstStrayBlock_ > 1 || lines_.size() == 1) {
        Case entry = readBlock(unwrapped_, *firstStrayBlock_, end, rules_, notes_).entry;
        if (!entry.problem) return {{std::move(entry)}, {}};
      }
    }
    const bool isBlank = !unwrapped_.showsAnything;
    notes_.fail(lines_.empty() ? Span{} : lines_.front().span,
                isBlank ? "read.empty" : "read.no-case");
    return {{}, notes_.finish()};
  }

  std::size_t skip(std::size_t index, bool mayBeCase = false) {
    const Line& line = lines_[index];
    if (line.kind == Line::Kind::Divider) return index + 1;
    skipped_.add(line, mayBeCase);
    ++linesSinceItem_;
    if (line.kind != Line::Kind::Data && !line.isAside()) {
      isBelowProse_ = line.kind != Line::Kind::Heading;
    }
    return index + 1;
  }

  [[nodiscard]] int numberOn(std::size_t index) const { return splitter_.tokensAt(index)[0].value; }

  std::optional<RuleSet> rules_;
  Locator locator_;
  Notebook notes_;
  Unwrapped unwrapped_;
  const std::vector<Line>& lines_;
  Splitter splitter_;
  SkippedLines skipped_;
  bool hasGame_ = false;  // whether the text has a turn, a move or a link anywhere

  std::vector<Case> cases_;
  std::vector<FoundAnswer> answers_;
  std::size_t blockEnd_ = 0;
  std::optional<std::size_t> firstStrayBlock_;
  bool isBelowProse_ = false;  // the last words since the last case were not a heading
  int linesSinceItem_ = 0;     // skipped since the last case or answer
  int lastAnswerReach_ = 0;
};

}  // namespace

Paste readPaste(std::string_view text, std::optional<RuleSet> rules) {
  if (text.size() > limits::kTextBytes) {
    return {{}, {{Severity::Error, {"read.text-too-long", {}}, {}}}};
  }
  return PasteReader(text, rules).read();
}

std::optional<Run> playCase(Case& entry) {
  if (!entry.problem) return std::nullopt;
  std::optional<Run> run = Run::play(*entry.problem);
  if (!run) {
    entry.problem.reset();
    entry.notes = {{Severity::Error, {"read.game-too-long", {limits::kSeconds}}, entry.place}};
  } else if (entry.stated) {
    const bool agrees = entry.stated->value == run->answer();
    if (agrees && !entry.stated->isAgreementNoted) return run;
    entry.notes.push_back({agrees ? Severity::Note : Severity::Warning,
                           {agrees ? "read.stated-agrees" : "read.stated-differs",
                            {entry.stated->value, run->answer()}},
                           entry.stated->place});
  }
  return run;
}

}  // namespace snakescope
