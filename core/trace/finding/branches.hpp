// Which of the tests that a program ran is the one to point at.
#pragma once

#include <optional>

#include "habits.hpp"

namespace snakescope::trace {

struct Skip {
  int step = 0;  // of the test
  int line = 0;  // that did not run
};

// The test under which a step stands, by the indentation; or else the last test before it.
std::optional<int> controllingTest(const Replay& replay, int step, int earliest);

// The test that led past one of `lines`, or past a call that would have reached one.
std::optional<Skip> skippingTest(const Replay& replay, Steps steps, const Lines& lines);

// The game loop's test, if it began this second where one of `lines`, below the loop, was due.
std::optional<Skip> skippingLoop(const Replay& replay, int second, const Lines& lines);

// The last of the steps that ran one of `lines`.
std::optional<int> lastRunOf(const Replay& replay, Steps steps, const Lines& lines);

// The test that ended the program's game, or its last step if the last second has no test.
int endingTest(const Replay& replay, const Habits& habits);

// The test that should have ended the game at the true crash.
int passingTest(const Replay& replay, const Habits& habits);

// The top of the loop in which a cut trace was going round.
int spinningLoop(const Recording& recording);

}  // namespace snakescope::trace
