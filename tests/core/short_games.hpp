// Problems in a test's own words: a link without its version, such as "n=6&a=3.4&m=3D15L".
#pragma once

#include <string>

#include "game/run.hpp"
#include "printers.hpp"
#include "text/link.hpp"

namespace snakescope::test {

inline Problem classic(const std::string& keys) {
  return decodeLink("v=1&" + keys).problem.value();
}

inline Problem codeTree(const std::string& keys) { return classic("p=codetree&" + keys); }

inline Run played(const Problem& problem) { return Run::play(problem).value(); }

}  // namespace snakescope::test
