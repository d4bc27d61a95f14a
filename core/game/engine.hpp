// Plays a game to its end. The rules exist here, and nowhere else.
#pragma once

#include <vector>

#include "course.hpp"
#include "problem.hpp"

namespace snakescope {

// What playing adds to the course: how the game ends, and when the snake eats.
struct Playout {
  int seconds = 0;
  bool crashed = false;
  int segmentHit = 0;  // the head is segment 1; 0 for a wall
  std::vector<int> mealSeconds;
};

// Stops at a crash, at the course's last second or at the time limit. Needs `isPlayable(problem)`.
Playout playOut(const Problem& problem, const Course& course);

}  // namespace snakescope
