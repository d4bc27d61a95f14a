#include "../paste.hpp"

#include <utility>

#include "../link/link_reader.hpp"
#include "block.hpp"
#include "split.hpp"
#include "stated_answers.hpp"
#include "unwrap.hpp"

namespace snakescope {
namespace {

// Walks the lines once, and files each as a case, an answer or something skipped.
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
    if (splitter_.isUnlabelledAnswer(index)) return takeAnswer(index, numberOn(index), false);
    if (const std::size_t end = splitter_.numberingEnd(index); end > index) {
      while (index < end) index = skip(index);
      return index;
    }
    if (index >= blockEnd_) blockEnd_ = splitter_.blockEnd(index);
    return splitter_.looksLikeCase(index, blockEnd_) ? takeCase(index, blockEnd_)
                                                     : takeStrayNumbers(index);
  }

  std::size_t takeStrayNumbers(std::size_t index) {
    const Line& line = lines_[index];
    const bool mayBeCase =
        !line.isWordy && (!line.isCodeLike || blockEnd_ - index == lines_.size());
    if (!firstStrayBlock_ && mayBeCase) firstStrayBlock_ = index;
    const bool isAlone =
        index + 1 == blockEnd_ || lines_[index + 1].kind != Line::Kind::Data || line.isTableCell;
    if (splitter_.isLoneNumber(index) && isAlone && !line.isWordy && !line.isNamed) {
      index = takeAnswer(index, numberOn(index), false, kLinesToBareAnswer);
    }
    for (; index < blockEnd_; index = skip(index)) {
      const Line& stray = lines_[index];
      hasSkippedNumbers_ |= stray.kind == Line::Kind::Data && !stray.isWordy &&
                            !stray.isDecorated && !stray.isCodeLike;
    }
    return index;
  }

  std::size_t takeAnswerHeading(std::size_t index) {
    const Line& heading = lines_[index];
    const auto isAnswer = [&](std::size_t at) {
      return splitter_.isLoneNumber(at) && !splitter_.opensCase(at) &&
             (!heading.hasValue || splitter_.numberingEnd(at) == at);
    };
    std::size_t next = index + 1;
    if (next < lines_.size() && isFence(lines_[next])) ++next;
    if (!isAnswer(next)) {
      return heading.hasValue ? takeAnswer(index, heading.value, heading.isRightAnswer)
                              : skip(index);
    }
    std::size_t room = cases_.size();  // one heading may list the answers of several cases
    do {
      next = takeAnswer(next, numberOn(next), heading.isRightAnswer);
    } while (room-- > 1 && isAnswer(next) && lines_[next].blanksBefore == 0);
    return next;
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
    const Span fragment = lines_[index].span;
    Notebook notes(locator_, kNotesPerCodeInCase);
    LinkView view;
    addCase(finishCase(fragment, readLink(locator_.text(), fragment, view, notes), notes));
    cases_.back().link = std::move(view);
    return index + 1;
  }

  std::size_t takeCase(std::size_t first, std::size_t blockEnd) {
    auto [entry, end] = readBlock(unwrapped_, first, blockEnd, rules_, locator_);
    addCase(std::move(entry));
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

  void addCase(Case entry) {
    noteSkippedLines();
    if (!answers_.empty() && answers_.back().casesBefore == cases_.size()) {
      answers_.back().isNearNext = linesSinceItem_ == 0;
    }
    linesSinceItem_ = 0;
    cases_.push_back(std::move(entry));
  }

  Paste readWithoutCases() {
    if (firstStrayBlock_) {  // too little to look like a case, but the reader can say what it lacks
      const std::size_t end = splitter_.blockEnd(*firstStrayBlock_);
      if (end - *firstStrayBlock_ > 1 || lines_.size() == 1) {
        Case entry = readBlock(unwrapped_, *firstStrayBlock_, end, rules_, locator_).entry;
        if (!entry.problem) return {{std::move(entry)}, {}};
      }
    }
    const bool isBlank = !unwrapped_.showsAnything;
    notes_.fail(lines_.empty() ? Span{} : lines_.front().span,
                isBlank ? "read.empty" : "read.no-case");
    return {{}, notes_.finish()};
  }

  std::size_t skip(std::size_t index) {
    const Line& line = lines_[index];
    if (isFence(line)) return index + 1;
    skipped_ = Span{skipped_ ? skipped_->begin : line.span.begin, line.span.end};
    ++linesSinceItem_;
    return index + 1;
  }

  void noteSkippedLines() {
    if (!skipped_) return;
    const Severity severity = hasSkippedNumbers_ ? Severity::Warning : Severity::Note;
    const bool isOneLine = skipped_->in(locator_.text()).find_first_of("\r\n") == std::string::npos;
    const std::string_view code = isOneLine ? "read.skipped-line" : "read.skipped-lines";
    if (notes_.lists(code)) {
      notes_.add(severity, *skipped_, code,
                 {notes_.quote(*skipped_), notes_.lineOf(*skipped_),
                  notes_.lineOf({skipped_->end, skipped_->end})});
    } else {
      notes_.add(severity, *skipped_, code);
    }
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
