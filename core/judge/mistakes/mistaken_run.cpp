#include "mistaken_run.hpp"

#include <algorithm>

#include "../../game/grid.hpp"

namespace snakescope {
namespace {

using Contents = std::uint8_t;
constexpr Contents kSnake = 1;
constexpr Contents kApple = 2;
constexpr Contents kCrash = 4;

int signOf(int value) { return value > 0 ? 1 : value < 0 ? -1 : 0; }

Grid<Contents> contentsOf(const Frame& frame, int size) {
  Grid<Contents> contents(size);
  for (const Stroke& stroke : frame.body) {
    Cell cell = stroke.front();
    contents[cell] |= kSnake;
    for (const Cell corner : stroke) {
      while (cell != corner) {
        cell = {cell.row + signOf(corner.row - cell.row), cell.col + signOf(corner.col - cell.col)};
        contents[cell] |= kSnake;
      }
    }
  }
  for (const Cell apple : frame.apples) contents[apple] |= kApple;
  if (frame.ending && frame.ending->kind != EndKind::Done) contents[frame.ending->cell] |= kCrash;
  return contents;
}

}  // namespace

MistakenRun::MistakenRun(const Problem& problem, Variant variant)
    : cursor_(problem, variant), playthrough_(playThrough(problem, variant, &checkpoints_)) {}

std::optional<int> MistakenRun::answer() const {
  if (playthrough_.outcome.kind != Outcome::Kind::Number) return std::nullopt;
  return playthrough_.outcome.number;
}

int MistakenRun::lastSecond() const { return playthrough_.lastSecond; }

std::optional<int> MistakenRun::departure() const { return playthrough_.departure; }

Frame MistakenRun::frameAt(int second) {
  second = std::clamp(second, 0, lastSecond());
  const Simulator* nearest = &checkpoints_.front();
  for (const Simulator& checkpoint : checkpoints_) {
    if (checkpoint.now().second <= second) nearest = &checkpoint;
  }
  const int at = cursor_.now().second;
  if (at > second || at < nearest->now().second) cursor_ = *nearest;
  while (cursor_.now().second < second) cursor_.tick();
  return cursor_.frame();
}

std::vector<Cell> differingCells(const Frame& a, const Frame& b, int size) {
  const int widest = size + 1;  // a mistaken board can be one cell too big
  const Grid<Contents> inA = contentsOf(a, widest);
  const Grid<Contents> inB = contentsOf(b, widest);
  std::vector<Cell> cells;
  for (int row = 0; row <= widest + 1; ++row) {
    for (int col = 0; col <= widest + 1; ++col) {
      if (inA[{row, col}] != inB[{row, col}]) cells.push_back({row, col});
    }
  }
  return cells;
}

}  // namespace snakescope
