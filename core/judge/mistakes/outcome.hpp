// What a program, real or simulated, came to on an input.
#pragma once

#include <cstdint>

#include "../../game/problem.hpp"

namespace snakescope {

struct Outcome {
  // Unclear is output with several numbers where only one should be.
  enum class Kind : std::uint8_t { Number, Nothing, Unclear, Crash, Timeout };

  Kind kind = Kind::Nothing;
  int number = 0;

  static constexpr Outcome of(int number) { return {Kind::Number, number}; }

  friend bool operator==(const Outcome&, const Outcome&) = default;
};

// One piece of evidence about a program: an input, its true answer, and the program's outcome.
struct Clue {
  Problem problem;
  int expected = 0;
  Outcome outcome;

  [[nodiscard]] bool isRight() const { return outcome == Outcome::of(expected); }
};

}  // namespace snakescope
