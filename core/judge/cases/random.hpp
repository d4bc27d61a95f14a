// Random numbers that are the same with every compiler and standard library.
//
// Never draw twice in one expression: C++ leaves the order of operands and arguments open.
#pragma once

#include <cstdint>
#include <utility>
#include <vector>

namespace snakescope {

class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(seed) {}

  // Both ends included; `low` if `high` is less.
  int between(int low, int high) {
    if (high <= low) return low;
    return low + static_cast<int>(next() % static_cast<std::uint64_t>(high - low + 1));
  }

  bool chance(int percent) { return between(1, 100) <= percent; }

  // From 1 to `high`, with 1, 2..3, 4..7 and so on about equally likely.
  int scaleUpTo(int high) {
    int bits = 0;
    while ((high >> (bits + 1)) > 0) ++bits;
    const int low = 1 << between(0, bits);
    return between(low, 2 * low - 1 < high ? 2 * low - 1 : high);
  }

  template <typename Item>
  void shuffle(std::vector<Item>& items) {
    for (int last = static_cast<int>(items.size()) - 1; last > 0; --last) {
      std::swap(items.begin()[last], items.begin()[between(0, last)]);
    }
  }

 private:
  // SplitMix64.
  std::uint64_t next() {
    std::uint64_t bits = state_ += 0x9E3779B97F4A7C15U;
    bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EBU;
    return bits ^ (bits >> 31U);
  }

  std::uint64_t state_;
};

}  // namespace snakescope
