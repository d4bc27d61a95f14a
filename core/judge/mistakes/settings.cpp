#include "settings.hpp"

#include <algorithm>
#include <utility>

#include "../../game/rules.hpp"

namespace snakescope {
namespace {

// A mistaken game may outlast the longest true one, but is not followed far beyond it.
constexpr int kPatience = limits::kSeconds + 2 * limits::kSize;

Quirks trueQuirks(const Problem& problem) {
  Quirks quirks{.problem = problem, .lastSecond = kPatience, .parting = Parting::Nothing};
  std::vector<Turn>& turns = quirks.problem.turns;
  if (!turns.empty() && turns.front().second == 0) turns.erase(turns.begin());
  if (rulesOf(problem.rules).steersByTurns) return quirks;

  quirks.isTailSafe = true;
  int seconds = 0;
  for (const Move& move : problem.moves) seconds = std::min(seconds + move.steps, kPatience);
  quirks.lastSecond = seconds;
  if (seconds < kPatience) quirks.parting = Parting::Second;
  return quirks;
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

// Variants count through the partings, then the loop's bound, then whether turns are capped too.
void capAtNSquared(Quirks& quirks, int variant) {
  constexpr std::array kOffsets{0, -1, 1};
  const auto loop = static_cast<std::size_t>(variant / kPartingCount);
  const int cap = quirks.problem.size * quirks.problem.size + kOffsets[loop % kOffsets.size()];
  quirks.lastSecond = loop < kOffsets.size() ? std::max(cap, lastTurnSecond(quirks.problem)) : cap;
  quirks.parting = static_cast<Parting>(variant % kPartingCount);
}

// A clock that starts at 1 misses a turn at 1 (variant 1), and a queue then waits forever (2).
void turnEarly(std::vector<Turn>& turns, int variant) {
  for (Turn& turn : turns) --turn.second;
  if (variant == 0 || turns.empty() || turns.front().second > 0) return;
  turns.erase(turns.begin(), variant == 1 ? turns.begin() + 1 : turns.end());
}

void dropApplesOffBoard(Quirks& quirks, bool crashes) {
  Problem& problem = quirks.problem;
  const auto dropped =
      std::erase_if(problem.apples, [&](Cell apple) { return !isOnBoard(apple, problem.size); });
  quirks.crashesOnReading = crashes && dropped > 0;
}

}  // namespace

Quirks quirksOf(const Problem& problem, std::optional<Flaw> flaw) {
  Quirks quirks = trueQuirks(problem);
  if (!flaw) return quirks;
  Problem& read = quirks.problem;
  const int variant = flaw->variant;
  switch (flaw->mistake) {
    case Mistake::StartNotBody:
      quirks.marksStart = false;
      quirks.clearsTailLast = variant == 0;
      break;
    case Mistake::CappedAtNSquared: capAtNSquared(quirks, variant); break;
    case Mistake::AppleStays:
      quirks.keepsApples = true;
      quirks.isAppleSafe = variant == 1;
      break;
    case Mistake::TailFirst:
      quirks.isTailSafe = true;
      quirks.clearsTailLast = variant == 1;
      break;
    case Mistake::TailLast: quirks.isTailSafe = false; break;
    case Mistake::EndsAtLastTurn:
      quirks.lastSecond = lastTurnSecond(read);
      quirks.parting = static_cast<Parting>(variant);
      break;
    case Mistake::TurnEarly: turnEarly(read.turns, variant); break;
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
      dropApplesOffBoard(quirks, variant == 1);
      break;
    case Mistake::CrashSecondNotCounted: quirks.countsCrashSecond = false; break;
    case Mistake::NoBodyCheck: quirks.checksBody = false; break;
    case Mistake::BoardTooBig: ++read.size; break;
    case Mistake::BoardTooSmall:
      --read.size;
      if (variant == 1) dropApplesOffBoard(quirks, true);
      break;
    case Mistake::TailByNeighbour:
      quirks.tailScan = scanOrder(variant % kScanOrders);
      quirks.scansBeforeHeadMoves = variant >= kScanOrders;
      break;
  }
  return quirks;
}

}  // namespace snakescope
