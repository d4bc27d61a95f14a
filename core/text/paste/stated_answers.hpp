// Decides which case each answer found in a paste belongs to.
#pragma once

#include <vector>

#include "../notebook.hpp"
#include "../paste.hpp"

namespace snakescope {

struct FoundAnswer {
  int value = 0;
  Span span;
  bool isRightAnswer = false;  // labelled as correct, and not merely as output
  bool isLabelled = false;     // by any word, where a bare number may count likes or comments
  std::size_t casesBefore = 0;
  bool isNearPrevious = false;  // close enough to the case or answer before it to belong with it
  bool isNearNext = false;      // close enough to the case below it
};

// An answer that fits no case gets a note, or a warning if it claims to be right and a case beside
// it is left without one.
void assignAnswers(const std::vector<FoundAnswer>& answers, std::vector<Case>& cases,
                   Notebook& notes);

}  // namespace snakescope
