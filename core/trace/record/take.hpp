// One traced run of the program, beside the true game on the same input.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "../../game/run.hpp"
#include "recording.hpp"

namespace snakescope::trace {

// How the program ended when it ran without tracing.
struct Exit {
  // Endless is any limit that stopped it. Unknown is a run that the host could not carry out.
  enum class Kind : std::uint8_t { Finished, Crashed, Endless, Unknown };

  Kind kind = Kind::Finished;
  std::optional<int> answer;
  std::optional<int> line;  // of a crash
};

struct Take {
  Run truth;
  Recording recording;
  Exit exit;

  [[nodiscard]] int size() const { return truth.problem().size; }
  [[nodiscard]] bool isRight() const {
    return exit.kind == Exit::Kind::Finished && exit.answer == truth.answer();
  }
};

using Takes = std::vector<Take>;

}  // namespace snakescope::trace
