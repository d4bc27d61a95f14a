// A game at one instant.
#pragma once

#include <optional>
#include <vector>

#include "geometry.hpp"

namespace snakescope {

enum class EndKind : std::uint8_t { Wall, Body, Done };

constexpr std::string_view nameOf(EndKind kind) {
  return std::array{"wall", "body", "done"}[static_cast<std::size_t>(kind)];
}

struct Ending {
  int second = 0;
  EndKind kind = EndKind::Done;
  Cell cell;                         // the crash cell, or where the head came to rest
  Heading heading = Heading::Right;  // of the last step, which tells the four walls apart
  int segment = 0;                   // the part of the body that was hit; the head is 1
  bool isTail = false;

  friend bool operator==(const Ending&, const Ending&) = default;
};

// The snake at the end of a second. In the second of a crash it lies as it did before.
struct Moment {
  int second = 0;
  Cell head;
  Heading heading = Heading::Right;
  int length = 1;
  bool ate = false;
  std::optional<Cell> entered;  // this second's push
  std::optional<Cell> vacated;  // this second's pop
  std::optional<Heading> turnedFrom;
  std::optional<Ending> ending;

  friend bool operator==(const Moment&, const Moment&) = default;
};

// A connected piece of snake, as its two ends and the corners between them, head end first.
using Stroke = std::vector<Cell>;

struct Frame : Moment {
  std::vector<Stroke> body;  // one stroke, unless a mistake has torn the snake
  std::vector<Cell> apples;  // those not yet eaten, in the problem's order

  friend bool operator==(const Frame&, const Frame&) = default;
};

}  // namespace snakescope
