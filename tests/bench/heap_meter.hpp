// Counts the bytes that the program takes with `new`, from the meter's construction on.
#pragma once

#include <cstddef>

namespace snakescope::bench {

class HeapMeter {
 public:
  HeapMeter();

  [[nodiscard]] double heldBytes() const;
  [[nodiscard]] double peakBytes() const;

 private:
  std::size_t start_;
};

}  // namespace snakescope::bench
