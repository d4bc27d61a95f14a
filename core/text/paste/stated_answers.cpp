#include "stated_answers.hpp"

#include <algorithm>
#include <span>

namespace snakescope {

void assignAnswers(const std::vector<FoundAnswer>& answers, std::vector<Case>& cases,
                   const Locator& locator, Notebook& notes) {
  if (answers.empty()) return;
  const auto give = [&](const FoundAnswer& answer, std::size_t index) {
    cases[index].stated = StatedAnswer{answer.value, locator.placeOf(answer.span)};
  };
  // A text keeps to one habit: answers above their cases, or below them.
  const bool standAbove = answers.back().casesBefore < cases.size() &&
                          std::any_of(answers.begin(), answers.end(), [](const FoundAnswer& a) {
                            return a.casesBefore == 0 && a.isNearNext;
                          });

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
        notes.add(Severity::Note, answer->span, "read.stray-number", {answer->value});
      }
    }
    firstUnanswered = next;
    begin = end;
  }
}

}  // namespace snakescope
