// What the core asks of a host: compile this text, and run it on these inputs.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "hunt/run_result.hpp"

namespace snakescope {

enum class Purpose : std::uint8_t {
  Judge,  // as a judge would build it
  Trace,  // with a recorder
  Sieve,  // a text of ours that tries edits; how fast it compiles matters most
  Prove,  // as Judge, and the results also list undefined behaviour if the host can see any
};

constexpr std::string_view nameOf(Purpose purpose) {
  return std::array{"judge", "trace", "sieve", "prove"}[static_cast<std::size_t>(purpose)];
}

// The same source and purpose often come many times in a row, so a host keeps what it compiled.
struct Work {
  Purpose purpose = Purpose::Judge;
  std::string source;
  std::vector<std::string> inputs;
  int steps = 0;  // the budget of each traced run, as docs/trace-format.md counts it
};

// What the work under way is for, in words for a progress bar.
struct Activity {
  Message message;
  int done = 0;
  int total = 0;  // 0 if it is not known
};

struct WorkResult {
  Compilation compilation;
  // In the inputs' order, at least up to the first that settles. Empty if it did not compile.
  std::vector<RunResult> runs;

  [[nodiscard]] bool compiled() const { return compilation.status == CompileStatus::Ok; }
};

}  // namespace snakescope
