// Step 1 of reading a paste: strip each line of its wrapping and say what kind of line it is.
//
// A line is taken from the left, piece by piece. The marks in front of a piece are its margin.
// If a number or a direction comes next, the piece is Data, and runs up to a separator or a remark.
// Otherwise it is words, and label.hpp tells a heading or an answer from prose. No line is judged
// by its neighbours here: what was stripped is recorded in its `Line`, for the later steps to
// weigh.
//
//   text                        lines
//   ## Sample input 1           Heading
//   > 8                         Data 8, with a Bullet in front
//   "2\n1 4"  // apples         Data 2, Data 1 4, Prose
//   9 D -> 14                   Data 9 D, which states the answer 14
//   Thanks, it took 2 hours     Prose with Digits
#pragma once

#include <span>

#include "../notebook.hpp"
#include "line.hpp"

namespace snakescope {

// `keptData` is a part of the `dataBehindWords` of an earlier call. Those numbers are read as Data,
// and the words in front of them are dropped.
Unwrapped unwrap(Notebook& notes, std::span<const std::uint32_t> keptData = {});

}  // namespace snakescope
