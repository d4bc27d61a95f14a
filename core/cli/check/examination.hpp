// A finished check of one program. None of it depends on the scratch folder or the number of jobs.
#pragma once

#include <optional>
#include <string>

#include "../../judge/hunt/hunt.hpp"
#include "../../repair/fix.hpp"

namespace snakescope {

struct Examination {
  RuleSet rules = RuleSet::Classic;
  std::uint32_t seed = kDefaultSeed;
  std::string sourcePath;  // as the user gave it; empty for a command
  Report report;
  std::optional<repair::Fix> fix;  // if one was asked for
};

}  // namespace snakescope
