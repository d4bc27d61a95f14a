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

struct SimulatorSettings {
  Problem problem;  // as the program reads it; a turn at second 0 comes before the first move
  bool crashesOnReading = false;
  bool marksStart = true;
  bool checksBody = true;
  bool isTailSafe = false;
  bool clearsTailLast = false;  // so a head that takes the tail's cell loses its mark
  bool keepsApples = false;
  bool isAppleSafe = false;  // a cell with an apple is not checked for the body
  bool growsLate = false;    // the tail stays in the second after a meal, not in the meal's own
  bool dropsNeck = false;    // the cell that the head leaves is freed, not the tail's
  bool countsCrashSecond = true;
  int extraSeconds = 0;  // added to every answer
  int lastSecond = 0;    // after which the program stops by itself
  StopAnswer stopAnswer = StopAnswer::Second;
  std::optional<std::array<Heading, 4>> tailScan;  // where it looks for the next tail cell
  bool scansBeforeHeadMoves = false;
};

// Without a variant, the settings of the true game.
SimulatorSettings settingsOf(const Problem& problem, std::optional<Variant> variant);

}  // namespace snakescope
