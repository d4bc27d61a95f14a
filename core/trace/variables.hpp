// A program's variables at one step, for showing.
#pragma once

#include "finding/replay.hpp"

namespace snakescope::trace {

// A table that is as large as the board, cut to it. Indexes are the program's own.
struct GridView {
  std::vector<std::vector<std::string>> rows;
  Cells changed;
};

struct VariableView {
  std::string name;
  std::string text;
  bool isChanged = false;
  bool isMentioned = false;  // by the step's line
  int lastChange = 0;        // a step
  std::optional<GridView> grid;
};

// Those in scope after step `to`: the snake's first, then the rest in order of appearance.
// A variable counts as changed if a step from `from` on changed it, and as mentioned if step
// `marked` names it.
std::vector<VariableView> variablesAfter(const Replay& replay, int from, int to, int marked);

// How much the program has printed up to and including a step, in UTF-16 units.
int outputLengthAfter(const Recording& recording, int step);

}  // namespace snakescope::trace
