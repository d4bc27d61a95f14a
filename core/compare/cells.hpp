// A snake as a plain list of cells, and back.
#pragma once

#include <vector>

#include "../game/frame.hpp"

namespace snakescope {

// Every cell that the strokes pass through, in their order.
std::vector<Cell> cellsAlong(const std::vector<Stroke>& strokes);

// Joins the cells in their order. A new stroke begins wherever two are not neighbours.
std::vector<Stroke> strokesThrough(const std::vector<Cell>& cells);

// Row by row, each cell once.
std::vector<Cell> distinct(std::vector<Cell> cells);

}  // namespace snakescope
