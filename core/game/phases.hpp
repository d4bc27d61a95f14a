// One second in slow motion: the board after each of its phases.
#pragma once

#include <vector>

#include "frame.hpp"
#include "rules.hpp"
#include "run.hpp"

namespace snakescope {

struct PhaseStep {
  Phase phase = Phase::Advance;
  Frame frame;
  Cell target;  // the cell that the head aims at in this second
  bool isAppleAhead = false;
};

// In the rule set's order. Second 0 has none, and a crash cuts the list short.
std::vector<PhaseStep> phasesOf(const Run& run, int second);

}  // namespace snakescope
