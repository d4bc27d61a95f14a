// How one program keeps its snake, as learnt from its runs on the probe games.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "aids.hpp"
#include "timeline.hpp"

namespace snakescope::trace {

enum class Role : std::uint8_t { Head, Body, Marks };

inline constexpr std::array kRoles{Role::Head, Role::Body, Role::Marks};

constexpr std::string_view nameOf(Role role) {
  return std::array{"head", "body", "marks"}[static_cast<std::size_t>(role)];
}

template <typename Value>
struct ByRole {
  std::array<Value, kRoles.size()> values;

  Value& operator[](Role role) { return values[static_cast<std::size_t>(role)]; }
  const Value& operator[](Role role) const { return values[static_cast<std::size_t>(role)]; }
};

struct Anatomy {
  ByRole<std::optional<Reading>> readings;  // without a head, there is nothing else
  ByRole<std::vector<std::string>> candidates;
  Rhythm rhythm;
  std::optional<Reading> apples;
  std::optional<Compass> compass;
  std::optional<Slot> clock;
};

// `choices` has the name of the student's own pick for each role, or "".
Anatomy recognise(const Takes& probes, const Listing& listing, const ByRole<std::string>& choices);

}  // namespace snakescope::trace
