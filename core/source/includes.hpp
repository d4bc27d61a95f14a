// A C or C++ program's headers, and those that it forgot.
//
// The headers of libc++, which the page and macOS have, include more of one another than GCC's do.
// So a forgotten `#include <queue>` may compile there, and not on a judge.
#pragma once

#include "habits.hpp"

namespace snakescope::source {

struct Include {
  std::string name;
  Range tokens;
};

std::vector<Include> includesOf(const Syntax& code);

// For a name in quotes, which may also be a file of the student's own.
bool isStandardHeader(std::string_view name);

// Its fix adds every header that is missing.
std::optional<Habit> missingIncludeIn(const Syntax& code);

}  // namespace snakescope::source
