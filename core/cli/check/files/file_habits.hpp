// Finds out, by trying a sample, whether a program really depends on files.
#pragma once

#include <vector>

#include "../runner.hpp"

namespace snakescope {

struct FileHabits {
  Redirection files;
  RunResult onSample;           // with those files
  std::vector<Warning> doubts;  // worth telling only if the program fails
};

FileHabits discoverFileHabits(Runner& runner, const TestCase& sample);

}  // namespace snakescope
