#include "block.hpp"

#include <utility>

#include "../../game/rules.hpp"
#include "../validate.hpp"
#include "reader.hpp"
#include "slip.hpp"
#include "split.hpp"

namespace snakescope {
namespace {

class BlockReader {
 public:
  BlockReader(const Unwrapped& text, std::size_t first, std::size_t end, Notebook& pasteNotes)
      : text_(text),
        lines_(text.lines),
        splitter_(text),
        pasteNotes_(pasteNotes),
        doubts_(pasteNotes.locator(), 1),
        first_(first),
        end_(end),
        tokens_(text.tokens.data() + lines_[first].firstToken,
                lines_[end - 1].endToken - lines_[first].firstToken) {}

  BlockReading read(std::optional<RuleSet> chosenRules) {
    const RuleSet rules = chosenRules.value_or(ruleSetByShape(tokens_));
    Notebook notes = pasteNotes_.forCase();
    Reading reading = readCase(tokens_, rules, notes);
    const std::size_t caseEnd = lineAfter(reading.tokensInCase);
    const std::size_t usedEnd = lineAfter(reading.tokensUsed);

    if (reading.source && checkLines(caseEnd) && checkSequel(usedEnd) && checkSize(caseEnd)) {
      if (isSizeInDoubt()) {
        notes.add(Severity::Warning, lines_[first_].span, "read.size-in-doubt", {tokens_[0].value});
      }
      return {finishCase(spanUpTo(caseEnd), std::move(reading.source), notes), usedEnd};
    }
    // An unreadable line explains more than the error that it leads to.
    const bool isDoubted = reading.source || !checkLines(endOfMistypedLine(caseEnd));
    Case entry = finishCase(spanUpTo(end_), std::nullopt, isDoubted ? doubts_ : notes);
    if (!reading.source && (isDoubted || !suggestOtherRules(entry, rules))) {
      blameSlip(entry.notes.front(), chosenRules);
    }
    return {std::move(entry), end_};
  }

 private:
  // The check functions return false, with an error in `doubts_`, where two readings are possible.
  bool checkLines(std::size_t end) {
    const Line* model = lines_[first_].isCommented ? &lines_[first_] : nullptr;
    for (std::size_t index = first_ + 1; index < end; ++index) {
      const Line& line = lines_[index];
      if (line.wording == Line::Wording::Digits && !line.isAside()) {
        return doubts_.fail(line.span, "read.unreadable-line", {doubts_.quote(line.span)});
      }
      if (line.lead == Line::Lead::SizeName) return doubts_.fail(line.span, "read.size-not-first");
      if (line.kind != Line::Kind::Data || !line.isPhysical) continue;
      if (model != nullptr && model->isCommented != line.isCommented) {
        return doubts_.fail((line.isCommented ? line : *model).span, "read.partly-commented");
      }
      model = &line;
    }
    return true;
  }

  // Nothing marks the end of a case without orders, so numbers that run on put it in doubt.
  bool checkSequel(std::size_t next) {
    if (next == end_ || splitter_.hasLetter(next - 1) || splitter_.looksLikeHeader(next)) {
      return true;
    }
    const Line& line = lines_[next];
    const bool isSetOff = line.kind != Line::Kind::Data || line.blanksBefore > 0;
    return isSetOff || doubts_.fail(line.span, "read.runs-on", {doubts_.quote(line.span)});
  }

  // A number set off between two cases may be the first one's answer, with the second lacking N.
  bool checkSize(std::size_t end) {
    if (!splitter_.hasLetter(first_ - 1) || !splitter_.isLoneNumber(first_)) return true;
    for (std::size_t index = first_ + 2; index < end; ++index) {
      if (lines_[index].blanksBefore >= lines_[first_ + 1].blanksBefore) return true;
    }
    return doubts_.fail(lines_[first_].span, "read.size-or-answer");
  }

  // The counts vouch for every line of a case but its first: any number above K reads as N. So that
  // line must be written like the next one, and belong with it.
  [[nodiscard]] bool isSizeInDoubt() const {
    const Line& size = lines_[first_];
    if (size.lead == Line::Lead::Words) return true;
    if (!splitter_.isLoneNumber(first_) || size.isNamed()) return false;
    const std::size_t countIndex = splitter_.lineAfter(first_);
    for (std::size_t index = first_ + 1; index < countIndex; ++index) {
      if (!lines_[index].isAside()) return true;
    }
    const Line& count = lines_[countIndex];
    const bool isBullet = size.lead == Line::Lead::Bullet && count.lead == Line::Lead::None;
    const bool isNumbering = size.trail != Line::Trail::None && count.trail == Line::Trail::None;
    const auto gapBefore = [](const Line& line) {
      return 2 * line.blanksBefore + (line.isPhysical ? 1 : 0);
    };
    const bool isBesideNumber =
        splitter_.isLoneNumber(first_ - 1) && gapBefore(size) < gapBefore(count);
    const bool pointsToNumber = size.answer && size.lead != Line::Lead::Cell;  // "9 -> 10"
    return pointsToNumber || isBullet || isNumbering || isBesideNumber ||
           splitter_.startsAsSentence(first_);
  }

  bool suggestOtherRules(Case& entry, RuleSet tried) const {
    for (const Rules& other : kRules) {
      if (other.id == tried) continue;
      Notebook scratch(pasteNotes_.locator(), 1);
      const Reading reading = readCase(tokens_, other.id, scratch);
      if (reading.source && reading.tokensInCase == tokens_.size()) {
        entry.notes.push_back(
            {Severity::Note, {"read.fits-other-rules", {std::string(other.name)}}, entry.place});
        return true;
      }
    }
    return false;
  }

  // An error that is already on the line of the slip stays, as it says more.
  void blameSlip(Note& error, std::optional<RuleSet> chosenRules) const {
    for (const Rules& rules : kRules) {
      if (chosenRules.value_or(rules.id) != rules.id) continue;
      const std::optional<Slip> slip = findSlip(text_, first_, end_, rules.id);
      if (!slip) continue;
      const Place place = doubts_.placeOf(slip->span);
      if (place.line == error.place.line) return;
      error.message = {"read.unexpected", {Term{slip->term}, doubts_.quote(slip->span)}};
      error.place = place;
      return;
    }
  }

  [[nodiscard]] std::size_t lineAfter(std::size_t tokenCount) const {
    std::size_t index = first_;
    while (lines_[index].endToken < lines_[first_].firstToken + tokenCount) ++index;
    return index + 1;
  }

  [[nodiscard]] std::size_t endOfMistypedLine(std::size_t next) const {
    const bool isProse = next < lines_.size() && lines_[next].kind == Line::Kind::Prose;
    return isProse && lines_[next].blanksBefore == 0 ? next + 1 : next;
  }

  [[nodiscard]] Span spanUpTo(std::size_t end) const {
    return {lines_[first_].span.begin, lines_[end - 1].span.end};
  }

  const Unwrapped& text_;
  const std::vector<Line>& lines_;
  Splitter splitter_;
  Notebook& pasteNotes_;
  Notebook doubts_;
  std::size_t first_;
  std::size_t end_;
  std::span<const Token> tokens_;
};

}  // namespace

BlockReading readBlock(const Unwrapped& text, std::size_t first, std::size_t end,
                       std::optional<RuleSet> rules, Notebook& pasteNotes) {
  return BlockReader(text, first, end, pasteNotes).read(rules);
}

Case finishCase(Span span, std::optional<CaseSource> source, Notebook& notes) {
  Case entry{.span = span, .place = notes.placeOf(span)};
  if (source) {
    entry.source = std::move(*source);
    entry.problem = validate(entry.source, notes);
  }
  entry.notes = notes.finish();
  return entry;
}

}  // namespace snakescope
