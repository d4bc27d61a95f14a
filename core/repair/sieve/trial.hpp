// One input of the sieve.
#pragma once

#include <string>

namespace snakescope::repair {

struct Trial {
  std::string input;
  int expected = 0;
  int steps = 0;
  int mostMisses = 0;  // a candidate that has now failed more trials than this is dropped
};

}  // namespace snakescope::repair
