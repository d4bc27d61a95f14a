// Plays a game to its end. The rules exist here, and nowhere else.
#pragma once

#include <vector>

#include "course.hpp"
#include "problem.hpp"

namespace snakescope {

// All that the course alone does not tell about a game.
struct Outcome {
  int seconds = 0;
  bool crashed = false;
  int segmentHit = 0;  // the head is segment 1; 0 for a wall
  std::vector<int> mealSeconds;
};

// Stops at a crash, at the course's last second or at the time limit. Needs `isPlayable(problem)`.
Outcome playOut(const Problem& problem, const Course& course);

}  // namespace snakescope
