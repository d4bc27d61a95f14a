// A program that is ready to run, however it was given.
#pragma once

#include <string>
#include <vector>

#include "process/spawn.hpp"

namespace snakescope {

// A file that every run finds in its working folder.
struct Fixture {
  std::string name;
  std::string content;
  std::string shownAs;  // the user's own path for it, if error output should show that
  bool isExecutable = false;
};

struct FileName {
  std::string path;
  int line = 0;  // where the source spells it, or 0
  int column = 1;
};

struct Program {
  std::vector<std::string> command;
  Environment environment;
  std::vector<Fixture> fixtures;
  std::vector<FileName> fileNames;  // that it may open, expecting its input
  fs::path compiledCopy;            // the source as the compiler saw it, if one did
  std::string sourcePath;           // as the user gave it; empty for a command
};

}  // namespace snakescope
