// Finds the one mistyped line of a case that cannot be read.
//
// Reading from the top notices a slip late: with "6ㅛ" for N, it takes K for N and stumbles over
// the first apple. So the lines are laid against the format as a whole. If the counts fit and all
// lines but one have the shape that their place calls for, that one is the slip.
#pragma once

#include <optional>

#include "../../game/problem.hpp"
#include "line.hpp"

namespace snakescope {

struct Slip {
  Span span;
  const char* term = nullptr;  // what should stand there
};

// The block is the lines `first` to `end`. A slip may also be the Prose line just above or below.
std::optional<Slip> findSlip(const Unwrapped& text, std::size_t first, std::size_t end,
                             RuleSet rules);

}  // namespace snakescope
