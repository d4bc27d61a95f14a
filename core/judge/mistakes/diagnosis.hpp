// Finds a program's mistake from its answers alone, by asking the student to try one input at a
// time.
//
// One answer never confirms a mistake. A program that prints 14 for the third sample may turn late,
// may count a second too many, or may have a bug that is on no list. So a mistake that fits is only
// a suspect, until it is the only one and then predicts the wrong answers to two further inputs.
#pragma once

#include <optional>
#include <vector>

#include "../../game/problem.hpp"
#include "mistakes.hpp"
#include "outcome.hpp"

namespace snakescope {

struct Suspect {
  Variant variant;
  int departure = 0;  // the second at which it changes the game of the first wrong clue
};

struct Diagnosis {
  std::optional<int> firstWrong;  // an index into the clues
  std::vector<Suspect> suspects;  // the mistakes that fit every clue, one entry each
  bool isConfirmed = false;
  // The input to try next. While all clues are right, one of the screening inputs; after that, one
  // that tells the suspects apart, or tests a lone one. Empty if no input would tell more.
  std::optional<Problem> next;
  int screened = 0;  // how many of the screening inputs are among the clues
  int screenTotal = 0;
};

// `rules` chooses the screening inputs. Suspects are of the first wrong clue's rule set.
Diagnosis diagnose(RuleSet rules, const std::vector<Clue>& clues);

}  // namespace snakescope
