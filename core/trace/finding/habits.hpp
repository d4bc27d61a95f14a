// What a program's lines do when its game goes as it should. A line that failed to act leaves
// nothing in a trace, so it is known only from the seconds in which it did act.
#pragma once

#include <map>
#include <set>
#include <utility>

#include "replay.hpp"

namespace snakescope::trace {

// A test's line, and the line that ran next; 0 if none did.
using Branch = std::pair<int, int>;

Branch branchAt(const Recording& recording, int step);

struct Habits {
  // Learns from the first seconds of one run.
  void observe(const Replay& replay);

  ByRole<Lines> adders;                // lines that add a cell to the body or marks
  ByRole<Lines> removers;              // and those that take one away, in a second with no meal
  Lines turners;                       // lines that change the heading
  std::set<Branch> survivedBranches;   // taken in a second that was not the last
  std::map<Heading, Lines> wallTests;  // tests that ended a game at its true crash
  Lines bodyTests;
  int meals = 0;        // that the true snake had
  int missedMeals = 0;  // at which the program's snake did not grow
};

}  // namespace snakescope::trace
