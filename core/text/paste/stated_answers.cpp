#include "stated_answers.hpp"

#include <algorithm>
#include <utility>

namespace snakescope {
namespace {

// In one text the answers stand either all above their cases or all below them. They stand above if
// the first case has one there, and that reading answers more cases; a labelled answer counts
// twice. "9 / case / 21 / case / 3" reads as well one way as the other, so the first game decides.
bool doStandAbove(const std::vector<FoundAnswer>& answers, const std::vector<Case>& cases) {
  const auto first = std::find_if(answers.begin(), answers.end(), [](const FoundAnswer& answer) {
    return answer.casesBefore == 0 && answer.isNearNext;
  });
  if (first == answers.end()) return false;
  int lead = 0;  // of "above" over "below"
  std::size_t answered = 0;
  for (const FoundAnswer& answer : answers) {
    const int weight = answer.isLabelled ? 2 : 1;
    if (answer.isNearNext) lead += weight;
    if (answer.isNearPrevious &&
        std::exchange(answered, answer.casesBefore) != answer.casesBefore) {
      lead -= weight;
    }
  }
  if (lead != 0 || !cases.front().problem) return lead > 0;
  const std::optional<Run> run = Run::play(*cases.front().problem);
  return run && run->answer() == first->value;
}

}  // namespace

void assignAnswers(const std::vector<FoundAnswer>& answers, std::vector<Case>& cases,
                   Notebook& notes) {
  if (answers.empty()) return;
  int given = 0;
  const auto give = [&](const FoundAnswer& answer, std::size_t index) {
    const bool isListed = ++given <= kNotesPerCodeInPaste;
    cases[index].stated = StatedAnswer{answer.value, notes.placeOf(answer.span), isListed};
    if (!isListed) notes.addOnce(Severity::Note, answer.span, "read.more-stated");
  };
  const bool standAbove = doStandAbove(answers, cases);

  // Each round takes the answers between two cases. They are a list for the cases so far, or else
  // one of them is chosen for the case beside them.
  std::size_t firstUnanswered = 0;
  for (auto begin = answers.begin(); begin != answers.end();) {
    const std::size_t next = begin->casesBefore;
    const auto end = std::find_if(begin, answers.end(),
                                  [&](const FoundAnswer& a) { return a.casesBefore != next; });
    const auto nearEnd =
        std::find_if(begin, end, [](const FoundAnswer& a) { return !a.isNearPrevious; });
    const auto nearCount = static_cast<std::size_t>(nearEnd - begin);
    const bool isList = !standAbove && nearCount > 1 && nearCount == next - firstUnanswered &&
                        std::all_of(begin, nearEnd, [&](const FoundAnswer& a) {
                          return a.isRightAnswer == begin->isRightAnswer;
                        });
    auto chosen = end;
    if (standAbove && (end - 1)->isNearNext) {
      chosen = end - 1;
    } else if (!standAbove && nearCount > 0) {
      chosen = std::find_if(begin, nearEnd, [](const FoundAnswer& a) { return a.isRightAnswer; });
      if (chosen == nearEnd) chosen = begin;
    }
    for (auto answer = begin; answer != end; ++answer) {
      if (isList && answer < nearEnd) {
        give(*answer, firstUnanswered++);
      } else if (answer == chosen) {
        give(*answer, standAbove ? next : next - 1);
      } else {
        const bool isMissed = answer->isRightAnswer && chosen == end;
        notes.add(isMissed ? Severity::Warning : Severity::Note, answer->span, "read.stray-number",
                  {answer->value});
      }
    }
    firstUnanswered = next;
    begin = end;
  }
}

}  // namespace snakescope
