// Finds the variables that hold the whole snake: a collection of cells, or marks on a grid.
//
// The head has already cut each run into seconds. A candidate earns most for a second in which
// it holds exactly the true snake, and a little for one in which it takes in the program's own
// head, so that a body is also found when it is wrong from the first second on.
#pragma once

#include <vector>

#include "shapes.hpp"
#include "timeline.hpp"

namespace snakescope::trace {

struct BodyCandidate {
  Decoder decoder;
  int seconds = 0;       // that the program completed, over all runs
  int rightSeconds = 0;  // with exactly the true snake
  int ownSeconds = 0;    // the others in which it took in the program's head
  int rightStarts = 0;
  int lateness = 0;  // a copy of the body changes later than the body
  bool grows = false;
  bool shrinks = false;
  bool isInScope = false;  // between two seconds

  [[nodiscard]] bool isPerfect() const { return rightSeconds == seconds; }
  // A helper's local stops being recorded when the helper returns, so it may be halfway done.
  [[nodiscard]] int score() const {
    return (3 * rightSeconds + ownSeconds + rightStarts) * (isInScope || isPerfect() ? 2 : 1);
  }
  [[nodiscard]] bool isConvincing() const {
    // Marks that get the start and nothing after it are still the marks.
    const bool startsRight =
        seconds == 0 ? rightStarts > 0 : decoder.shape == Shape::Grid && rightStarts >= 4;
    return startsRight || 2 * (rightSeconds + ownSeconds) > seconds;
  }
};

// Each gives the best decoder of every variable that has one, likeliest first.
std::vector<BodyCandidate> searchBody(const TracedRuns& runs,
                                      const std::vector<Timeline>& timelines,
                                      const Surveys& surveys, const Outline& outline);
std::vector<BodyCandidate> searchMarks(const TracedRuns& runs,
                                       const std::vector<Timeline>& timelines,
                                       const Surveys& surveys, const Outline& outline);

}  // namespace snakescope::trace
