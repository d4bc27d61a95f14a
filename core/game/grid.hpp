// A value for each cell of a board and of the wall around it.
#pragma once

#include <vector>

#include "geometry.hpp"

namespace snakescope {

template <typename Value>
class Grid {
 public:
  explicit Grid(int size) : width_(size + 2), values_(indexOf({size + 2, 0})) {}

  decltype(auto) operator[](Cell cell) { return values_[indexOf(cell)]; }
  Value operator[](Cell cell) const { return values_[indexOf(cell)]; }

  // How far apart in memory a cell and its neighbour lie.
  [[nodiscard]] std::ptrdiff_t stride(Heading heading) const {
    const Cell offset = moved({0, 0}, heading);
    return offset.row * width_ + offset.col;
  }

 private:
  [[nodiscard]] std::size_t indexOf(Cell cell) const {
    return static_cast<std::size_t>(cell.row * width_ + cell.col);
  }

  std::ptrdiff_t width_;
  std::vector<Value> values_;
};

}  // namespace snakescope
