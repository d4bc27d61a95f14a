// A program's variables at one step, for showing.
#pragma once

#include <string>
#include <vector>

#include "record/recording.hpp"
#include "snake/anatomy.hpp"

namespace snakescope::trace {

struct VariableView {
  std::string name;
  std::string text;
  bool isChanged = false;
};

// Those in scope after step `to`: the snake's first, then the rest in order of appearance.
// A variable counts as changed if a step from `from` on changed it.
std::vector<VariableView> variablesAfter(const Recording& recording, const Anatomy& anatomy,
                                         int from, int to);

}  // namespace snakescope::trace
