#include "settings.hpp"

#include <algorithm>
#include <utility>

#include "../../game/rules.hpp"

namespace snakescope {
namespace {

// A mistaken game may outlast the longest true one, but is not followed far beyond it.
constexpr int kPatience = limits::kSeconds + 2 * limits::kSize;

SimulatorSettings trueSettings(const Problem& problem) {
  SimulatorSettings settings{
      .problem = problem, .lastSecond = kPatience, .stopAnswer = StopAnswer::Nothing};
  std::vector<Turn>& turns = settings.problem.turns;
  if (!turns.empty() && turns.front().second == 0) turns.erase(turns.begin());
  settings.isTailSafe = !isTailDeadly(problem.rules);
  if (rulesOf(problem.rules).steersByTurns) return settings;

  int seconds = 0;
  for (const Move& move : problem.moves) seconds = std::min(seconds + move.steps, kPatience);
  settings.lastSecond = seconds;
  if (seconds < kPatience) settings.stopAnswer = StopAnswer::Second;
  return settings;
}

// The permutations of right, down, left, up, in lexicographic order.
std::array<Heading, 4> scanOrder(int number) {
  std::array order = kHeadings;
  while (number-- > 0) std::next_permutation(order.begin(), order.end());
  return order;
}

int lastTurnSecond(const Problem& problem) {
  return problem.turns.empty() ? 0 : problem.turns.back().second;
}

// Variants count through the stop answers, then the loop's bound, then whether turns are capped
// too.
void capAtNSquared(SimulatorSettings& settings, int variant) {
  constexpr std::array kOffsets{0, -1, 1};
  const auto loop = static_cast<std::size_t>(variant / kStopAnswerCount);
  const int cap = settings.problem.size * settings.problem.size + kOffsets[loop % kOffsets.size()];
  settings.lastSecond =
      loop < kOffsets.size() ? std::max(cap, lastTurnSecond(settings.problem)) : cap;
  settings.stopAnswer = static_cast<StopAnswer>(variant % kStopAnswerCount);
}

// Variant 1 misses a turn at second 1, as a clock that starts at 1 does. Variant 2 keeps its turns
// in a queue, so it then misses all later ones too.
void turnEarly(std::vector<Turn>& turns, int variant) {
  for (Turn& turn : turns) --turn.second;
  if (variant == 0 || turns.empty() || turns.front().second > 0) return;
  turns.erase(turns.begin(), variant == 1 ? turns.begin() + 1 : turns.end());
}

void dropApplesOffBoard(SimulatorSettings& settings, bool crashes) {
  Problem& problem = settings.problem;
  const auto dropped =
      std::erase_if(problem.apples, [&](Cell apple) { return !isOnBoard(apple, problem.size); });
  settings.crashesOnReading = crashes && dropped > 0;
}

}  // namespace

SimulatorSettings settingsOf(const Problem& problem, std::optional<Variant> variant) {
  SimulatorSettings settings = trueSettings(problem);
  if (!variant) return settings;
  Problem& read = settings.problem;
  const int number = variant->number;
  switch (variant->mistake) {
    case Mistake::StartNotBody:
      settings.marksStart = false;
      settings.clearsTailLast = number == 0;
      break;
    case Mistake::CappedAtNSquared: capAtNSquared(settings, number); break;
    case Mistake::AppleStays:
      settings.keepsApples = true;
      settings.isAppleSafe = number == 1;
      break;
    case Mistake::TailFirst:
      settings.isTailSafe = true;
      settings.clearsTailLast = number == 1;
      break;
    case Mistake::TailLast: settings.isTailSafe = false; break;
    case Mistake::EndsAtLastTurn:
      settings.lastSecond = lastTurnSecond(read);
      settings.stopAnswer = static_cast<StopAnswer>(number);
      break;
    case Mistake::TurnEarly: turnEarly(read.turns, number); break;
    case Mistake::TurnLate:
      for (Turn& turn : read.turns) ++turn.second;
      break;
    case Mistake::TimesAsDurations:
      for (int elapsed = 0; Turn & turn : read.turns) {
        turn.second = elapsed = std::min(elapsed + turn.second, kPatience);
      }
      break;
    case Mistake::LeftRightSwapped:
      for (Turn& turn : read.turns) turn.side = turn.side == Side::Left ? Side::Right : Side::Left;
      break;
    case Mistake::RowColSwapped:
      for (Cell& apple : read.apples) std::swap(apple.row, apple.col);
      break;
    case Mistake::ApplesNotShifted:
      for (Cell& apple : read.apples) apple = {apple.row + 1, apple.col + 1};
      dropApplesOffBoard(settings, number == 1);
      break;
    case Mistake::CrashSecondNotCounted: settings.countsCrashSecond = false; break;
    case Mistake::NoBodyCheck: settings.checksBody = false; break;
    case Mistake::BoardTooBig: ++read.size; break;
    case Mistake::BoardTooSmall:
      --read.size;
      if (number == 1) dropApplesOffBoard(settings, true);
      break;
    case Mistake::TailByNeighbour:
      settings.tailScan = scanOrder(number % kScanOrders);
      settings.scansBeforeHeadMoves = number >= kScanOrders;
      break;
    case Mistake::OneSecondTooMany: settings.extraSeconds = 1; break;
    case Mistake::GrowsLate: settings.growsLate = true; break;
    case Mistake::DropsTheNeck: settings.dropsNeck = true; break;
    case Mistake::FirstTurnOnly:
      if (read.turns.size() > 1) read.turns.resize(1);
      break;
  }
  return settings;
}

}  // namespace snakescope
