// Cells and headings.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace snakescope {

// 1-based, with (1,1) at the top left. Rows and columns 0 and N + 1 are the wall.
struct Cell {
  int row = 0;
  int col = 0;

  friend constexpr bool operator==(Cell, Cell) = default;
  friend constexpr bool operator<(Cell a, Cell b) {
    return a.row != b.row ? a.row < b.row : a.col < b.col;
  }
};

// In clockwise order.
enum class Heading : std::uint8_t { Right, Down, Left, Up };
enum class Side : std::uint8_t { Left, Right };

inline constexpr Cell kStartCell{1, 1};
inline constexpr Heading kStartHeading = Heading::Right;
inline constexpr std::array kHeadings{Heading::Right, Heading::Down, Heading::Left, Heading::Up};

constexpr Heading turned(Heading heading, Side side) {
  return static_cast<Heading>((static_cast<int>(heading) + (side == Side::Right ? 1 : 3)) % 4);
}

constexpr Heading reversed(Heading heading) {
  return turned(turned(heading, Side::Right), Side::Right);
}

constexpr Cell moved(Cell cell, Heading heading, int steps = 1) {
  switch (heading) {
    case Heading::Right: return {cell.row, cell.col + steps};
    case Heading::Down: return {cell.row + steps, cell.col};
    case Heading::Left: return {cell.row, cell.col - steps};
    case Heading::Up: return {cell.row - steps, cell.col};
  }
  return cell;
}

constexpr int distance(Cell a, Cell b) {
  return (a.row < b.row ? b.row - a.row : a.row - b.row) +
         (a.col < b.col ? b.col - a.col : a.col - b.col);
}

constexpr bool isOnBoard(Cell cell, int size) {
  return cell.row >= 1 && cell.row <= size && cell.col >= 1 && cell.col <= size;
}

constexpr std::string_view nameOf(Heading heading) {
  return std::array{"right", "down", "left", "up"}[static_cast<std::size_t>(heading)];
}

}  // namespace snakescope
