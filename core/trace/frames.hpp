// Draws a program's own game as frames, in true coordinates.
#pragma once

#include "finding/finding.hpp"

namespace snakescope::trace {

struct ProgramFrame : Frame {
  Message sentence;
  std::optional<Cells> marks;  // if the program keeps any
  Cells differing;             // from the true game; none before the finding's second
};

// A game that runs on is followed for a while past the true one's end, not for ever.
int lastFrameOf(const Replay& replay);

// One for each second from 0 to `lastFrameOf(replay)`.
std::vector<ProgramFrame> framesOf(const Replay& replay, const Finding& finding);

// The variables as they are just after one step, which may be halfway through a move.
ProgramFrame frameAfter(const Replay& replay, const Finding& finding,
                        const std::vector<ProgramFrame>& frames, int step);

}  // namespace snakescope::trace
