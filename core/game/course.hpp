// Turns and moves in one form, so that the engine need not know which it was given.
#pragma once

#include <optional>
#include <vector>

#include "problem.hpp"

namespace snakescope {

// Once `after` seconds have been played, the snake faces `heading`.
struct Bearing {
  int after = 0;
  Heading heading = Heading::Right;
  int order = 0;  // index of the turn or move that it comes from
};

struct Course {
  std::vector<Bearing> bearings;  // by strictly increasing `after`
  std::optional<int> lastSecond;  // when the moves run out, if that is within the time limit
};

Course courseOf(const Problem& problem);

}  // namespace snakescope
