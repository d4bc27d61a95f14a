// What the search for a fix came to.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "../text/message.hpp"

namespace snakescope::repair {

enum class FixState : std::uint8_t {
  Searching,
  Found,    // the changed program passed a whole hunt, and more cases from another seed
  Partial,  // it passes the failing input and all that it passed before, but not everything
  None,
};

constexpr std::string_view nameOf(FixState state) {
  return std::array{"searching", "found", "partial", "none"}[static_cast<std::size_t>(state)];
}

struct Change {
  int line = 0;  // in the checked source; for a new statement, the line before it
  Message reason;
  bool isInsertion = false;
};

struct Fix {
  FixState state = FixState::Searching;
  std::vector<Change> changes;  // by line
  std::string original;
  std::string source;              // with the changes made
  std::optional<Message> outcome;  // what was run, or why there is no fix; none if none was sought
};

}  // namespace snakescope::repair
