// Cuts a trace into the program's own seconds.
//
// A second is one round of a game loop: a loop whose rounds each move the head once. That holds
// for one plain loop, for the inner of two nested by turn, for a second loop after the last turn,
// and for recursion, and it needs no clock variable, which is often the very thing that is wrong.
#pragma once

#include <map>
#include <optional>
#include <vector>

#include "../record/listing.hpp"
#include "path.hpp"

namespace snakescope::trace {

struct GameLoop {
  int firstLine = 0;
  int lastLine = 0;
  bool isTested = false;  // its first line is a test

  [[nodiscard]] bool holds(int line) const { return line >= firstLine && line <= lastLine; }
};

// How a program's lines make up seconds.
struct Rhythm {
  std::map<int, GameLoop> loops;  // by first line
  Lines moveLines;                // those that move the head
  bool aimsBeforeLoop = false;    // the first second's cell is worked out before the loop
  bool checksNextRound = false;   // a round ends by aiming, and the next one finds the crash
  bool checksInHeader = false;    // `while (isFree(next))`: failing that test is a second too
};

struct Second {
  int begin = 0;      // its first step
  int aim = kNoStep;  // the step that gave the head its cell, if any did
  Cell head = kStartCell;
};

// Second 0 is all that comes before the game, and the last second runs to the end of the trace.
class Timeline {
 public:
  Timeline(const Take& take, const Reading& head, const Rhythm& rhythm);

  [[nodiscard]] int lastSecond() const { return static_cast<int>(seconds_.size()) - 1; }
  [[nodiscard]] const Second& operator[](int second) const {
    return seconds_[static_cast<std::size_t>(second)];
  }
  [[nodiscard]] int endOf(int second) const;
  // The last step at which a second's snake may still be completed. Programs often leave a part of
  // it to the top of the next round, such as marking the head or dropping the tail.
  [[nodiscard]] int deadlineOf(int second) const;
  [[nodiscard]] int secondOf(int step) const;
  // The step at which a game loop's own test failed, if that is how the game ended.
  [[nodiscard]] std::optional<int> failedHeader() const { return failedHeader_; }

 private:
  std::vector<Second> seconds_{Second{}};
  int lastStep_;
  std::optional<int> failedHeader_;
};

// `paths` has the head's moves in each probe, from the first second on.
Rhythm learnRhythm(const Takes& probes, const Reading& head, const std::vector<Path>& paths,
                   const Listing& listing);

// Adds the loops that this run reaches and no probe did.
Rhythm extendRhythm(Rhythm rhythm, const Take& take, const Reading& head);

}  // namespace snakescope::trace
