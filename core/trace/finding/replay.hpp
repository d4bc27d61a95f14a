// One traced run, read as a game.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "../snake/anatomy.hpp"
#include "../snake/state.hpp"

namespace snakescope::trace {

// The steps from `from` to `to`, both included.
struct Steps {
  int from = 0;
  int to = 0;
};

// What one step did to a body or to marks.
struct Edit {
  int step = 0;
  Cells added;
  Cells removed;
};

// Needs an anatomy with a head. It refers to its arguments, which must outlive it.
struct Replay {
  Replay(const Take& run, const Anatomy& parts, const Listing& source);

  [[nodiscard]] const Reading& head() const { return *anatomy.readings[Role::Head]; }
  [[nodiscard]] int lineOf(int step) const { return take.recording[step].line; }
  [[nodiscard]] State stateAt(Role role, int second) const;
  [[nodiscard]] std::vector<Edit> editsIn(Role role, Steps steps) const;
  // Those that make a body's or marks' state at this second out of the one before.
  [[nodiscard]] Steps stepsTowards(Role role, int second) const;
  // Those between the head's last move and the one in this second, where its heading is settled.
  [[nodiscard]] Steps stepsBeforeMove(int second) const;
  // The axes on which the snake looks for apples. Needs the apples.
  [[nodiscard]] Axes axesOfAppleLookup() const;

  const Take& take;
  const Anatomy& anatomy;
  const Listing& listing;
  Timeline timeline;
};

}  // namespace snakescope::trace
