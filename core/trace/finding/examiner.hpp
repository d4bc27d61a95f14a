// Decides what the finding is.
//
// What counts is where the program's conduct departs from the true game: its head goes elsewhere,
// or its game ends at another time or with another number. A body or marks that differed earlier
// are the finding only if they explain that departure, as when the cell that the program runs
// through is the one that its marks lack. Otherwise they are a harmless way of working, or a
// second fault that this input does not show.
//
// A run with the right answer gets a finding only for a fault that made the program answer a probe
// wrongly. So a right program never gets one, however oddly it keeps its snake.
#pragma once

#include <set>

#include "finding.hpp"
#include "habits.hpp"

namespace snakescope::trace {

// What made the program answer probes wrongly.
struct Faults {
  std::set<Role> roles;
  bool hasStart = false;  // one was wrong before the first move
};

class Examiner {
 public:
  Examiner(const Takes& probes, const Anatomy& anatomy, const Listing& listing);

  [[nodiscard]] Finding examine(const Replay& replay) const;

 private:
  Habits habits_;
  Faults faults_;
};

// For a run in which no snake can be followed.
Finding examineUnrecognised(const Take& take);

}  // namespace snakescope::trace
