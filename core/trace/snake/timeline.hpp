// Cuts a trace into the program's own seconds.
//
// A second is one round of a game loop: a loop whose rounds each move the head once. That holds
// for one plain loop, for the inner of two nested by turn, for a second loop after the last turn,
// and for recursion, and it needs no clock variable, which is often the very thing that is wrong.
#pragma once

#include "path.hpp"

namespace snakescope::trace {

struct Loop {
  source::Range sites;    // a round starts at the first
  bool isTested = false;  // that one is a test
};

// How a program's steps make up seconds.
struct GameLoops {
  std::map<Site, Loop> loops;    // by first site
  Sites moves;                   // the statements that move the head
  bool aimsBeforeLoop = false;   // the first second's cell is worked out before the loop
  bool checksNextRound = false;  // a round ends by aiming, and the next one finds the crash
  bool checksInHeader = false;   // `while (isFree(next))`: failing that test is a second too

  // Adds the loops that this run reaches and no calibration game did.
  [[nodiscard]] GameLoops extendedBy(const TracedRun& run, const Decoder& head,
                                     const Outline& outline) const;
};

// `paths` has the head's moves in each run, from the first second on.
GameLoops findGameLoops(const TracedRuns& runs, const Decoder& head, const std::vector<Path>& paths,
                        const Outline& outline);

struct Second {
  int begin = 0;      // its first step
  int aim = kNoStep;  // the step that gave the head its cell, if any did
  Cell head = kStartCell;
};

// Second 0 is all that comes before the game, and the last second runs to the end of the trace.
class Timeline {
 public:
  Timeline(const TracedRun& run, const Decoder& head, const GameLoops& game);

  [[nodiscard]] int lastSecond() const { return static_cast<int>(seconds_.size()) - 1; }
  [[nodiscard]] const Second& operator[](int second) const {
    return seconds_[static_cast<std::size_t>(second)];
  }
  [[nodiscard]] int endOf(int second) const;
  // The last step at which a second's snake may still be completed. Programs often leave a part of
  // it to the top of the next round, such as marking the head or dropping the tail.
  [[nodiscard]] int deadlineOf(int second) const;
  [[nodiscard]] int secondOf(int step) const;
  // The last step that a game loop itself ran, and whether that is the loop's own test, failing.
  [[nodiscard]] int exitStep() const { return exitStep_; }
  [[nodiscard]] bool exitsByHeader() const { return exitsByHeader_; }
  // The first step of a last round that only leaves the loop, or INT_MAX. It is no second.
  [[nodiscard]] int extraRound() const { return extraRound_; }

 private:
  std::vector<Second> seconds_{Second{}};
  int lastStep_;
  int exitStep_;
  int extraRound_ = INT_MAX;
  bool exitsByHeader_ = false;
};

}  // namespace snakescope::trace
