// One way to read cells out of a program's variables. Head, body, marks and apples are each one.
//
// For example, `worm = deque([(0, 2), (0, 1)])` under the shape Items, with axes of base 0, gives
// the cells (1,3) and (1,2). With `part` First it gives (1,3) alone, which can serve as the head.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "slot.hpp"

namespace snakescope::trace {

using Cells = std::vector<Cell>;

// How the program's two numbers lie on the true board.
struct Axes {
  int base = 1;            // what it calls the first row
  bool isSwapped = false;  // its first number is the column

  [[nodiscard]] constexpr Cell toTrue(Cell own) const {
    const Cell cell{own.row + 1 - base, own.col + 1 - base};
    return isSwapped ? Cell{cell.col, cell.row} : cell;
  }
  [[nodiscard]] constexpr Cell toOwn(Cell cell) const {
    const Cell own{cell.row - 1 + base, cell.col - 1 + base};
    return isSwapped ? Cell{own.col, own.row} : own;
  }

  friend bool operator==(Axes, Axes) = default;
};

inline constexpr std::array<Axes, 4> kAllAxes{{{0, false}, {1, false}, {0, true}, {1, true}}};

enum class Shape : std::uint8_t {
  Pair,         // two integers, in `slot` and `partner`
  Single,       // one cell as a string or a number
  Items,        // a collection of cells
  Keys,         // a map's keys
  Chain,        // a linked list
  Parallel,     // two arrays, in `slot` and `partner`
  Interleaved,  // row, column, row, column...
  Grid,
  FlatGrid,
};

// The w of a cell kept as r * w + c.
struct Width {
  int constant = 0;
  bool addsSize = false;
};

// An integer variable plus an offset, or the offset alone.
struct Bound {
  std::optional<Slot> slot;
  int offset = 0;
};

// The stretch of an array that is the snake. Indexes wrap, so -1 is the last and a ring works.
// On a grid of times, only `tail` counts: the snake is the cells stamped since then.
struct Window {
  Bound head;
  Bound tail;
  bool isTailLength = true;  // `tail` is the snake's length, not a position
  int towardsTail = 1;       // the step from the head's index to the neck's
};

// Programs may hold, between two seconds, one cell less or more than the snake.
enum class Fit : std::uint8_t { Exact, OmitsHead, KeepsTail };

enum class Part : std::uint8_t { All, First, Last };

struct Decoder {
  Shape shape = Shape::Pair;
  Slot slot;
  std::optional<Slot> partner;
  Axes axes;
  std::size_t firstNumber = 0;  // in an item such as (t, r, c), where the cell starts
  std::optional<Width> width;
  std::string link;  // the field that leads from a node of a chain to the next
  std::optional<Window> window;
  std::vector<std::string> gridValues;  // those that count, or with `isNegated` those that do not
  bool isNegated = false;
  Fit fit = Fit::Exact;
  Part part = Part::All;

  [[nodiscard]] bool isGrid() const { return shape == Shape::Grid || shape == Shape::FlatGrid; }
  [[nodiscard]] bool isTuple() const { return partner && slot.word() == partner->word(); }
  // Puts a pair in the order in which the source writes it, or else with the row first.
  void orderAsIn(const Outline& outline);
  // As the student would write it: "worm", or "nx, ny".
  [[nodiscard]] std::string name() const;
  // A true cell in the program's own coordinates: "(0,2)".
  [[nodiscard]] std::string spell(Cell cell) const;

  // In true coordinates, and in the variable's order. A grid gives only cells on the board.
  [[nodiscard]] Cells cellsAfter(const TracedRun& run, int step) const;
  [[nodiscard]] std::optional<Cell> cellAfter(const TracedRun& run, int step) const;
  // The steps from `from` to `to` that changed one of its variables.
  [[nodiscard]] std::vector<int> changesIn(const TracedRun& run, int from, int to) const;
  // What a grid holds in a true cell.
  [[nodiscard]] Value valueAt(const TracedRun& run, int step, Cell cell) const;
};

}  // namespace snakescope::trace
