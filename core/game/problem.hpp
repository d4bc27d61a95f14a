// One input, as plain data, and the limits of what Snakescope plays.
#pragma once

#include <vector>

#include "geometry.hpp"

namespace snakescope {

enum class RuleSet : std::uint8_t { Classic, CodeTree };

// Classic steering: relative to the snake's heading, at the end of `second`.
struct Turn {
  int second = 0;
  Side side = Side::Left;

  friend bool operator==(const Turn&, const Turn&) = default;
};

// CodeTree steering: an absolute heading, held for `steps` seconds.
struct Move {
  Heading heading = Heading::Right;
  int steps = 0;

  friend bool operator==(const Move&, const Move&) = default;
};

struct Problem {
  RuleSet rules = RuleSet::Classic;
  int size = 0;
  std::vector<Cell> apples;  // all different
  std::vector<Turn> turns;   // Classic only; in order of time, no two at one second
  std::vector<Move> moves;   // CodeTree only

  // "Order" is the word for a turn or a move, whichever the rule set has.
  [[nodiscard]] int orderCount() const { return static_cast<int>(turns.size() + moves.size()); }
  [[nodiscard]] int appleCount() const { return static_cast<int>(apples.size()); }

  friend bool operator==(const Problem&, const Problem&) = default;
};

namespace limits {
inline constexpr int kSize = 1'000;
inline constexpr int kApples = 100'000;
inline constexpr int kOrders = 100'000;
inline constexpr int kSeconds = 10'000'000;
inline constexpr int kTextBytes = 4 << 20;
inline constexpr int kCases = 1'000;
}  // namespace limits

// Whether the problem keeps the promises in its comments and stays within `limits`.
bool isPlayable(const Problem& problem);

// Whether a judge of its rule set could give this input.
bool isOfficial(const Problem& problem);

}  // namespace snakescope
