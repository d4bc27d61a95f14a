// The command line, as plain data.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "../judge/cases/generate.hpp"
#include "check/process/limits.hpp"
#include "console.hpp"
#include "refusal.hpp"

namespace snakescope {

struct Options;
using Command = Exit (*)(const Options&, Console&);

struct Options {
  Command command = nullptr;  // null if printing the help or the version was all there is to do

  std::string file;  // empty for standard input
  std::optional<RuleSet> rules;
  std::optional<int> caseNumber;
  std::string base;
  bool json = false;

  bool table = false;
  std::optional<int> from;
  std::optional<int> to;

  std::optional<int> tick;
  int got = 0;

  std::string outFolder;
  int count = kDefaultPackSize;
  std::uint32_t seed = kDefaultSeed;

  std::vector<std::string> sources;  // files and folders to check
  std::vector<std::string> program;  // what follows `check --`
  int cases = kDefaultCases;
  bool fixes = false;
  int jobs = 0;  // 0 for every core
  RunLimits limits;
};

// Looked up ahead of the rest, so that a usage error comes in the right language too.
std::string chooseLanguage(const std::vector<std::string>& arguments);

// Throws a Refusal on bad usage.
Options parseOptions(std::vector<std::string> arguments, Console& console);

}  // namespace snakescope
