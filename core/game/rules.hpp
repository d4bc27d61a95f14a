// What tells the rule sets apart: the order of a second's phases, the steering, the bounds.
#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "problem.hpp"

namespace snakescope {

enum class Phase : std::uint8_t { Advance, Collide, Eat, Tail, Turn };

struct Range {
  int min = 0;
  int max = 0;

  [[nodiscard]] constexpr bool holds(int value) const { return value >= min && value <= max; }
};

struct Bounds {
  Range size;
  Range apples;
  Range orders;
  Range time;  // a turn's second, or a move's steps
};

struct Rules {
  RuleSet id;
  std::string_view name;
  std::array<Phase, 5> phases;
  bool steersByTurns;  // if not, it steers by moves, and the game ends when they run out
  Bounds official;
};

inline constexpr Bounds kProductBounds{
    {1, limits::kSize}, {0, limits::kApples}, {0, limits::kOrders}, {0, limits::kSeconds}};

inline constexpr std::array kRules{
    Rules{.id = RuleSet::Classic,
          .name = "3190",
          .phases = {Phase::Advance, Phase::Collide, Phase::Eat, Phase::Tail, Phase::Turn},
          .steersByTurns = true,
          .official = {{2, 100}, {0, 100}, {1, 100}, {1, 10'000}}},
    Rules{.id = RuleSet::CodeTree,
          .name = "codetree",
          .phases = {Phase::Turn, Phase::Advance, Phase::Tail, Phase::Collide, Phase::Eat},
          .steersByTurns = false,
          .official = {{1, 100}, {0, 100 * 100 - 1}, {0, 1'000}, {1, 100}}},
};

constexpr const Rules& rulesOf(RuleSet id) { return kRules[static_cast<std::size_t>(id)]; }

// Whether the head crashes on the tail's cell, because the tail has not left it by the collision
// check.
constexpr bool isTailDeadly(RuleSet id) {
  for (const Phase phase : rulesOf(id).phases) {
    if (phase == Phase::Tail) return false;
    if (phase == Phase::Collide) break;
  }
  return true;
}

constexpr std::optional<RuleSet> ruleSetNamed(std::string_view name) {
  for (const Rules& rules : kRules) {
    if (rules.name == name) return rules.id;
  }
  return std::nullopt;
}

constexpr std::string_view nameOf(RuleSet id) { return rulesOf(id).name; }

constexpr std::string_view nameOf(Phase phase) {
  return std::array{"advance", "collide", "eat", "tail", "turn"}[static_cast<std::size_t>(phase)];
}

}  // namespace snakescope
