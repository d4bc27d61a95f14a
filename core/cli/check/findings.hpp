// All that a check found out. None of it depends on the scratch folder or the number of jobs.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "../../judge/hunt/hunt.hpp"

namespace snakescope {

struct Warning {
  Message message;
  int line = 0;  // in the source, or 0
  int column = 1;
  std::string input;  // the one that shows it, if it takes one
};

struct Findings {
  RuleSet rules = RuleSet::Classic;
  std::uint32_t seed = kDefaultSeed;
  std::string sourcePath;  // what the warnings' lines refer to
  Report report;
  std::optional<Message> reason;  // how the program ended, after a crash or a timeout
  std::vector<Warning> warnings;  // the report's, and our own
};

}  // namespace snakescope
