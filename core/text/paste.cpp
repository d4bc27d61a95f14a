#include "paste.hpp"

#include <algorithm>
#include <utility>

#include "../game/rules.hpp"
#include "link_reader.hpp"
#include "reader.hpp"
#include "split.hpp"
#include "stated_answers.hpp"
#include "unwrap.hpp"
#include "validate.hpp"

namespace snakescope {
namespace {

class PasteReader {
 public:
  PasteReader(std::string_view text, std::optional<RuleSet> rules)
      : rules_(rules),
        locator_(text),
        notes_(locator_, kNotesPerCodeInPaste),
        unwrapped_(unwrap(text, notes_)),
        lines_(unwrapped_.lines),
        splitter_(unwrapped_) {}

  Paste read() {
    for (std::size_t index = 0; index < lines_.size() && cases_.size() <= limits::kCases;) {
      index = take(index);
    }
    noteSkippedLines();
    if (cases_.size() > limits::kCases) {
      notes_.fail(cases_.back().span, "read.too-many-cases", {limits::kCases});
      cases_.clear();
    } else if (cases_.empty()) {
      return readWithoutCases();
    }
    if (!cases_.empty()) assignAnswers(answers_, cases_, locator_, notes_);
    return {std::move(cases_), notes_.finish()};
  }

 private:
  // Each of the take functions returns the index of the first line that it left.
  std::size_t take(std::size_t index) {
    const Line& line = lines_[index];
    switch (line.kind) {
      case Line::Kind::Data: return takeData(index);
      case Line::Kind::Link: return takeLink(index);
      case Line::Kind::Answer: return takeAnswer(index, line.value, line.isRightAnswer);
      case Line::Kind::AnswerHeading: return takeAnswerHeading(index);
      default: return skip(index);
    }
  }

  std::size_t takeData(std::size_t index) {
    if (splitter_.isArrowAnswer(index)) return takeAnswer(index, numberOn(index), false);
    if (splitter_.isCaption(index)) return skip(index);
    if (index >= blockEnd_) blockEnd_ = splitter_.blockEnd(index);
    if (splitter_.looksLikeCase(index, blockEnd_)) return takeCase(index, blockEnd_);

    if (!firstStrayBlock_ && !lines_[index].isWordy) firstStrayBlock_ = index;
    const bool isAlone = index + 1 == blockEnd_ || lines_[index + 1].kind != Line::Kind::Data;
    if (splitter_.isLoneNumber(index) && isAlone && !lines_[index].isWordy) {
      index = takeAnswer(index, numberOn(index), false, kLinesToBareAnswer);
    }
    while (index < blockEnd_) index = skip(index);
    return index;
  }

  std::size_t takeAnswerHeading(std::size_t index) {
    const Line& heading = lines_[index];
    std::size_t next = index + 1;
    if (next < lines_.size() && isFence(lines_[next])) ++next;
    const bool startsCase = splitter_.looksLikeHeader(next) && !splitter_.looksLikeHeader(next + 1);
    if (splitter_.isLoneNumber(next) && !startsCase) {
      return takeAnswer(next, numberOn(next), heading.isRightAnswer);
    }
    return heading.hasValue ? takeAnswer(index, heading.value, heading.isRightAnswer) : skip(index);
  }

  std::size_t takeAnswer(std::size_t index, int value, bool isRightAnswer,
                         int reach = kLinesToLabelledAnswer) {
    noteSkippedLines();
    answers_.push_back({.value = value,
                        .span = lines_[index].span,
                        .isRightAnswer = isRightAnswer,
                        .casesBefore = cases_.size(),
                        .isNearPrevious = !cases_.empty() && linesSinceItem_ <= reach});
    linesSinceItem_ = 0;
    return index + 1;
  }

  std::size_t takeLink(std::size_t index) {
    Notebook notes(locator_, kNotesPerCodeInCase);
    Case& entry = addCase(lines_[index].span);
    entry.link.emplace();
    finishCase(entry, readLink(locator_.text(), entry.span, *entry.link, notes), notes);
    return index + 1;
  }

  std::size_t takeCase(std::size_t first, std::size_t blockEnd) {
    const std::uint32_t firstToken = lines_[first].firstToken;
    const auto tokens = std::span(unwrapped_.tokens)
                            .subspan(firstToken, lines_[blockEnd - 1].endToken - firstToken);
    const RuleSet rules = rules_.value_or(ruleSetByShape(tokens));
    Notebook notes(locator_, kNotesPerCodeInCase);
    Reading reading = readCase(tokens, rules, notes);
    const auto lineAfter = [&](std::size_t tokenCount) {
      std::size_t index = first;
      while (lines_[index].endToken < firstToken + tokenCount) ++index;
      return index + 1;
    };
    const std::size_t caseEnd = lineAfter(reading.tokensInCase);
    std::size_t end = lineAfter(reading.tokensUsed);

    // A doubt about a line explains more than the error that it leads to.
    Notebook doubts(locator_, 1);
    const bool isTrusted =
        reading.source ? checkLines(first, caseEnd, doubts) && checkSequel(end, blockEnd, doubts)
                       : checkLines(first, endOfMistypedLine(caseEnd), doubts);
    if (!isTrusted) {
      reading.source.reset();
      end = blockEnd;
    }
    Case& entry =
        addCase({lines_[first].span.begin, lines_[(reading.source ? caseEnd : end) - 1].span.end});
    finishCase(entry, std::move(reading.source), isTrusted ? notes : doubts);
    if (!entry.problem && isTrusted) suggestOtherRules(entry, tokens, rules);

    for (std::size_t index = first; index < end; ++index) {
      const Line& line = lines_[index];
      if (line.kind == Line::Kind::Prose) skip(index);
      if (line.kind == Line::Kind::Data) noteSkippedLines();
      if (line.isWordy || (line.hasValue && index + 1 < end)) {
        notes_.addOnce(Severity::Note, line.span, "read.remarks");
      }
    }
    linesSinceItem_ = 0;
    const Line& last = lines_[end - 1];
    return last.hasValue ? takeAnswer(end - 1, last.value, last.isRightAnswer) : end;
  }

  // Refuses a case whose lines allow a second reading.
  bool checkLines(std::size_t first, std::size_t end, Notebook& doubts) const {
    const Line* model = nullptr;
    for (std::size_t index = first + 1; index < end; ++index) {
      const Line& line = lines_[index];
      if (line.kind == Line::Kind::Prose && line.hasDigits && !line.isCommented) {
        return doubts.fail(line.span, "read.unreadable-line", {doubts.quote(line.span)});
      }
      if (line.kind != Line::Kind::Data || !line.isPhysical) continue;
      if (model != nullptr && model->isCommented != line.isCommented) {
        return doubts.fail((line.isCommented ? line : *model).span, "read.partly-commented");
      }
      model = &line;
    }
    return true;
  }

  // Nothing marks the end of a case without orders, so numbers that run on put it in doubt.
  bool checkSequel(std::size_t next, std::size_t blockEnd, Notebook& doubts) const {
    if (next == blockEnd || splitter_.hasLetter(next - 1) || splitter_.looksLikeHeader(next))
      return true;
    const Line& line = lines_[next];
    const bool isSetOff = line.kind != Line::Kind::Data || line.blanksBefore > 0;
    return isSetOff || doubts.fail(line.span, "read.runs-on", {doubts.quote(line.span)});
  }

  [[nodiscard]] std::size_t endOfMistypedLine(std::size_t next) const {
    const bool isProse = next < lines_.size() && lines_[next].kind == Line::Kind::Prose;
    return isProse && lines_[next].blanksBefore == 0 ? next + 1 : next;
  }

  void suggestOtherRules(Case& entry, std::span<const Token> tokens, RuleSet tried) const {
    for (const Rules& other : kRules) {
      Notebook scratch(locator_, 1);
      if (other.id == tried) continue;
      const Reading reading = readCase(tokens, other.id, scratch);
      if (reading.source && reading.tokensInCase == tokens.size()) {
        entry.notes.push_back(
            {Severity::Note, {"read.fits-other-rules", {std::string(other.name)}}, entry.place});
      }
    }
  }

  Case& addCase(Span span) {
    noteSkippedLines();
    if (!answers_.empty() && answers_.back().casesBefore == cases_.size()) {
      answers_.back().isNearNext = linesSinceItem_ == 0;
    }
    linesSinceItem_ = 0;
    return cases_.emplace_back(Case{.span = span, .place = locator_.placeOf(span)});
  }

  static void finishCase(Case& entry, std::optional<CaseSource> source, Notebook& notes) {
    if (source) {
      entry.source = std::move(*source);
      entry.problem = validate(entry.source, notes);
    }
    entry.notes = notes.finish();
  }

  Paste readWithoutCases() {
    if (firstStrayBlock_) {  // too little to look like a case, but the reader can say what it lacks
      takeCase(*firstStrayBlock_, splitter_.blockEnd(*firstStrayBlock_));
      return {std::move(cases_), notes_.finish()};
    }
    const bool isBlank = locator_.text().find_first_not_of(" \t\r\n") == std::string_view::npos;
    notes_.fail(lines_.empty() ? Span{} : lines_.front().span,
                isBlank ? "read.empty" : "read.no-case");
    return {{}, notes_.finish()};
  }

  std::size_t skip(std::size_t index) {
    const Line& line = lines_[index];
    if (isFence(line)) return index + 1;
    skipped_ = Span{skipped_ ? skipped_->begin : line.span.begin, line.span.end};
    hasSkippedNumbers_ = hasSkippedNumbers_ || (line.kind == Line::Kind::Data && !line.isWordy);
    ++linesSinceItem_;
    return index + 1;
  }

  void noteSkippedLines() {
    if (!skipped_) return;
    const int first = notes_.lineOf(*skipped_);
    const int last = notes_.lineOf({skipped_->end, skipped_->end});
    notes_.add(hasSkippedNumbers_ ? Severity::Warning : Severity::Note, *skipped_,
               first == last ? "read.skipped-line" : "read.skipped-lines",
               {notes_.quote(*skipped_), first, last});
    skipped_.reset();
    hasSkippedNumbers_ = false;
  }

  static bool isFence(const Line& line) {
    return line.kind == Line::Kind::Boundary && !line.hasWords;
  }

  [[nodiscard]] int numberOn(std::size_t index) const {
    return unwrapped_.tokensOf(lines_[index]).front().value;
  }

  // How many skipped lines may part an answer from its case.
  static constexpr int kLinesToBareAnswer = 0;
  static constexpr int kLinesToLabelledAnswer = 2;

  std::optional<RuleSet> rules_;
  Locator locator_;
  Notebook notes_;
  Unwrapped unwrapped_;
  const std::vector<Line>& lines_;
  Splitter splitter_;

  std::vector<Case> cases_;
  std::vector<FoundAnswer> answers_;
  std::size_t blockEnd_ = 0;
  std::optional<std::size_t> firstStrayBlock_;
  std::optional<Span> skipped_;
  bool hasSkippedNumbers_ = false;
  int linesSinceItem_ = 0;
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
    entry.notes.push_back({agrees ? Severity::Note : Severity::Warning,
                           {agrees ? "read.stated-agrees" : "read.stated-differs",
                            {entry.stated->value, run->answer()}},
                           entry.stated->place});
  }
  return run;
}

}  // namespace snakescope
