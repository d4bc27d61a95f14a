// The lines in which two texts differ.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace snakescope::repair {

struct DiffLine {
  char mark = ' ';   // '-' for a line of the old text alone, '+' for one of the new
  int oldLine = 0;   // for '+', that of the next old line
  int newLine = 0;   // for '-', that of the next new line
  std::string text;  // with its line break, if it has one
};

using Hunk = std::vector<DiffLine>;

// Takes memory for the product of the two numbers of lines.
std::vector<Hunk> diffLines(std::string_view before, std::string_view after, int context);

// As `diff -u` writes it and `patch` reads it.
std::string unifiedDiff(std::string_view before, std::string_view after, std::string_view path);

}  // namespace snakescope::repair
