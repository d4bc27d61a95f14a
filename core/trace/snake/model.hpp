// How one program keeps its snake, as learnt from its runs on the calibration games.
#pragma once

#include "shapes.hpp"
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

struct HeadingVariable {
  Slot slot;
  std::map<std::string, Heading> meanings;  // which way the head went with each of its values
};

struct Model {
  ByRole<std::optional<Decoder>> decoders;  // without a head, there is nothing else
  ByRole<std::vector<std::string>> candidates;
  GameLoops game;
  // These two are never compared with the true game. They lead from a wrong snake to its cause.
  std::optional<Decoder> apples;
  std::optional<HeadingVariable> heading;
};

// `choices` has the name of the student's own pick for each role, or "".
Model recognise(const TracedRuns& runs, const Outline& outline, const ByRole<std::string>& choices);

// A grid value or a collection that at some time holds just the input's apples.
std::optional<Decoder> searchApples(const TracedRun& run, const Surveys& surveys);

// A value that changes when the program's head turns, and tells where it goes.
std::optional<HeadingVariable> searchHeading(const TracedRuns& runs,
                                             const std::vector<Timeline>& timelines,
                                             const Surveys& surveys);

}  // namespace snakescope::trace
