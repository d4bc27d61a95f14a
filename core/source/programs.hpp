// Takes programs out of what they came with: Markdown fences, a whole blog post, a notebook.
//
// A program that stands alone must come through untouched, even with a stray sentence in it, since
// that sentence is its compile error. So a stretch of code is taken only if it looks complete (it
// reads and it prints), and what is left behind is prose, or code set off by several lines of
// prose.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace snakescope::source {

struct Excerpt {
  std::string source;
  std::string title;  // the heading or the sentence above it, if there is one
  int firstLine = 1;  // in the whole text; 1 for a notebook, whose lines are not the program's
};

struct Extraction {
  std::vector<Excerpt> programs;  // never empty: if nothing is taken out, the whole text
  bool isTakenOut = false;
  bool hadOddSpaces = false;  // such as no-break spaces, which are now plain ones
};

Extraction extractPrograms(std::string_view text);

// The first line of Markdown without its marks, short enough for a button.
std::string titleIn(std::string_view line);

// Whether it both reads input and prints.
bool looksComplete(std::string_view source);

}  // namespace snakescope::source
