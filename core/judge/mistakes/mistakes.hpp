// The known ways in which solutions go wrong. The ids are public: they appear in links and JSON.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "../../game/problem.hpp"

namespace snakescope {

enum class Mistake : std::uint8_t {
  StartNotBody,
  CappedAtNSquared,
  AppleStays,
  TailFirst,
  TailLast,
  EndsAtLastTurn,
  TurnEarly,
  TurnLate,
  TimesAsDurations,
  LeftRightSwapped,
  RowColSwapped,
  ApplesNotShifted,
  CrashSecondNotCounted,
  NoBodyCheck,
  BoardTooBig,
  BoardTooSmall,
  TailByNeighbour,
  OneSecondTooMany,
  GrowsLate,
  DropsTheNeck,
  FirstTurnOnly,
};

// One exact way of making a mistake. Variant numbers appear in links, so they never change.
struct Variant {
  Mistake mistake = Mistake::StartNotBody;
  int number = 0;

  friend bool operator==(const Variant&, const Variant&) = default;
};

std::string_view idOf(Mistake mistake);
std::vector<Mistake> mistakesOf(RuleSet rules);
// Every variant of each of them. Variant 0 is the usual one.
std::vector<Variant> variantsOf(RuleSet rules);

// Empty if the rule set has no such mistake, or the mistake no such variant.
std::optional<Variant> variantNamed(RuleSet rules, std::string_view id, int number);

}  // namespace snakescope
