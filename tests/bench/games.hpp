// The games that the benchmarks play.
#pragma once

#include "game/problem.hpp"

namespace snakescope::bench {

inline constexpr int kBoard = 1'000;
inline constexpr int kBorderSide = kBoard - 1;
// As many as fit in the time limit: the lap of the border ends in second 9,999,991.
inline constexpr int kLapTurns = limits::kSeconds / kBorderSide - 1;

// Round and round a square in the top left corner, with 1,000 apples along row `appleRow`.
inline Problem laps(int side, int turns, int appleRow) {
  Problem problem{.size = kBoard};
  for (int col = 2; col <= kBoard; ++col) problem.apples.push_back({appleRow, col});
  problem.apples.push_back({appleRow + 1, kBoard});
  for (int turn = 1; turn <= turns; ++turn) problem.turns.push_back({turn * side, Side::Right});
  return problem;
}

// The snake eats all the apples on its first lap.
inline Problem lapOfBorder(int turns = kLapTurns) { return laps(kBorderSide, turns, 1); }

}  // namespace snakescope::bench
