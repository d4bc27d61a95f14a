// Where a program first leaves the true game. docs/tracing.md defines the kinds.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "../../text/message.hpp"
#include "../snake/anatomy.hpp"

namespace snakescope::trace {

enum class FindingKind : std::uint8_t { State, StoppedEarly, RanOn, Answer, Crash, None, Unknown };

constexpr std::string_view nameOf(FindingKind kind) {
  return std::array{"state", "stopped-early", "ran-on", "answer", "crash", "none", "unknown"}
      [static_cast<std::size_t>(kind)];
}

struct Finding {
  FindingKind kind = FindingKind::Unknown;
  std::optional<int> second;
  std::optional<int> step;  // to blame, which may lie before `second`
  std::vector<Message> sentences;
  std::optional<int> line;
  std::optional<Role> role;  // that differs, in a finding of the kind State
  bool blamesApples = false;
};

}  // namespace snakescope::trace
