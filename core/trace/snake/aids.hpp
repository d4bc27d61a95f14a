// Finds the apples, the heading and the clock. They are never compared for their own sake; they
// lead from a wrong snake back to its cause.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "shapes.hpp"
#include "timeline.hpp"

namespace snakescope::trace {

struct Compass {
  Slot slot;
  std::map<std::string, Heading> headings;  // which way the head went with each of its values
};

// The heading of a move by one cell.
std::optional<Heading> headingBetween(Cell from, Cell to);

// A grid value or a collection that at some time holds just the input's apples.
std::optional<Reading> searchApples(const Takes& probes, const Surveys& surveys);

// A value that changes when the program's head turns, and tells where it goes.
std::optional<Compass> searchHeading(const Takes& probes, const std::vector<Timeline>& timelines,
                                     const Surveys& surveys);

// An integer that rises by one in nearly every second.
std::optional<Slot> searchClock(const Takes& probes, const std::vector<Timeline>& timelines,
                                const Surveys& surveys);

}  // namespace snakescope::trace
