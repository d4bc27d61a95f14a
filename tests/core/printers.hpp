// Makes GoogleTest show the core's values as a person would write them.
#pragma once

#include <ostream>

#include "game/frame.hpp"
#include "text/link.hpp"

namespace snakescope {

inline std::ostream& operator<<(std::ostream& out, Cell cell) {
  return out << '(' << cell.row << ',' << cell.col << ')';
}

inline std::ostream& operator<<(std::ostream& out, const Problem& problem) {
  return out << encodeLink(problem);
}

inline std::ostream& operator<<(std::ostream& out, const Ending& ending) {
  return out << nameOf(ending.kind) << " at " << ending.cell << " in second " << ending.second
             << ", going " << nameOf(ending.heading) << ", segment " << ending.segment
             << (ending.isTail ? " (the tail)" : "");
}

}  // namespace snakescope
