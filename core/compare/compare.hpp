// Holds two games side by side, whoever played them: the engine, a mistake or a student's program.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "../game/frame.hpp"

namespace snakescope {

// Anything that has a frame for each second from 0 to `lastSecond`.
struct FrameSource {
  int lastSecond = 0;
  std::function<Frame(int second)> frameAt;
};

// The cells that hold snake, an apple or the crash in one frame and not in the other, row by row.
std::vector<Cell> differingCells(const Frame& a, const Frame& b);

// The first second with a differing cell, or with which only one of the games ends.
std::optional<int> firstDifference(const FrameSource& a, const FrameSource& b);

}  // namespace snakescope
