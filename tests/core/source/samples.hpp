// The right solutions that the command line's tests use too.
#pragma once

#include <filesystem>
#include <fstream>
#include <sstream>
#include <string>

#include "source/language.hpp"

namespace snakescope::source {

inline std::string sampleNamed(const char* name) {
  const auto here = std::filesystem::path(__FILE__).parent_path();
  std::ostringstream text;
  text << std::ifstream(here / "../../cli/programs" / name).rdbuf();
  return text.str();
}

inline std::string rightProgram(Language language) {
  constexpr std::array kNames{"right.c", "right.cpp", "Right.java", "right.js", "right.py"};
  return sampleNamed(kNames[static_cast<std::size_t>(language)]);
}

}  // namespace snakescope::source
