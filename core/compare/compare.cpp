#include "compare.hpp"

#include <algorithm>
#include <iterator>

#include "cells.hpp"

namespace snakescope {
namespace {

std::vector<Cell> crashCellOf(const Frame& frame) {
  if (!frame.ending || frame.ending->kind == EndKind::Done) return {};
  return {frame.ending->cell};
}

}  // namespace

std::vector<Cell> differingCells(const Frame& a, const Frame& b) {
  std::vector<Cell> cells;
  const auto addDifference = [&](std::vector<Cell> inA, std::vector<Cell> inB) {
    if (inA == inB) return;
    inA = distinct(std::move(inA));
    inB = distinct(std::move(inB));
    std::set_symmetric_difference(inA.begin(), inA.end(), inB.begin(), inB.end(),
                                  std::back_inserter(cells));
  };
  addDifference(cellsAlong(a.body), cellsAlong(b.body));
  addDifference(a.apples, b.apples);
  addDifference(crashCellOf(a), crashCellOf(b));
  return distinct(std::move(cells));
}

std::optional<int> firstDifference(const FrameSource& a, const FrameSource& b) {
  const int shared = std::min(a.lastSecond, b.lastSecond);
  for (int second = 0; second <= shared; ++second) {
    if (!differingCells(a.frameAt(second), b.frameAt(second)).empty()) return second;
  }
  return a.lastSecond == b.lastSecond ? std::nullopt : std::optional(shared);
}

}  // namespace snakescope
