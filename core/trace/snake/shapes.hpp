// The decoders that a slot's values could have, before any is held against a game.
// Their axes are left for the caller to try.
#pragma once

#include <vector>

#include "decoder.hpp"

namespace snakescope::trace {

using Surveys = std::vector<SlotSurvey>;

// Of one cell: two integers, a string, a number.
std::vector<Decoder> cellShapes(const Surveys& surveys);
// Of a collection of cells.
std::vector<Decoder> collectionShapes(const Surveys& surveys);
// Of a grid, with no values chosen.
std::vector<Decoder> gridShapes(const Surveys& surveys);

// Whether the names differ only in an axis, as `nx` and `ny` or `headRow` and `headCol` do.
bool areAxisNames(std::string_view a, std::string_view b);

}  // namespace snakescope::trace
