#include "cells.hpp"

#include <algorithm>

namespace snakescope {
namespace {

Cell stepTowards(Cell from, Cell to) {
  return {from.row + std::clamp(to.row - from.row, -1, 1),
          from.col + std::clamp(to.col - from.col, -1, 1)};
}

}  // namespace

std::vector<Cell> cellsAlong(const std::vector<Stroke>& strokes) {
  std::vector<Cell> cells;
  for (const Stroke& stroke : strokes) {
    cells.push_back(stroke.front());
    for (const Cell corner : stroke) {
      while (cells.back() != corner) cells.push_back(stepTowards(cells.back(), corner));
    }
  }
  return cells;
}

std::vector<Stroke> strokesThrough(const std::vector<Cell>& cells) {
  std::vector<Stroke> strokes;
  for (const Cell cell : cells) {
    if (strokes.empty() || distance(strokes.back().back(), cell) != 1) {
      strokes.push_back({cell});
      continue;
    }
    Stroke& stroke = strokes.back();
    const bool goesStraight =
        stroke.size() > 1 && stepTowards(cell, stroke[stroke.size() - 2]) == stroke.back();
    if (goesStraight) stroke.pop_back();
    stroke.push_back(cell);
  }
  return strokes;
}

std::vector<Cell> distinct(std::vector<Cell> cells) {
  std::sort(cells.begin(), cells.end());
  cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
  return cells;
}

}  // namespace snakescope
