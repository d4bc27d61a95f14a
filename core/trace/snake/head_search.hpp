// Finds the variables that are the head.
//
// A head starts beside the starting cell and then moves one cell at a time. Following the true
// path through a turn proves one. But the commonest wrong programs never get that far, and a pair
// such as (direction, time) also reads (0,1), (0,2), (0,3). For those the source must agree: the
// two names differ in an axis, and stand together as in `board[nx][ny]`.
#pragma once

#include <optional>
#include <vector>

#include "path.hpp"
#include "shapes.hpp"

namespace snakescope::trace {

struct HeadCandidate {
  Decoder decoder;
  std::vector<Path> paths;  // in each run, from the first second on
  int score = 0;
  int starts = 0;  // runs in which it first held the starting cell, which tells its base
  bool isConvincing = false;
};

// Likeliest first.
std::vector<HeadCandidate> searchHead(const TracedRuns& runs, const Surveys& surveys,
                                      const Outline& outline, const std::optional<Decoder>& apples);

}  // namespace snakescope::trace
