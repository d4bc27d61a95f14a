// A case as it was written: its numbers, unchecked, and where each stands.
#pragma once

#include <vector>

#include "../game/problem.hpp"
#include "message.hpp"

namespace snakescope {

// The letters that an order may be written with; validation warns about the unofficial ones.
inline constexpr std::string_view kTurnLetters = "LDRldr";
inline constexpr std::string_view kMoveLetters = "UDLRudlr";

struct CaseSource {
  struct Number {
    int value = 0;
    Span span;
  };
  struct Apple {
    Cell cell;
    Span span;
  };
  struct Order {
    int time = 0;  // a turn's second, or a move's steps
    char letter = 0;
    Span span;
  };

  RuleSet rules = RuleSet::Classic;
  Number size;
  Number appleCount;
  Number orderCount;
  std::vector<Apple> apples;
  std::vector<Order> orders;
};

}  // namespace snakescope
