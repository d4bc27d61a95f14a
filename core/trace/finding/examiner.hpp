// Decides what the finding is.
//
// What counts is where the program's conduct departs from the true game: its head goes elsewhere,
// or its game ends at another time or with another number. A body or marks that differed earlier
// are the finding only if they explain that departure, as when the cell that the program runs
// through is the one that its marks lack. Otherwise they are a harmless way of working, or a
// second fault that this input does not show.
//
// A run with the right answer gets a finding only if the program answered a probe
// wrongly. So a right program never gets one, however oddly it keeps its snake.
#pragma once

#include "finding.hpp"
#include "habits.hpp"

namespace snakescope::trace {

class Examiner {
 public:
  Examiner(const Takes& probes, const Anatomy& anatomy, const Listing& listing);

  [[nodiscard]] Finding examine(const Replay& replay) const;

 private:
  Habits habits_;
  bool isProvenWrong_ = false;  // by its answer to a probe
  bool hasWrongStart_ = false;  // which was the cause of such an answer
};

// For a run in which no snake can be followed.
Finding examineUnrecognised(const Take& take);

}  // namespace snakescope::trace
