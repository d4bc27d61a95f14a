// What each variant does, as switches that the simulator understands.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "../../game/problem.hpp"
#include "mistakes.hpp"

namespace snakescope {

// What a program prints when it stops before the game is over.
enum class StopAnswer : std::uint8_t { Second, NextSecond, Zero, Nothing, MinusOne };
inline constexpr int kStopAnswerCount = 5;
inline constexpr int kScanOrders = 24;

// The defaults, with the rule set's own tail rule, play the true game.
struct SimulatorSettings {
  Problem problem;  // as the program reads it; a turn at second 0 comes before the first move
  bool crashesOnReading = false;
  bool marksStart = true;
  bool checksBody = true;
  bool isTailSafe = false;
  bool clearsTailLast = false;  // which wipes the head's mark if it took the tail's cell
  bool keepsApples = false;
  bool isAppleSafe = false;  // it looks for an apple first, and then not for the body
  bool countsCrashSecond = true;
  int lastSecond = 0;
  StopAnswer stopAnswer = StopAnswer::Second;
  std::optional<std::array<Heading, 4>> tailScan;  // where it looks for the next tail cell
  bool scansBeforeHeadMoves = false;
};

SimulatorSettings settingsOf(const Problem& problem, std::optional<Variant> variant);

}  // namespace snakescope
